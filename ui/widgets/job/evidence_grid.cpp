#include "ui/widgets/job/evidence_grid.h"

#include "ui/widgets/common/theme.h"
#include "ui/widgets/common/visible_space.h"

#include <QHeaderView>
#include <QScrollBar>

namespace interfile {
namespace {

constexpr int mostEvidenceRowsInView = 4;
constexpr int widestEvidenceInCharacters = 48;

QTableWidgetItem* evidenceItem(const QString& text, bool isMarked) {
    auto* item = new QTableWidgetItem(withVisibleSpace(text));
    item->setToolTip(plainToolTip(item->text()));
    QFont font = item->font();
    font.setBold(isMarked);
    item->setFont(font);
    return item;
}

} // namespace

EvidenceGrid::EvidenceGrid(const std::vector<QuotedRow>& rows, const QStringList& names, const QString& marked,
                           QWidget* parent)
    : QTableWidget(static_cast<int>(rows.size()), 0, parent) {
    setObjectName("evidence");
    setAccessibleName(tr("The rows in question"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);

    const qsizetype markedColumn = marked.isEmpty() ? -1 : names.indexOf(marked);
    int position = 0;
    for (const QuotedRow& row : rows) {
        setColumnCount(std::max(columnCount(), static_cast<int>(row.cells.size())));
        setVerticalHeaderItem(position, new QTableWidgetItem(tr("Line %1").arg(row.line)));
        for (int column = 0; column < row.cells.size(); ++column)
            setItem(position, column, evidenceItem(row.cells[column], column == markedColumn));
        ++position;
    }
    for (int column = 0; column < columnCount(); ++column)
        setHorizontalHeaderItem(column, evidenceItem(names.value(column), column == markedColumn));

    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setHidden(names.isEmpty());
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setMaximumSectionSize(widestEvidenceInCharacters * fontMetrics().averageCharWidth());
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setVerticalScrollBarPolicy(rowCount() > mostEvidenceRowsInView ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
}

void EvidenceGrid::updateGeometries() {
    QTableWidget::updateGeometries();
    const int names = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height();
    const int rows = std::min(rowCount(), mostEvidenceRowsInView) * verticalHeader()->defaultSectionSize();
    const int bar = horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0;
    setFixedHeight(names + rows + bar + 2 * frameWidth());
}

} // namespace interfile
