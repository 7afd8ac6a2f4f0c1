#pragma once

// Row text is the one form in which rows travel, whatever they were read from: UTF-8 cells, each followed by a comma
// and the last by a line feed. A cell is in quotes, with its own quotes doubled, if and only if it holds a comma, a
// quote or a line break. Such a cell is called stored.
//
// A cell has exactly one stored form, so rows are moved, joined and compared as bytes. And since row text is also the
// default output, a clean file's rows go from input to output without being taken apart.

#include "core/base/buffer.h"
#include "core/base/characters.h"

#include <cstdint>
#include <string>
#include <vector>

namespace interfile {

constexpr bool isSpecialInRowText(char character) {
    return character == ',' || character == '"' || character == '\n' || character == '\r';
}

inline bool needsQuotes(std::string_view cell) {
    return std::ranges::any_of(cell, isSpecialInRowText);
}

/// Appends `cell` in quotes, with its own quotes doubled.
void appendQuoted(Bytes& out, std::string_view cell);

/// Appends the stored form of `cell`.
inline void appendStored(Bytes& out, std::string_view cell) {
    if (needsQuotes(cell))
        appendQuoted(out, cell);
    else
        out.append(cell);
}

/// `text` with each pair of quotes made one. The result lies in `text` or in `scratch`.
std::string_view undoubleQuotes(std::string_view text, Bytes& scratch);

/// The text of a stored cell. The result lies in `stored` or in `scratch`.
inline std::string_view cellText(std::string_view stored, Bytes& scratch) {
    return stored.starts_with('"') ? undoubleQuotes(stored.substr(1, stored.size() - 2), scratch) : stored;
}

/// Removes the first stored cell, with its comma or line feed, from whole rows of row text, and returns it.
std::string_view takeStoredCell(std::string_view& rows);

/// Adds to `starts` the position after each cell of `rows`, which are row text in a Buffer and so need no checks.
/// Returns whether any cell holds a line break.
bool splitRowText(std::string_view rows, Buffer<std::uint32_t>& starts);

/// One row's text.
Bytes rowTextOf(const std::vector<std::string>& cells);

bool isUnicodeSpace(std::string_view text);

/// The one definition of a blank cell: it is empty, or only white space, such as a no-break space.
inline bool isBlank(std::string_view cell) {
    cell = trimmed(cell);
    return cell.empty() || (isBeyondAscii(cell.front()) && isBeyondAscii(cell.back()) && isUnicodeSpace(cell));
}

} // namespace interfile
