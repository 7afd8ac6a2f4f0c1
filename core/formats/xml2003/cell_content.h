#pragma once

#include "core/formats/sheet/row_draft.h"

namespace interfile::xml2003 {

/// What a Cell element and its Data say.
struct CellContent {
    /// That of the Data: Number, DateTime, Boolean, String or Error. Empty if the cell has none.
    std::string type;
    std::string data;
    std::string formula;

    /// `trustsZero` is whether a formula's stored 0 is its result.
    void addTo(RowDraft& draft, std::size_t column, const FormatCode& format, DateSystem system, bool trustsZero) const;
};

} // namespace interfile::xml2003
