#include "core/formats/grid/top_row.h"

#include "core/base/wording.h"
#include "core/formats/grid/total_label.h"
#include "core/io/text_stream.h"
#include "core/table/row_text.h"

namespace interfile {
namespace {

/// What the rows below the first have in one column.
struct ColumnBelow {
    int numbers = 0;
    int years = 0;
    int dates = 0;
    int texts = 0;
    bool startsWithText = false;

    ColumnBelow(TopRows rows, std::size_t column) {
        constexpr std::size_t rowsCompared = 12;
        for (const TopRow& row : rows.subspan(1, std::min(rows.size() - 1, rowsCompared))) {
            if (row.cells == rows.front().cells || row.isRule() || totalLabelOf(row.cells.front()) == TotalLabel::Whole)
                continue;
            const CellKind kind = row.kindAt(column);
            numbers += isNumber(kind) ? 1 : 0;
            years += kind == CellKind::Year ? 1 : 0;
            dates += kind == CellKind::Date ? 1 : 0;
            texts += kind == CellKind::Text ? 1 : 0;
            startsWithText |= texts > 0 && numbers + dates == 0;
        }
    }

    /// A few texts may be the labels of totals.
    bool hasValues() const { return numbers + dates > texts && !startsWithText; }
};

/// A year or a date names a period where it stands above values of another kind.
bool hasNameAboveValues(TopRows rows) {
    for (std::size_t column = 0; column < rows.front().cells.size(); ++column) {
        const CellKind kind = rows.front().kindAt(column);
        if (kind != CellKind::Text && kind != CellKind::Year && kind != CellKind::Date)
            continue;
        const ColumnBelow below(rows, column);
        if (below.hasValues() && (kind == CellKind::Text || (kind == CellKind::Year ? below.years : below.dates) == 0))
            return true;
    }
    return false;
}

/// As in `Account,1,2,3`.
bool numbersPeriods(const TopRow& row) {
    std::vector<qlonglong> numbers;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (row.kindAt(column) == CellKind::Whole)
            numbers.push_back(toQString(row.cells[column]).toLongLong());
    }
    const auto breaksRun = [](qlonglong one, qlonglong next) { return next - 1 != one; };
    return numbers.size() > 1 && !isValue(row.kindAt(0)) &&
           std::ranges::adjacent_find(numbers, breaksRun) == numbers.end();
}

} // namespace

std::int64_t TopRow::nextLine() const {
    std::int64_t next = line + 1;
    for (const std::string& cell : cells)
        next += countLineBreaks(cell);
    return next;
}

std::size_t TopRow::filledCount() const {
    return cells.size() - static_cast<std::size_t>(std::ranges::count_if(cells, isBlank));
}

std::size_t TopRow::extent() const {
    std::size_t count = cells.size();
    while (count > 0 && isBlank(cells[count - 1]))
        --count;
    return count;
}

bool TopRow::hasValue() const {
    return std::ranges::any_of(cells, [](const std::string& cell) { return isValue(kindOfCell(cell)); });
}

bool TopRow::isRule() const {
    return std::ranges::any_of(cells, interfile::isRule) &&
           std::ranges::all_of(cells, [](const std::string& cell) { return interfile::isRule(cell + "--"); });
}

QuotedRow TopRow::asEvidence() const {
    QuotedRow row{line};
    std::ranges::transform(cells, std::back_inserter(row.cells), toQString);
    return row;
}

bool isLikeRow(const TopRow& line, const TopRow& row) {
    bool hasValue = false;
    for (std::size_t column = 0; column < std::max(line.cells.size(), row.cells.size()); ++column) {
        const CellKind own = line.kindAt(column);
        const CellKind usual = row.kindAt(column);
        if (own != usual && !(isNumber(own) && isNumber(usual)) &&
            (column == 0 || (own != CellKind::Blank && usual != CellKind::Blank)))
            return false;
        hasValue |= isValue(own) && isValue(usual);
    }
    return hasValue && 2 * line.filledCount() > row.filledCount();
}

bool looksLikeData(TopRows rows) {
    const bool isAlone = std::ranges::all_of(rows, [&](const TopRow& row) { return row.cells == rows.front().cells; });
    bool hasWholeNumber = false;
    for (std::size_t column = 0; column < rows.front().cells.size(); ++column) {
        const CellKind kind = rows.front().kindAt(column);
        if (!isValue(kind))
            continue;
        const ColumnBelow below(rows, column);

        // A debit may stand above nothing but credits.
        if ((kind == CellKind::Amount && below.numbers >= below.texts) ||
            (kind == CellKind::Date && (isAlone || below.dates > 0)))
            return true;
        hasWholeNumber |= kind == CellKind::Whole && (isAlone || below.hasValues());
        hasWholeNumber |= kind == CellKind::Year && below.years > 0 && below.years == below.numbers;
    }
    return hasWholeNumber && !numbersPeriods(rows.front()) && !hasNameAboveValues(rows);
}

bool hasTextAboveValues(TopRows rows) {
    for (std::size_t column = 0; column < rows.front().cells.size(); ++column) {
        if (rows.front().kindAt(column) != CellKind::Text)
            continue;
        if (const ColumnBelow below(rows, column); below.hasValues() && below.texts == 0)
            return true;
    }
    return false;
}

bool standsOutAsHeader(TopRows rows) {
    return hasNameAboveValues(rows) && !looksLikeData(rows);
}

} // namespace interfile
