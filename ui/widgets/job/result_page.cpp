#include "ui/widgets/job/result_page.h"

#include "core/base/wording.h"
#include "core/cluster/cluster.h"
#include "core/formats/open_table.h"
#include "core/formats/server/address.h"
#include "core/table/type_guess.h"
#include "ui/document/file_names.h"
#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/fitted_scroll_area.h"
#include "ui/widgets/common/folded_notes.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/common/status_line.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/job/accounts_view.h"
#include "ui/widgets/job/result_tabs.h"
#include "ui/widgets/table/table_view.h"

#include <QAction>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace interfile {
namespace {

constexpr double evidenceShare = 0.4;
constexpr double notesShare = 0.12;

/// Among gathered files, a line names no one row.
std::vector<Message> notesOfStep(const Summary& summary) {
    std::vector<Message> notes = foldedByKind(summary.notes);
    for (Message& note : notes)
        note.place.side = summary.step.gathers() ? std::nullopt : note.place.side;
    return notes;
}

QPushButton* buttonFor(QAction* action) {
    auto* button = new QPushButton(action->icon(), action->iconText());
    button->setObjectName(action->objectName());
    button->setToolTip(action->statusTip());
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
    return button;
}

} // namespace

ResultPage::ResultPage(const QList<QAction*>& actions, QWidget* parent)
    : QWidget(parent), name_(new ElidedLabel(Qt::ElideMiddle)), details_(new ElidedLabel(Qt::ElideMiddle)),
      evidence_(new QVBoxLayout), notes_(new MessageView), plainNotes_(new MessageView), failure_(new MessageView),
      tabs_(new ResultTabs), outdated_(new StatusLine) {
    outdated_->setObjectName("outdated");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 9, 6, 0);
    layout->addLayout(createHeader(actions));
    layout->addWidget(createOutdatedBox());
    layout->addWidget(new FittedScrollArea(createEvidence(), evidenceShare, this));
    layout->addWidget(new FittedScrollArea(createNotes(), notesShare, this));
    layout->addWidget(failure_);
    layout->addWidget(tabs_, 1);
    layout->addStretch();
    connect(tabs_, &ResultTabs::exportRequested, this, &ResultPage::exportShown);
}

QLayout* ResultPage::createHeader(const QList<QAction*>& actions) {
    setLook(name_, Look::Heading);
    setTextColour(details_, Colour::Muted);
    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    titles->addWidget(name_);
    titles->addWidget(details_);
    auto* header = new QHBoxLayout;
    header->addLayout(titles, 1);
    for (QAction* action : actions)
        header->addWidget(buttonFor(action));
    return header;
}

QWidget* ResultPage::createOutdatedBox() {
    auto* box = new QFrame(this);
    setLook(box, Look::NoteBox);
    auto* layout = new QHBoxLayout(box);
    layout->setContentsMargins(8, 5, 8, 5);
    layout->addWidget(outdated_);
    box->hide();
    return box;
}

QWidget* ResultPage::createEvidence() {
    evidence_->setContentsMargins({});
    evidence_->addWidget(plainNotes_);
    plainNotes_->setWide(true);
    connect(plainNotes_, &MessageView::placeChosen, notes_, &MessageView::placeChosen);
    auto* evidence = new QWidget;
    evidence->setLayout(evidence_);
    return evidence;
}

QWidget* ResultPage::createNotes() {
    notes_->setWide(true);
    auto* notes = new QWidget;
    auto* layout = new QVBoxLayout(notes);
    layout->setContentsMargins({});
    layout->addWidget(notes_);
    return notes;
}

TableView* ResultPage::view() const {
    return tabs_->shownView();
}

void ResultPage::clear() {
    opening_.abandon();
    failure_->clear();
    tabs_->clear();
}

void ResultPage::setOutdated(const QString& reason) {
    outdated_->setStatus(StatusLine::Tone::Note, reason);
    outdated_->parentWidget()->setVisible(!reason.isEmpty());
}

void ResultPage::showResult(const RunResult& result) {
    const Summary& summary = result.summary.last();
    const QFileInfo file(result.written.path);
    const auto server = addressIn(result.written.path);
    name_->setText(withVisibleControls(tableNameOf(result.written.path)));
    details_->setText(
        tr("%1, saved in %2")
            .arg(countedRows(summary.rowsWritten), server ? server->account() : QDir::toNativeSeparators(file.path())));
    details_->setToolTip(plainToolTip(file.filePath()));

    showEvidence(&result.summary);
    std::vector<Message> notes;
    for (const Summary& step : result.summary.steps)
        std::ranges::copy(notesOfStep(step), std::back_inserter(notes));
    if (cluster::previewOf(result.written) != result.written && summary.rowsWritten > std::int64_t{sampleRows})
        notes.push_back({.text = tr("Below is a preview of %1.").arg(countedRows(sampleRows))});
    showNotes(notes);

    stem_ = stemOf(QFileInfo(standInFile(result.written.path)).fileName());
    clear();
    tabs_->showLastOf(result.summary.steps);
    opening_.start([spec = cluster::previewOf(withTypesOf(summary.fields, result.written))](
                       const Context& context) { return openTable(spec, Side::Primary, context); },
                   [this](const Outcome<SharedTable>& outcome) { showRows(outcome); });
}

void ResultPage::showStepResult(std::size_t index, const StepResult* result) {
    name_->setText(tr("Result of step %1").arg(index + 1));
    details_->setText(result ? tr("%1, which go on to the later steps").arg(countedRows(result->summary.rowsWritten))
                             : QString());
    showUnsaved(result, tr("step-%1").arg(index + 1));
}

void ResultPage::showNotes(const std::vector<Message>& notes) {
    std::vector<Message> plain;
    std::vector<Message> withFixes;
    std::ranges::partition_copy(notes, std::back_inserter(plain), std::back_inserter(withFixes),
                                [](const Message& note) { return note.fixes.empty(); });
    notes_->showMessages(std::move(withFixes), Severity::Note);
    plainNotes_->showMessages(std::move(plain), Severity::Note);
}

void ResultPage::showEvidence(const JobSummary* summary) {
    delete std::exchange(accounts_, summary ? new AccountsView(*summary) : nullptr);
    if (!summary)
        return;
    evidence_->insertWidget(0, accounts_);
    connect(accounts_, &AccountsView::changedFieldChosen, tabs_, &ResultTabs::showChangesIn);
}

void ResultPage::showUnsaved(const StepResult* result, const QString& stem) {
    for (QLabel* title : {name_, details_})
        title->setHidden(name_->text().isEmpty());
    const JobSummary summary{.steps = {result ? result->summary : Summary()}};
    showEvidence(result ? &summary : nullptr);
    showNotes(result ? notesOfStep(result->summary) : std::vector<Message>());
    stem_ = stem;
    tabs_->setVisible(result != nullptr);
    if (!result) {
        tabs_->clear();
        return;
    }
    tabs_->showLastOf({&result->summary, 1});
    tabs_->showResultRows(result->table);
}

void ResultPage::showRows(const Outcome<SharedTable>& outcome) {
    if (const auto* table = std::get_if<SharedTable>(&outcome))
        tabs_->showResultRows(*table);
    if (const auto* failure = std::get_if<Failure>(&outcome))
        failure_->showMessages(
            {{.text = tr("The result is saved, but cannot be shown. %1").arg(failure->messages().front().located())}},
            Severity::Error);
}

void ResultPage::exportShown(const QString& ending) {
    const std::optional<ListKind> list = tabs_->shownList();
    const bool isWhole = view()->rows().view().isPlain();
    const QString stem = stem_ + (list ? '-' + list->name : QString());
    if (!list && isWhole && exports_.contains(ending))
        exports_.at(ending)->trigger();
    else
        emit exportRequested(tabs_->rowsInView(), (isWhole ? stem : tr("%1-view").arg(stem)) + ending);
}

} // namespace interfile
