#include "ui/window/workspace.h"

#include "core/base/wording.h"
#include "core/formats/server/address.h"
#include "ui/document/job_document.h"
#include "ui/document/job_runner.h"
#include "ui/document/open_questions.h"
#include "ui/document/readiness.h"
#include "ui/document/step_status.h"
#include "ui/widgets/common/advice_bar.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/job/files_pane.h"
#include "ui/widgets/job/job_panel.h"
#include "ui/widgets/job/question_bar.h"
#include "ui/widgets/job/result_page.h"
#include "ui/widgets/job/result_tabs.h"
#include "ui/widgets/job/step_bar.h"
#include "ui/widgets/job/table_pane.h"
#include "ui/widgets/job/view_commands.h"
#include "ui/widgets/keys/keys_page.h"
#include "ui/widgets/keys/summary_page.h"
#include "ui/widgets/operations/operation_list.h"
#include "ui/widgets/review/review_page.h"
#include "ui/window/window_actions.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

namespace interfile {
namespace {

/// Saving a job, naming its result and ticking Presort for the user change the job, and no row of its result.
bool givesSameResult(const Job& job, Job other) {
    for (std::size_t index = 0; index < std::min(job.steps.size(), other.steps.size()); ++index) {
        other.steps[index].expected = job.steps[index].expected;
        other.steps[index].presort = job.steps[index].presort;
    }
    other.output().path = job.output().path;
    other.resources = job.resources;
    return job == other;
}

QString whyOutdated(const Job& job, const Job& ofResult, const QString& changedFile) {
    if (!changedFile.isEmpty()) {
        return Workspace::tr("The file %1 has changed since this run. Run the job again for a new result.")
            .arg(withVisibleControls(tableNameOf(changedFile)));
    }
    return givesSameResult(job, ofResult)
               ? QString()
               : Workspace::tr("The job has changed since this run. Run it again for a new result.");
}

} // namespace

Workspace::Workspace(JobDocument* document, JobRunner* runner, OpenQuestions* questions, const WindowActions& actions,
                     const QList<QAction*>& resultActions, QWidget* parent)
    : QWidget(parent), document_(document), runner_(runner), questions_(questions),
      advice_(new AdviceBar(AdviceBar::Kind::Advice, this)), notice_(new AdviceBar(AdviceBar::Kind::Notice, this)),
      tabs_(new QTabWidget), files_(new FilesPane(document)), keys_(new KeysPage(document)),
      summary_(new SummaryPage(document)), differences_(new ResultPage({})), outlooks_(new QStackedWidget),
      review_(new ReviewPage(document)), result_(new ResultPage(resultActions)), stepResult_(new ResultPage({})),
      results_(new QStackedWidget), jobPanel_(new JobPanel(document, runner, questions)) {
    tabs_->setObjectName("pages");
    tabs_->addTab(createTablesPage(questions), tr("Tables"));
    tabs_->addTab(outlooks_, {});
    outlooks_->addWidget(keys_);
    outlooks_->addWidget(summary_);
    outlooks_->addWidget(differences_);
    tabs_->addTab(review_, tr("Review"));
    differences_->setObjectName("differences");
    for (QWidget* page : std::initializer_list<QWidget*>{differences_, review_})
        page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    tabs_->addTab(results_, tr("Result"));
    result_->setObjectName("runResult");
    results_->addWidget(result_);
    results_->addWidget(stepResult_);
    // A page that is out of sight keeps the height of its sums, which must not keep the window from shrinking.
    results_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    tabs_->setCornerWidget(createCorner(actions));

    auto* question = new QuestionBar(document, questions, this);
    auto* pages = new QVBoxLayout;
    pages->addWidget(advice_);
    pages->addWidget(notice_);
    pages->addWidget(question);
    pages->addWidget(tabs_, 1);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4, 6, 10, 0);
    layout->setSpacing(4);
    layout->addWidget(new StepBar(document, actions.addStep, actions.removeStep, this), 0, 0, 1, 2);
    layout->addLayout(pages, 1, 0);
    layout->addWidget(jobPanel_, 1, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);

    connectResult(runner);
    connectViews();
    result_->setResultExports(actions.exportCopy, actions.exportWorkbook);
    for (ResultPage* page : {result_, stepResult_, differences_}) {
        connect(page, &ResultPage::exportRequested, this, &Workspace::exportRequested);
        connect(runner, &JobRunner::busyChanged, page, [page](bool isBusy) { page->tabs()->allowExport(!isBusy); });
        connect(document, &JobDocument::jobChanged, page,
                [this, page] { page->tabs()->setResources(document_->job().resources); });
    }
    connect(document, &JobDocument::settingsDropped, this, &Workspace::showNotice);
    connect(document->undoStack(), &QUndoStack::indexChanged, notice_, &QWidget::hide);
    connect(question, &QuestionBar::lineRequested, this, &Workspace::showLine);
    connect(keys_, &KeysPage::lineRequested, this, &Workspace::showLine);
    connect(keys_, &KeysPage::exportRequested, this, &Workspace::exportRequested);
    connect(review_, &ReviewPage::exportRequested, this, &Workspace::exportRequested);
    connect(jobPanel_, &JobPanel::matchesRequested, this, &Workspace::showMatches);
    const auto showReview = [this] {
        showPage(Reviewing);
        review_->setFocus();
    };
    connect(jobPanel_, &JobPanel::reviewRequested, this, showReview);
    connect(keys_, &KeysPage::reviewRequested, this, showReview);
    connect(jobPanel_, &JobPanel::lineRequested, this, &Workspace::showLine);
    connect(runner, &JobRunner::busyChanged, keys_, [this](bool isBusy) { keys_->allowExport(!isBusy); });
    connect(document, &JobDocument::findingsChanged, this, &Workspace::showStep);
    connect(tabs_, &QTabWidget::currentChanged, this, &Workspace::showStep);
    connect(jobPanel_, &JobPanel::decided, this, &Workspace::showStep);
    connect(document, &JobDocument::edited, this, &Workspace::followEdit);
    showStep();
}

QWidget* Workspace::createCorner(const WindowActions& actions) {
    auto* corner = new QWidget;
    auto* layout = new QHBoxLayout(corner);
    layout->setContentsMargins({});
    const auto add = [layout](QAction* action, const char* name) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setObjectName(name);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        layout->addWidget(button);
        return button;
    };
    earlyWorkpaper_ = add(actions.saveWorkpaper, "earlyWorkpaper");
    add(actions.addStep, "secondStep");
    return corner;
}

/// Other tables come into view, and so does a summary as soon as there is one.
void Workspace::followEdit() {
    QStringList tables;
    bool hasSummary = false;
    for (const Step& step : document_->job().steps) {
        tables += step.tablePaths();
        hasSummary = step.traits().reconciles ? !step.lacksCriteria()
                                              : (step.traits().groups || step.traits().compares()) && !step.key.empty();
    }
    if (std::exchange(tables_, tables) != tables && !runner_->isBusy())
        showPage(Tables);
    if (!std::exchange(hasSummary_, hasSummary) && hasSummary)
        awaitsSummary_ = true;
}

void Workspace::showStep() {
    const Findings& found = document_->findings();
    const std::size_t index = document_->currentStep();
    const bool isLast = index + 1 == document_->job().steps.size();
    files_->setVisible(found.step.gathers());
    panes_.secondary->setVisible(found.step.sides().size() > 1 && !jobPanel_->isUndecided());
    showOutlook();
    results_->setCurrentWidget(isLast ? result_ : stepResult_);
    const Traits traits = found.step.traits();
    if (!hasPage(tabs_->currentIndex()))
        showPage(Tables);
    for (const Page page : {Keys, Reviewing, Result})
        tabs_->setTabEnabled(page, hasPage(page));
    tabs_->setTabVisible(Keys, !traits.reconciles && (traits.groups || found.step.sides().size() > 1));
    tabs_->setTabVisible(Reviewing, traits.suggests());
    if (isLast && std::exchange(awaitsSummary_, false) && (traits.reconciles || outlooks_->currentWidget() != keys_))
        showMatches();
    earlyWorkpaper_->setVisible((traits.compares() || traits.reconciles) && !runner_->result());
    // Otherwise the row of steps or the result has that button.
    tabs_->cornerWidget()->setVisible(document_->job().steps.size() == 1 && tabs_->currentIndex() != Result);

    if (const std::pair result(index, isLast ? Finding<StepResult>() : found.result);
        std::exchange(shownResult_, result) != result)
        stepResult_->showStepResult(index, result.second.value());
    stepResult_->setOutdated(isLast || found.result.value()
                                 ? QString()
                                 : tr("This step has no result yet. %1").arg(statusOfStep(*document_, index).detail));
}

void Workspace::showOutlook() {
    const Findings& found = document_->findings();
    const Traits traits = found.step.traits();
    const auto turnTo = [this](QWidget* page, const QString& title) {
        outlooks_->setCurrentWidget(page);
        tabs_->setTabText(Keys, title);
    };
    if (traits.groups)
        turnTo(summary_, tr("Summary"));
    else if (traits.compares())
        turnTo(differences_, tr("Differences"));
    else
        turnTo(keys_, tr("Keys and matches"));

    const Finding<StepResult> differences = traits.compares() ? found.result : Finding<StepResult>();
    if (std::exchange(shownDifferences_, differences) != differences)
        differences_->showUnsaved(differences.value(), tr("differences"));
    if (const Failure* failure = differences.failure())
        differences_->setOutdated(failure->messages().front().located());
    else if (differences.isPending())
        differences_->setOutdated(tr("Comparing…"));
    else
        differences_->setOutdated(
            differences.value() ? QString() : tr("The tables are not compared yet. %1").arg(whyNotReady(found)));
}

void Workspace::showMatches() {
    const bool reconciles = document_->step().traits().reconciles;
    showPage(reconciles ? Reviewing : Keys);
    if (reconciles)
        review_->setFocus();
}

QString Workspace::manualPage() const {
    const Step& step = document_->step();
    if (questions_->current())
        return "questions.md";
    if (tabs_->currentIndex() == Result)
        return "report.md";
    if (tabs_->currentIndex() == Reviewing && step.traits().suggestsNames())
        return "names.md";
    return jobPanel_->isUndecided() ? "README.md" : entryOf(step.operation).manualPage;
}

bool Workspace::hasPage(int page) const {
    if (page == Result)
        return runner_->result() || document_->currentStep() + 1 < document_->job().steps.size();
    const Step& step = document_->step();
    if ((page == Reviewing && !step.traits().suggests()) || (page == Keys && step.traits().reconciles))
        return false;
    return page == Tables || step.traits().groups || (step.sides().size() > 1 && !hasLoneTable(document_->job()));
}

void Workspace::showPage(int page) {
    if (hasPage(page))
        tabs_->setCurrentIndex(page);
}

void Workspace::showAdvice(const QString& text) {
    advice_->showText(text);
}

void Workspace::showNotice(const QString& text) {
    notice_->addText(text);
}

void Workspace::answer(const WindowActions& actions) {
    connect(actions.copy, &QAction::triggered, this, [this] { activeRows()->copy(); });
    connect(actions.find, &QAction::triggered, this, [this] { activeRows()->find(); });
    connect(actions.findNext, &QAction::triggered, this, [this] { activeRows()->findAgain(false); });
    connect(actions.findPrevious, &QAction::triggered, this, [this] { activeRows()->findAgain(true); });
    connect(actions.goToRow, &QAction::triggered, this, [this] { activeRows()->goToRow(); });
    for (int page = 0; page < actions.pages.size(); ++page)
        connect(actions.pages[page], &QAction::triggered, this, [this, page] { showPage(page); });
}

TableView* Workspace::activeRows() {
    if (tabs_->currentIndex() == Result)
        return (results_->currentWidget() == result_ ? result_ : stepResult_)->view();
    if (TableView* rows = keys_->shownRows())
        return rows;
    if (differences_->view()->isVisible())
        return differences_->view();
    if (TableView* rows = review_->shownRows())
        return rows;
    if (TableView* rows = summary_->shownRows())
        return rows;
    showPage(Tables);
    return panes_[panes_.secondary->isHidden() ? Side::Primary : activeSide_]->view();
}

std::optional<Side> Workspace::sideAt(QPoint position) const {
    if (jobPanel_->isUndecided() && document_->opened(Side::Primary))
        return {};
    for (const Side side : bothSides) {
        if (panes_[side]->isVisible() && panes_[side]->rect().contains(panes_[side]->mapFromGlobal(position)))
            return side;
    }
    return {};
}

QWidget* Workspace::createTablesPage(OpenQuestions* questions) {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(files_);
    for (const Side side : bothSides) {
        panes_[side] = new TablePane(document_, side);
        splitter->addWidget(panes_[side]);
        connect(panes_[side], &TablePane::openRequested, this, [this, side] { emit openRequested(side); });
        const TableView* view = panes_[side]->view();
        connect(view, &TableView::countChanged, questions,
                [questions, view, side] { questions->setMetInRows(side, view->rows().tally().question); });
        connect(qApp, &QApplication::focusChanged, panes_[side], [this, side](QWidget*, QWidget* focus) {
            if (panes_[side]->isAncestorOf(focus))
                activeSide_ = side;
        });
    }
    connect(files_, &FilesPane::optionsRequested, panes_.primary, &TablePane::editOptionsOf);
    // Sizes count as weights.
    splitter->setSizes({17'000, 10'000, 10'000});
    return splitter;
}

void Workspace::connectResult(JobRunner* runner) {
    const auto showAge = [this, runner] {
        if (!ofResult_.steps.empty())
            result_->setOutdated(whyOutdated(document_->job(), ofResult_, runner->changedFile()));
    };
    connect(document_, &JobDocument::jobChanged, this, showAge);
    connect(runner, &JobRunner::filesChanged, this, showAge);
    connect(runner, &JobRunner::busyChanged, this, [this](bool isBusy) {
        if (!isBusy)
            return;
        started_ = document_->job();
        notice_->hide();
    });
    connect(runner, &JobRunner::resultForgotten, this, [this] {
        showStep();
        result_->clear();
    });
    connect(runner, &JobRunner::succeeded, this, [this, showAge](const RunResult& result) {
        ofResult_ = started_;
        showAge();
        document_->showStep(document_->job().steps.size() - 1);
        showStep();
        showPage(Result);
        result_->showResult(result);
        result_->view()->setFocus();
    });
    connectNotes(result_);
    connectNotes(stepResult_);
    connectNotes(differences_);
    differences_->showUnsaved(nullptr, {});
}

void Workspace::connectViews() {
    const auto attach = [this](TableView* grid, std::optional<Side> side) {
        connect(new ViewCommands(document_, side, grid), &ViewCommands::told, this, &Workspace::showNotice);
    };
    for (const Side side : bothSides)
        attach(panes_[side]->view(), side);
    for (TableView* result : {result_->tabs()->resultView(), stepResult_->tabs()->resultView(),
                              differences_->tabs()->resultView(), summary_->groups()})
        attach(result, {});
}

void Workspace::connectNotes(ResultPage* page) {
    connect(page->notes(), &MessageView::fixChosen, this, [this](const Fix& fix, const Place& place) {
        if (stillHas(place))
            document_->applyFix(fix, place);
    });
    connect(page->notes(), &MessageView::placeChosen, this, [this](const Place& place) {
        if (!place.side || !stillHas(place))
            return;
        document_->showStep(place.step.value_or(document_->currentStep()));
        showLine(*place.side, place.line);
    });
}

void Workspace::showLine(Side side, qint64 line) {
    showPage(Tables);
    panes_[side]->showLine(line);
}

bool Workspace::stillHas(const Place& place) const {
    const std::size_t index = place.step.value_or(document_->currentStep());
    if (!place.side || index >= document_->job().steps.size())
        return index < document_->job().steps.size();
    const SharedTable& table = document_->allFindings()[index].shown[*place.side];
    const auto isMeant = [&](const auto& file) { return file->info().place.table == place.table; };
    return table && (table->info.place.table == place.table || std::ranges::any_of(table->files, isMeant));
}

} // namespace interfile
