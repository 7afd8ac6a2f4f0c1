#include "ui/widgets/keys/summary_page.h"

#include "core/base/wording.h"
#include "core/forecast/group_rows.h"
#include "ui/document/readiness.h"
#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/field_box.h"
#include "ui/widgets/common/status_line.h"
#include "ui/widgets/keys/group_chart.h"
#include "ui/widgets/table/table_view.h"

#include <QBoxLayout>
#include <QSplitter>

namespace interfile {
namespace {

QWidget* belowTitleLine(QLayout* title, QWidget* content) {
    auto* part = new QWidget;
    auto* layout = new QVBoxLayout(part);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(title);
    layout->addWidget(content, 1);
    return part;
}

} // namespace

SummaryPage::SummaryPage(const JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), status_(new StatusLine), groupsTitle_(new ElidedLabel),
      groups_(new TableView), measure_(new FieldBox), caption_(new ElidedLabel), chart_(new GroupChart),
      rowsTitle_(new ElidedLabel), rows_(new TableView) {
    status_->setObjectName("summaryStatus");
    auto* above = new QSplitter;
    above->addWidget(createGroups());
    above->addWidget(createChart());
    auto* body = new QSplitter(Qt::Vertical);
    body->addWidget(above);
    body->addWidget(createRows());
    // Sizes count as weights.
    above->setSizes({10'000, 10'000});
    body->setSizes({16'000, 10'000});
    for (QSplitter* splitter : {above, body}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(8);
    }
    body_ = body;

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 6);
    layout->addWidget(status_, 0, Qt::AlignTop);
    layout->addWidget(body, 1);
    connect(document, &JobDocument::findingsChanged, this, &SummaryPage::showOverview);
    showStatus();
}

QWidget* SummaryPage::createGroups() {
    groupsTitle_->setObjectName("groupsTitle");
    setLook(groupsTitle_, Look::Heading);
    groupsTitle_->setMinimumHeight(measure_->sizeHint().height());
    groups_->setObjectName("groups");
    connect(groups_, &TableView::rowActivated, this, &SummaryPage::showGroup);
    auto* title = new QHBoxLayout;
    title->addWidget(groupsTitle_);
    return belowTitleLine(title, groups_);
}

QWidget* SummaryPage::createChart() {
    measure_->setObjectName("chartField");
    measure_->setAccessibleName(tr("Field that the chart shows"));
    caption_->setObjectName("chartCaption");
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setTextColour(caption_, Colour::Muted);
    connect(measure_, &QComboBox::textActivated, this, [this](const QString& field) {
        chosenMeasure_ = field;
        showRanking();
    });
    connect(chart_, &GroupChart::barsChanged, this, &SummaryPage::showCaption);
    connect(chart_, &GroupChart::groupChosen, this, &SummaryPage::showGroup);
    auto* title = new QHBoxLayout;
    title->addWidget(plainLabel(tr("Chart of"), Colour::Text, Look::Heading));
    title->addWidget(measure_, 2);
    title->addWidget(caption_, 4);
    return belowTitleLine(title, chart_);
}

QWidget* SummaryPage::createRows() {
    rowsTitle_->setObjectName("groupRowsTitle");
    setLook(rowsTitle_, Look::Heading);
    rows_->setObjectName("groupRows");
    connect(rows_, &TableView::countChanged, this, &SummaryPage::showRowsTitle);
    QLabel* position = plainLabel({}, Colour::Muted);
    connect(rows_, &TableView::positionChanged, position,
            [this, position] { position->setText(rows_->positionInWords()); });
    auto* title = new QHBoxLayout;
    title->addWidget(rowsTitle_, 1);
    title->addWidget(position);
    return belowTitleLine(title, rows_);
}

TableView* SummaryPage::shownRows() const {
    if (!body_->isVisible())
        return nullptr;
    return rows_->isAncestorOf(window()->focusWidget()) ? rows_ : groups_;
}

void SummaryPage::showOverview() {
    const Finding<Overview>& overview = document_->findings().overview;
    const bool isNew = std::exchange(shown_, overview) != overview;
    showStatus();
    if (!isNew)
        return;
    chosenGroup_.clear();
    rows_->setTable(nullptr);
    showRowsTitle();
    groups_->setResources(document_->job().resources);
    groups_->setTable(shown_.value() ? shown_.value()->groups.table : nullptr);
    if (!shown_.value())
        return;
    const Summary& summary = shown_.value()->groups.summary;
    groupsTitle_->setText(tr("%1 in %2")
                              .arg(countedRows(summary.accounts.back().parts.front().rows),
                                   counted(summary.rowsWritten, tr("%1 group"), tr("%1 groups"))));
    showRanking();
}

void SummaryPage::showStatus() {
    using enum StatusLine::Tone;
    status_->setVisible(!shown_.value());
    body_->setVisible(shown_.value() != nullptr);
    if (const Failure* failure = shown_.failure())
        status_->setStatus(Error, failure->messages().front().located());
    else if (shown_.isPending())
        status_->setStatus(Waiting, tr("Summarizing…"));
    else
        status_->setStatus(Waiting, tr("There is no summary yet. %1").arg(whyNotReady(document_->findings())));
}

void SummaryPage::showRanking() {
    const std::vector<Ranking>& rankings = shown_.value()->rankings;
    auto ranking = std::ranges::find(rankings, chosenMeasure_, &Ranking::field);
    if (ranking == rankings.end())
        ranking = rankings.begin() + (rankings.size() > 1 ? 1 : 0);
    QStringList fields;
    std::ranges::transform(rankings, std::back_inserter(fields), &Ranking::field);
    measure_->showNames(fields, ranking->field);
    chart_->showRanking(*ranking, shown_.value()->groups.summary.rowsWritten);
}

void SummaryPage::showCaption() {
    const std::int64_t groups = shown_.value() ? shown_.value()->groups.summary.rowsWritten : 0;
    const std::int64_t bars = std::ssize(chart_->bars());
    caption_->setText(bars < groups ? tr("The %1 largest of %2 groups").arg(grouped(bars), grouped(groups))
                                    : tr("All groups"));
    caption_->setToolTip(bars < groups ? tr("These are the furthest from zero, positive or negative") : QString());
}

void SummaryPage::showGroup(const QStringList& cells) {
    const Findings& found = document_->findings();
    const Plan* plan = found.plan.value();
    if (!plan || !shown_.value())
        return;
    chosenGroup_ = groupInWords(cells.mid(0, std::ssize(plan->grouping.keyFields)));
    rows_->setResources(document_->job().resources);
    rows_->setKey(found.step.key, Side::Primary);
    rows_->setTable(rowsOfGroup(found.prepared.scoped.primary, *plan, cells));
    showRowsTitle();
}

void SummaryPage::showRowsTitle() {
    if (chosenGroup_.isEmpty())
        rowsTitle_->setText(tr("Click a group or its bar to see its rows here"));
    else if (const std::optional<Failure>& failure = rows_->rows().failure())
        rowsTitle_->setText(failure->messages().front().located());
    else
        rowsTitle_->setText(tr("%1: %2").arg(chosenGroup_, rows_->isCounting() ? tr("looking for its rows…")
                                                                               : countedRows(rows_->rowCount())));
}

} // namespace interfile
