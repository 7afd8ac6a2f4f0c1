#pragma once

#include "core/base/characters.h"
#include "core/table/number.h"
#include "core/table/row_text.h"

namespace interfile {

/// Whether a spreadsheet that opens a delimited file would run this cell.
inline bool wouldRunAsFormula(std::string_view cell) {
    switch (cell.empty() ? ' ' : cell.front()) {
    case '+':
    case '-':
        return !readNumber(cell, {NumberFormat::Mark::Point}) && !readNumber(cell, {NumberFormat::Mark::Comma});
    case '=':
    case '@':
    case '\t':
    case '\r':
        return true;
    default:
        return false;
    }
}

/// Whether a name stands right before a bracket, as in `SUM(` and `LOG10(`, but not in `+49(30)`.
constexpr bool holdsFunctionCall(std::string_view text) {
    bool isInName = false;
    for (const char character : text) {
        if (character == '(' && isInName)
            return true;
        isInName = isAsciiLetter(character) || (isInName && isDigit(character));
    }
    return false;
}

/// Whether the cell would not merely be misread as a formula, but can do something as one. Each such cell has one of
/// `=`, `(` and `|`.
constexpr bool isLiveFormula(std::string_view cell) {
    const bool hasSign = cell.starts_with('+') || cell.starts_with('-') || cell.starts_with('@');
    return cell.starts_with('=') || (hasSign && (cell.find('|') != std::string_view::npos || holdsFunctionCall(cell)));
}

/// The text in `="007"`, by which programs keep a spreadsheet from making a number. Any other cell stays as it is.
constexpr std::string_view withoutFormulaQuotes(std::string_view cell) {
    const bool isWrapped = cell.starts_with("=\"") && cell.find('"', 2) == cell.size() - 1;
    return isWrapped ? cell.substr(2, cell.size() - 3) : cell;
}

} // namespace interfile
