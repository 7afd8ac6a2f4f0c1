#include "core/base/wording.h"
#include "core/report/report_sections.h"
#include "core/table/decimal.h"

namespace interfile::report {
namespace {

using FileTotals = std::span<const TotalRow>;

/// For each file. The summary lists them all.
constexpr std::size_t mostTotalRowsShown = 40;

/// Those that differ come first, and have the first claim to the room. Then comes the last, which is likely to be the
/// grand total, and then the earliest.
std::vector<const TotalRow*> totalRowsToShow(FileTotals rows) {
    std::vector<const TotalRow*> shown;
    for (const TotalRow& row : rows)
        shown.push_back(&row);
    std::ranges::stable_partition(shown, [](const TotalRow* row) { return row->dispute.has_value(); });
    if (shown.size() > mostTotalRowsShown) {
        const bool hasLast = std::ranges::count(std::span(shown).first(mostTotalRowsShown), &rows.back()) > 0;
        shown.resize(mostTotalRowsShown);
        if (!hasLast)
            shown.back() = &rows.back();
    }
    return shown;
}

QString findingOn(const TotalRow& row, std::size_t index) {
    const StatedTotal& total = row.totals[index];
    if (row.dispute != index)
        return total.ties ? QObject::tr("Ties") : QObject::tr("Not a sum of the rows");
    const auto difference = sum(total.stated, negated(total.sum));
    return difference ? QObject::tr("DIFFERS by %1").arg(amountCell(magnitude(*difference)).text)
                      : QObject::tr("DIFFERS");
}

void addStatedTotals(Grid& grid, const TotalRow& row) {
    for (std::size_t index = 0; index < row.totals.size(); ++index) {
        const StatedTotal& total = row.totals[index];
        const Cell quotation{QObject::tr("line %1").arg(row.place.line), QuotedRow{.cells = row.cells}.inWords()};
        grid.rows.push_back({{index == 0 ? quotation : Cell(),
                              {total.field},
                              amountCell(total.stated),
                              amountCell(total.ties || row.dispute == index ? std::optional(total.sum) : std::nullopt),
                              {findingOn(row, index)}},
                             row.dispute == index ? Grid::Row::Kind::Total : Grid::Row::Kind::Plain});
    }
}

void addFileTotals(Section& section, const QString& title, FileTotals rows) {
    Grid grid{{{title, 34},
               {QObject::tr("Field"), 14},
               {QObject::tr("Stated"), 17, true},
               {QObject::tr("Sum of the rows"), 17, true},
               {QObject::tr("Finding"), 18}}};
    const std::vector<const TotalRow*> shown = totalRowsToShow(rows);
    for (const TotalRow* row : shown)
        addStatedTotals(grid, *row);
    section.blocks.emplace_back(grid);
    if (shown.size() < rows.size()) {
        const auto disputes = std::ranges::count_if(rows, [](const TotalRow& row) { return row.dispute.has_value(); });
        section.blocks.emplace_back(
            Paragraph{QObject::tr("These are %1 of the file's %2 total rows. In all, %3 agree and %4 do not. The JSON "
                                  "summary lists every one.")
                          .arg(grouped(std::ssize(shown)), grouped(std::ssize(rows)),
                               grouped(std::ssize(rows) - disputes), grouped(disputes))});
    }
}

} // namespace

Section statedTotalsSection(const Summary& summary) {
    Section section{QObject::tr("Totals that the files state")};
    for (const Side side : bothSides) {
        for (FileTotals rest = summary.totalRowsOf(side); !rest.empty();) {
            const auto end = std::ranges::find_if(
                rest, [&](const TotalRow& row) { return row.place.table != rest.front().place.table; });
            addFileTotals(section, titleOfTable(summary, side, rest.front().place.table), {rest.begin(), end});
            rest = {end, rest.end()};
        }
    }
    return section;
}

} // namespace interfile::report
