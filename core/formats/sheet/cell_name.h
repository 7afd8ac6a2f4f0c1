#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <string_view>

namespace interfile {

/// "C", from a column that counts from 0.
QString columnName(std::size_t column);

/// "C7", from a column that counts from 0 and a line that counts from 1.
QString cellName(std::size_t column, std::int64_t line);

/// Of a cell's name, counting from 1; 0 if it has none.
std::size_t columnNumberIn(std::string_view name);

/// One cell, or a rectangle of them, as in `B2` and `$B$2:C7`.
struct CellRange {
    /// A column from 0, or a line from 1.
    struct Coordinate {
        std::int64_t value = 0;
        /// By a `$`, so that it stays as it is in a copy of its formula.
        bool isFixed = false;
    };

    Coordinate firstColumn;
    Coordinate firstLine;
    Coordinate lastColumn;
    Coordinate lastLine;

    static std::optional<CellRange> named(std::string_view name);
    /// As it is in a copy of its formula that stands so much further right and down.
    CellRange movedBy(std::int64_t columns, std::int64_t lines) const;
};

} // namespace interfile
