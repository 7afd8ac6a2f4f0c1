#pragma once

#include "core/base/side.h"
#include "core/table/decimal.h"
#include "core/table/field.h"

namespace interfile {

/// Two fields that hold the same thing in two versions of a table.
struct ComparedField {
    PerSide<std::size_t> position;
    /// Both of one type, as which the cells are compared. One that is no such value is compared as text.
    PerSide<ValueFormat> formats;
    /// How far two values may be apart. For dates it is in days.
    std::optional<Decimal> tolerance;
    /// Whether leading zeros are padding, as in a field that is declared a number. Otherwise they make a code.
    bool isPadded = false;

    /// Whether equal text is an equal value.
    bool hasOneFormat() const { return formats.primary == formats.secondary; }
};

/// A cell as a diff sees it. Its text lies where the cell does.
struct CellValue {
    enum class Kind : char { Blank, Value, Text };

    Kind kind = Kind::Blank;
    /// A date is a number of seconds.
    Decimal number;
    /// The stored cell, or a number's currency.
    std::string_view text;
};

CellValue valueOfCell(std::string_view stored, const ComparedField& field, Side side);

/// Whether two values are at most the field's tolerance apart.
bool areWithinTolerance(Decimal one, Decimal other, const ComparedField& field);

/// From the least difference to the greatest.
enum class Contrast {
    None,
    Spelling,
    Currency, ///< Only one of the two names it.
    Tolerated,
    Change,
};

Contrast contrastOf(std::string_view old, std::string_view now, const ComparedField& field);

} // namespace interfile
