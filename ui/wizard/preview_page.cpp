#include "ui/wizard/preview_page.h"

#include "core/base/wording.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/table/selection_line.h"
#include "ui/widgets/table/table_view.h"
#include "ui/wizard/page_parts.h"
#include "ui/wizard/result_layout.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

namespace interfile {

PreviewPage::PreviewPage(JobDocument* document, QWidget* parent)
    : QWizardPage(parent), document_(document), errors_(createErrorView(document, "previewErrors")) {
    setTitle(tr("Step 3 of 3: Preview the rows"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(new StructureSummary(document));
    layout->addWidget(errors_);
    for (const Side side : bothSides) {
        captions_[side] = new ElidedLabel;
        setLook(captions_[side], Look::Heading);
        setTextColour(captions_[side], colourOf(side));
        views_[side] = new TableView;
        views_[side]->setObjectName(side == Side::Primary ? "primaryPreview" : "secondaryPreview");
        layout->addWidget(captions_[side]);
        layout->addWidget(views_[side], 1);
        connect(views_[side], &TableView::countChanged, this, [this, side] { showCaption(side); });
    }
    layout->addWidget(new SelectionLine, 0, Qt::AlignRight);
    alignViews();
    connect(document, &JobDocument::planChanged, this, &PreviewPage::refresh);
}

/// A field keeps one place and one width in both views, so that its values can be read from one into the other.
void PreviewPage::alignViews() {
    for (const Side side : bothSides) {
        auto* grid = views_[side]->findChild<QTableView*>();
        auto* other = views_[otherSide(side)]->findChild<QTableView*>();
        grid->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        connect(grid->horizontalScrollBar(), &QScrollBar::valueChanged, other, [this, other](int offset) {
            if (areAligned_)
                other->horizontalScrollBar()->setValue(offset);
        });
        connect(grid->horizontalHeader(), &QHeaderView::sectionResized, other, [this, grid, other](int column) {
            // Each view fits its columns to its own rows, and then the wider one holds. The user's hand is obeyed.
            const bool isDragged = QGuiApplication::mouseButtons() != Qt::NoButton;
            const int width = std::max(grid->columnWidth(column), isDragged ? 0 : other->columnWidth(column));
            for (QTableView* each : areAligned_ ? QList{other, grid} : QList<QTableView*>())
                each->setColumnWidth(column, width);
        });
        connect(grid->verticalHeader(), &QHeaderView::geometriesChanged, other, [grid, other] {
            if (const int width = grid->verticalHeader()->width(); width > other->verticalHeader()->width())
                other->verticalHeader()->setFixedWidth(width);
        });
    }
}

void PreviewPage::showLine(Side side, qint64 line) {
    views_[side]->showLine(line);
}

void PreviewPage::showEvent(QShowEvent* event) {
    QWizardPage::showEvent(event);
    refresh();
}

void PreviewPage::hideEvent(QHideEvent* event) {
    QWizardPage::hideEvent(event);
    // Ends the counting.
    for (const Side side : bothSides)
        views_[side]->setTable(nullptr);
}

void PreviewPage::refresh() {
    if (!isVisible() || isUnderWay(*document_))
        return;
    const Plan* plan = document_->plan();
    const Step& step = document_->step();
    areAligned_ = plan && !plan->comparison.empty() && step.traits().pairsFields();
    errors_->showMessages(tableErrors(*document_), Severity::Error);
    for (const Side side : bothSides) {
        views_[side]->setTable(areAligned_ ? inResultFields(document_->prepared().harmonized, side, plan->comparison)
                                           : document_->table(side));
        showCaption(side);
    }
}

void PreviewPage::showCaption(Side side) {
    const TableView& view = *views_[side];
    const QString rows = countedRows(view.rowCount());
    QStringList parts{captionOf(*document_, side), view.isCounting() ? tr("%1 so far").arg(rows) : rows};
    if (const std::int64_t bad = view.rows().tally().badRows; bad > 0)
        parts << counted(bad, tr("%1 bad row"), tr("%1 bad rows"));
    if (side == Side::Primary && document_->step().scope != Scope())
        parts << tr("before the scope");
    if (const std::optional<Failure>& failure = view.rows().failure())
        parts << failure->messages().front().text;
    captions_[side]->setText(parts.join(" · "));
}

} // namespace interfile
