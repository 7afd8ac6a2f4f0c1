#include "ui/widgets/job/stated_totals_grid.h"

#include "core/base/wording.h"
#include "core/table/decimal.h"
#include "ui/widgets/common/amounts.h"
#include "ui/widgets/common/theme.h"

#include <QGridLayout>
#include <QLabel>

namespace interfile {
namespace {

constexpr std::size_t mostStatedTotals = 6;
constexpr int widestStatedName = 200;

struct StatedLine {
    Place place;
    StatedTotal total;
    bool differs = false;
};

/// After those that differ, each file's last, which is likely to be its grand total.
std::vector<StatedLine> statedLinesOf(const Summary& summary) {
    std::vector<StatedLine> last;
    std::vector<StatedLine> earlier;
    for (const Side side : bothSides) {
        const std::span<const TotalRow> rows = summary.totalRowsOf(side);
        for (auto row = rows.begin(); row != rows.end(); ++row) {
            const bool isLast = row + 1 == rows.end() || row[1].place.table != row->place.table;
            for (std::size_t index = 0; index < row->totals.size(); ++index)
                (isLast ? last : earlier).push_back({row->place, row->totals[index], row->dispute == index});
        }
    }
    last.insert(last.end(), earlier.begin(), earlier.end());
    std::ranges::stable_partition(last, &StatedLine::differs);
    return last;
}

QLabel* findingOn(const StatedLine& line) {
    if (!line.differs)
        return line.total.ties ? plainLabel(QObject::tr("Ties"))
                               : plainLabel(QObject::tr("Not a sum of the rows"), Colour::Muted);
    const auto difference = sum(line.total.stated, negated(line.total.sum));
    return plainLabel(difference ? QObject::tr("Differs by %1").arg(amountInWords(magnitude(*difference)))
                                 : QObject::tr("Differs"),
                      Colour::Error, Look::Heading);
}

void addStatedRow(QGridLayout* grid, const std::array<QLabel*, 5>& labels) {
    const int row = grid->rowCount();
    int column = 0;
    for (QLabel* label : labels) {
        const bool isAmount = column == 2 || column == 3;
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        grid->addWidget(label, row, column++, isAmount ? Qt::AlignRight : Qt::AlignLeft);
    }
}

} // namespace

QWidget* createStatedTotalsGrid(const Summary& summary) {
    const std::vector<StatedLine> lines = statedLinesOf(summary);
    if (lines.empty())
        return nullptr;
    auto* widget = new QWidget;
    widget->setObjectName("statedTotals");
    auto* grid = new QGridLayout(widget);
    grid->setContentsMargins(0, 0, 0, 4);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(1);
    const auto heading = [](const QString& text) { return plainLabel(text, Colour::Muted); };
    const auto shortened = [widget](const QString& name) {
        return widget->fontMetrics().elidedText(withVisibleControls(name), Qt::ElideMiddle, widestStatedName);
    };
    addStatedRow(grid, {plainLabel(QObject::tr("Totals that the files state"), Colour::Text, Look::Heading),
                        heading(QObject::tr("Field")), heading(QObject::tr("Stated")),
                        heading(QObject::tr("Sum of the rows")), heading(QObject::tr("Finding"))});
    for (const StatedLine& line : std::span(lines).first(std::min(lines.size(), mostStatedTotals))) {
        const QString place =
            QObject::tr("%1, line %2").arg(shortened(line.place.table), QString::number(line.place.line));
        addStatedRow(grid, {plainLabel(place), plainLabel(shortened(line.total.field)),
                            plainLabel(amountInWords(line.total.stated)), plainLabel(amountInWords(line.total.sum)),
                            findingOn(line)});
    }
    if (lines.size() > mostStatedTotals) {
        const QString more = grouped(static_cast<std::int64_t>(lines.size() - mostStatedTotals));
        grid->addWidget(heading(QObject::tr("And %1 more: see the report.").arg(more)), grid->rowCount(), 0, 1, -1);
    }
    return widget;
}

} // namespace interfile
