#pragma once

#include "core/formats/html/style_sheet.h"
#include "core/formats/sheet/row_draft.h"

namespace interfile::html {

/// What a spreadsheet that saves a page says of a cell beside its text.
struct StoredValue {
    /// Empty if it says nothing.
    std::string number;
    FormatCode format;
    std::string formula;

    /// Adds the cell that shows `text`. Returns whether the number took its place.
    bool addTo(RowDraft& draft, std::size_t column, std::string_view text) const;
};

/// Finds them as LibreOffice writes them, in `sdval` and `sdnum`, and as Excel does, in `x:num` and a style.
class StoredValues {
public:
    void see(const StyleRule& rule);
    StoredValue of(const Token& cell);

private:
    /// By a class, by a style attribute or by an `sdnum`, as they are written.
    using Formats = std::map<std::string, FormatCode, std::less<>>;

    static const FormatCode& cached(Formats& formats, std::string_view key, FormatCode (*make)(const QString&));

    Formats ofClasses_;
    Formats ofStyles_;
    Formats ofLibreOffice_;
};

} // namespace interfile::html
