#include "core/formats/grid/cell_kinds.h"

#include "core/table/date_patterns.h"
#include "core/table/number.h"
#include "core/table/row_text.h"
#include "core/table/type_guess.h"

namespace interfile {

bool holdsNumber(std::string_view cell) {
    return std::ranges::any_of(cell, isDigit) &&
           (readNumber(cell, {NumberFormat::Mark::Point}) || readNumber(cell, {NumberFormat::Mark::Comma}));
}

CellKind kindOfCell(std::string_view cell) {
    cell = trimmed(cell);
    if (isBlank(cell))
        return CellKind::Blank;
    if (std::ranges::all_of(cell, isDigit))
        return cell.size() == 4 && (cell.starts_with("19") || cell.starts_with("20")) ? CellKind::Year
                                                                                      : CellKind::Whole;
    if (holdsNumber(cell))
        return CellKind::Amount;
    if (isMissingValueMark(cell))
        return CellKind::Mark;
    return looksLikeDate(cell) ? CellKind::Date : CellKind::Text;
}

bool isRule(std::string_view line) {
    constexpr std::array strokes{"--", "==", "__", "***"};
    return line.find_first_not_of("-=_*+:|, \t") == std::string_view::npos &&
           std::ranges::any_of(strokes, [line](const char* two) { return line.find(two) != std::string_view::npos; });
}

} // namespace interfile
