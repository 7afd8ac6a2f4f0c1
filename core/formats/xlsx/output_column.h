#pragma once

#include "core/table/field.h"

namespace interfile::xlsx {

/// A number, and the format under which a spreadsheet shows it.
struct ShownValue {
    double number = 0;
    std::string format;
};

/// Decides how a field's cells go into a workbook. It must see all of them before it is asked for a value, since one
/// that a spreadsheet would change makes the whole field text.
class OutputColumn {
public:
    explicit OutputColumn(Field field);

    const Field& field() const { return field_; }

    /// `line` is the cell's row on the sheet.
    void see(std::string_view cell, std::int64_t line);

    /// Empty for a cell that is written as text.
    std::optional<ShownValue> valueOf(std::string_view cell) const;
    bool isText() const { return type_ == FieldType::Text; }
    void widenTo(std::size_t width) { width_ = std::max(width_, width); }
    /// In characters, of the longest cell as it is shown.
    std::size_t width() const { return width_; }
    /// About cells of a number or date field that do not become the value that they spell.
    std::optional<Message> note() const { return note_; }

private:
    void seeNumber(std::string_view cell, std::int64_t line);
    void seeDate(std::string_view cell, std::int64_t line);
    void noteFirst(const QString& text, std::string_view cell, std::int64_t line);
    std::string formatOf(const WrittenNumber& number, std::string_view cell) const;

    Field field_;
    /// The field's, or text.
    FieldType type_;
    bool hasThousandsMarks_ = false;
    bool hasBrackets_ = false;
    std::size_t width_ = 0;
    std::optional<Message> note_;
};

} // namespace interfile::xlsx
