#pragma once

#include "core/formats/sheet/row_draft.h"
#include "core/formats/xml/xml_reader.h"

namespace interfile::ods {

/// A cell while its element is parsed: its value, which is in the attributes, and the text that it shows.
class Cell {
public:
    void start(const XmlTag& tag);
    /// For an element in it. Returns false if its content is not the cell's text, as that of a comment is not.
    bool open(const XmlTag& tag);
    void close(std::string_view name);
    void addText(std::string_view text);

    std::size_t textSize() const { return text_.size(); }
    /// Whether its format matters.
    bool hasValue() const { return !value_.empty(); }
    void addTo(RowDraft& draft, std::size_t column, const FormatCode& format, DateSystem system) const;

private:
    enum class Type { Number, Date, Time, Truth, Text };

    Type type_ = Type::Number;
    std::string value_;
    std::string formula_;
    std::string text_;
    int paragraphs_ = 0;
    bool inParagraph_ = false;
};

} // namespace interfile::ods
