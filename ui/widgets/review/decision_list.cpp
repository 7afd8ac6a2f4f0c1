#include "ui/widgets/review/decision_list.h"

#include "core/base/wording.h"
#include "core/plan/decision_file.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/common/plain_list.h"
#include "ui/widgets/common/status_line.h"
#include "ui/widgets/common/theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace interfile {
namespace {

QString inWords(const Decision& decision) {
    if (decision.word == Decision::Word::Reject)
        return DecisionList::tr("Rejected");
    if (decision.word == Decision::Word::AcceptLikely)
        return DecisionList::tr("Accepted as likely");
    return decision.rule.isEmpty() ? DecisionList::tr("By hand") : DecisionList::tr("Accepted");
}

} // namespace

DecisionList::DecisionList(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), list_(plainList("decisions", tr("Decisions"), {"-", "-", "-"})),
      status_(new StatusLine), takeBack_(new QPushButton(icon("undo"), tr("Take back"))),
      dropFile_(new QPushButton(tr("Stop using the file"))) {
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->header()->setSectionResizeMode(QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    status_->setObjectName("decisionStatus");
    takeBack_->setObjectName("takeBack");
    auto* exportButton = new QPushButton(icon("export"), tr("Export suggestions…"));
    exportButton->setObjectName("exportSuggestions");
    exportButton->setToolTip(tr("A list in which someone else can write accept or reject"));
    auto* importButton = new QPushButton(icon("open"), tr("Import decisions…"));
    importButton->setObjectName("importDecisions");
    auto* foot = new QHBoxLayout;
    foot->addWidget(takeBack_);
    foot->addWidget(dropFile_);
    foot->addStretch();
    foot->addWidget(exportButton);
    foot->addWidget(importButton);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(list_, 1);
    layout->addWidget(status_);
    layout->addLayout(foot);

    connect(list_, &QTreeWidget::itemSelectionChanged, this,
            [this] { takeBack_->setEnabled(!list_->selectedItems().isEmpty()); });
    connect(takeBack_, &QPushButton::clicked, this, &DecisionList::takeBack);
    connect(dropFile_, &QPushButton::clicked, this,
            [this] { document_->edit(tr("Stop Using Decisions"), [](Step& step) { step.decisionPaths.clear(); }); });
    connect(exportButton, &QPushButton::clicked, this, &DecisionList::exportRequested);
    connect(importButton, &QPushButton::clicked, this, [this] {
        askForFileToOpen(window(), tr("Import Decisions"), QFileInfo(document_->step().tables.primary.path).path(),
                         {tr("Lists of suggestions (*.csv *.tsv *.xlsx)")},
                         [this](const QString& path) { import(path); });
    });
    connect(document, &JobDocument::jobChanged, this, &DecisionList::showDecisions);
    connect(document, &JobDocument::findingsChanged, this, &DecisionList::showUse);
    showDecisions();
}

void DecisionList::showDecisions() {
    const Step& step = document_->step();
    importing_.abandon();
    list_->clear();
    list_->setHeaderLabels({tr("Decision"), step.titleOf(Side::Primary), step.titleOf(Side::Secondary)});
    for (const Decision& decision : step.decisions) {
        auto* item = new QTreeWidgetItem(list_);
        for (int column = 0; const Side side : bothSides) {
            item->setText(++column, withVisibleControls(QString(decision.rows[side]).replace('\n', "  +  ")));
            item->setToolTip(column, plainToolTip(decision.rows[side]));
        }
        if (!decision.within.isEmpty())
            item->setText(1, tr("%1 (%2)").arg(item->text(1), withVisibleControls(decision.within)));
    }
    takeBack_->setEnabled(false);
    dropFile_->setVisible(!step.decisionPaths.isEmpty());
    showUse();
}

void DecisionList::showUse() {
    const Step& step = document_->step();
    const Review* review = document_->findings().review.value();
    const std::vector<std::size_t> unused = review ? review->summary.decisions->unused : std::vector<std::size_t>();
    for (int row = 0; row < std::min<qsizetype>(list_->topLevelItemCount(), std::ssize(step.decisions)); ++row) {
        const auto place = static_cast<std::size_t>(row);
        const QString word = inWords(step.decisions.at(place));
        list_->topLevelItem(row)->setText(0, std::ranges::binary_search(unused, place) ? tr("%1, not used").arg(word)
                                                                                       : word);
    }
    const QString usual = step.traits().reconciles
                              ? tr("Decisions are saved with the job. They name rows by their content, so they never "
                                   "apply to other rows.")
                              : tr("Decisions are saved with the job, so that next time only new names need a look.");
    QString text = unused.empty() ? usual : unusedDecisionsInWords(std::ssize(unused), step.traits().reconciles);
    for (const QString& path : step.decisionPaths)
        text += ' ' + tr("Those in %1 hold too.").arg(withVisibleControls(QFileInfo(path).fileName()));
    status_->setStatus(unused.empty() ? StatusLine::Tone::Ok : StatusLine::Tone::Note, text);
}

void DecisionList::takeBack() {
    std::vector<Decision> kept;
    for (int row = 0; const Decision& decision : document_->step().decisions) {
        if (!list_->topLevelItem(row++)->isSelected())
            kept.push_back(decision);
    }
    document_->edit(tr("Take Back Decisions"), [&](Step& step) { step.decisions = kept; });
}

void DecisionList::import(const QString& path) {
    importing_.start([path](const Context& context) { return decisionsIn(path, context); },
                     [this](const Outcome<std::vector<Decision>>& outcome) {
                         const auto* decisions = std::get_if<0>(&outcome);
                         if (const auto* failure = std::get_if<Failure>(&outcome))
                             status_->setStatus(StatusLine::Tone::Error, failure->messages().front().located());
                         else if (decisions && decisions->empty())
                             status_->setStatus(StatusLine::Tone::Note,
                                                tr("The file has neither accept nor reject under decision."));
                         else if (decisions)
                             document_->edit(tr("Import Decisions"), [&](Step& step) {
                                 std::ranges::copy(*decisions, std::back_inserter(step.decisions));
                             });
                     });
}

} // namespace interfile
