#pragma once

#include <string_view>

// What a cell looks like by itself, before any field has a type.

namespace interfile {

enum class CellKind {
    Blank,
    Mark, ///< Stands for a missing value, as N/A or a dash does.
    Text,
    Year,
    Whole,
    Amount, ///< Any other number, under either decimal mark.
    Date,
};

CellKind kindOfCell(std::string_view cell);

constexpr bool isNumber(CellKind kind) {
    return kind == CellKind::Year || kind == CellKind::Whole || kind == CellKind::Amount;
}

constexpr bool isValue(CellKind kind) {
    return isNumber(kind) || kind == CellKind::Date;
}

/// Faster than `kindOfCell`, since it seeks no date.
bool holdsNumber(std::string_view cell);

/// Whether a line, or its cells with commas between them, only draws a rule: `--,---`, `=====`, `+--+--+`.
bool isRule(std::string_view line);

} // namespace interfile
