#include "ui/window/main_window.h"

#include "core/base/wording.h"
#include "core/cluster/cluster.h"
#include "core/formats/server/address.h"
#include "ui/document/readiness.h"
#include "ui/document/sample.h"
#include "ui/widgets/job/files_pane.h"
#include "ui/widgets/job/job_panel.h"
#include "ui/widgets/job/run_bar.h"
#include "ui/widgets/job/table_pane.h"
#include "ui/widgets/manual/manual_window.h"
#include "ui/widgets/start/start_page.h"
#include "ui/widgets/table/selection_line.h"
#include "ui/window/context_help.h"
#include "ui/window/file_drops.h"
#include "ui/window/index_dialog.h"
#include "ui/window/names_dialog.h"
#include "ui/window/notices.h"
#include "ui/window/typing_guard.h"
#include "ui/window/workspace.h"
#include "ui/wizard/structure_wizard.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDialog>
#include <QDir>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QVBoxLayout>

namespace interfile {
namespace {

constexpr QSize firstSize(1360, 820);
/// The title bar and borders, whose size is not known before the window is shown.
constexpr QSize frameAllowance(8, 32);

QString tableNames(const Job& job) {
    constexpr qsizetype mostNames = 3;
    QStringList names;
    for (const QString& path : job.steps.front().tablePaths().mid(0, mostNames)) {
        if (!path.isEmpty())
            names.append(withVisibleControls(tableNameOf(path)));
    }
    return names.join(" + ") + (job.steps.front().tablePaths().size() > mostNames ? " + …" : "");
}

} // namespace

MainWindow::MainWindow(QSettings& settings, FileSystem& files)
    : settings_(settings), preferences_(Preferences::load(settings)), runner_(files), questions_(&document_),
      files_(&document_, &runner_, preferences_, this), servers_(&document_, &runner_, preferences_, this),
      jobFiles_(&document_, &runner_, preferences_, this), actions_(this, document_.undoStack(), jobFiles_.actions()) {
    applyTheme(preferences_.theme);
    start_ = new StartPage(&document_, actions_.sampleMenu);
    workspace_ = new Workspace(
        &document_, &runner_, &questions_, actions_,
        {actions_.saveWorkpaper, jobFiles_.actions().saveReport, actions_.showInFolder, actions_.addStep});
    stack_ = new QStackedWidget;
    stack_->addWidget(start_);
    stack_->addWidget(workspace_);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->addWidget(stack_, 1);
    layout->addWidget(new RunBar(&runner_));
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new SelectionLine);
    if (!restoreGeometry(preferences_.geometry))
        resize(firstSize.boundedTo(screen()->availableSize() - frameAllowance));

    connect(&document_, &JobDocument::leavingStep, new TypingGuard(this), &TypingGuard::finishTyping);
    connectTables();
    connectServers();
    connectJobs();
    connectSteps();
    connectRun();
    connectResult();
    connectQuestions();
    connectView();
    showState();
    showTitle();
}

MainWindow::~MainWindow() {
    // They point to the document, which as a member would otherwise go before them.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::openFiles(const QStringList& paths) {
    if (paths.size() > std::ssize(bothSides)) {
        files_.append(paths);
        return;
    }
    for (qsizetype index = 0; index < paths.size(); ++index)
        openFile(bothSides[static_cast<std::size_t>(index)], paths[index]);
}

void MainWindow::openFile(Side side, const QString& path) {
    if (JobFiles::isJob(path))
        jobFiles_.open(path);
    else
        files_.takeTable(side, path);
}

void MainWindow::openSample(const Sample& sample) {
    samples_.unpack(sample, [this, sample](const Outcome<UnpackedSample>& outcome) {
        if (const auto* failure = std::get_if<Failure>(&outcome))
            showFailure(*failure);
        if (const auto* unpacked = std::get_if<UnpackedSample>(&outcome); unpacked && !runner_.isBusy())
            jobFiles_.leaveJob([this, sample, unpacked = *unpacked] { openUnpacked(sample, unpacked); });
    });
}

void MainWindow::openUnpacked(const Sample& sample, const UnpackedSample& unpacked) {
    files_.avoidFolder(unpacked.folder->path());
    document_.openJob(unpacked.job);
    workspace_->showAdvice(sample.advice);
    if (sample.kind == Sample::Kind::Operation)
        runner_.run(document_.jobToRun(), unpacked.freeOutput);
}

void MainWindow::connectTables() {
    for (const Side side : bothSides) {
        connect(actions_.open[side], &QAction::triggered, this, [this, side] { files_.chooseTable(side); });
        connect(actions_.openFolder[side], &QAction::triggered, this, [this, side] { files_.chooseFolder(side); });
        connect(actions_.options[side], &QAction::triggered, workspace_->pane(side), &TablePane::editOptions);
    }
    connect(start_, &StartPage::openRequested, &files_, &FileCommands::chooseTable);
    connect(&files_, &FileCommands::firstFilesChosen, this, &MainWindow::openFiles);
    connect(start_, &StartPage::fileDropped, this, &MainWindow::openFile);
    const auto* drops = new FileDrops(&document_, workspace_, this);
    connect(drops, &FileDrops::dropped, this, &MainWindow::openFile);
    connect(drops, &FileDrops::droppedMany, &files_, &FileCommands::append);
    connect(actions_.appendFiles, &QAction::triggered, &files_, &FileCommands::chooseFilesToAppend);
    connect(actions_.appendFolder, &QAction::triggered, &files_, &FileCommands::chooseFolderToAppend);
    connect(workspace_->filesPane(), &FilesPane::filesRequested, actions_.appendFiles, &QAction::trigger);
    connect(workspace_->filesPane(), &FilesPane::folderRequested, actions_.appendFolder, &QAction::trigger);
    connect(workspace_, &Workspace::openRequested, &files_, &FileCommands::chooseTable);
    connect(actions_.index, &QAction::triggered, this,
            [this] { (new IndexDialog(&document_, IndexDialog::Purpose::Index, this))->open(); });
    connect(actions_.segment, &QAction::triggered, this,
            [this] { (new IndexDialog(&document_, IndexDialog::Purpose::Segment, this))->open(); });
    connect(actions_.swap, &QAction::triggered, &document_, &JobDocument::swapSides);
    connect(actions_.nameTables, &QAction::triggered, this, [this] { askForTableNames(&document_, this); });
    connect(actions_.reload, &QAction::triggered, &document_, &JobDocument::reload);
    for (QAction* action : {actions_.compare, actions_.convert})
        connect(action, &QAction::triggered, this, &MainWindow::showWizard);
    connect(workspace_->jobPanel(), &JobPanel::wizardRequested, this, &MainWindow::showWizard);
    connect(&document_, &JobDocument::findingsChanged, this, &MainWindow::showState);
    connect(&document_, &JobDocument::edited, statusBar(), &QStatusBar::clearMessage);
}

void MainWindow::connectServers() {
    for (const Side side : bothSides) {
        connect(actions_.openOnServer[side], &QAction::triggered, this, [this, side] { servers_.chooseTable(side); });
        connect(workspace_->pane(side), &TablePane::serverRequested, actions_.openOnServer[side], &QAction::trigger);
    }
    connect(start_, &StartPage::serverRequested, &servers_, &ServerCommands::chooseTable);
    connect(&files_, &FileCommands::serverChosen, &servers_, &ServerCommands::open);
    connect(actions_.runToServer, &QAction::triggered, &servers_, &ServerCommands::run);
    connect(&servers_, &ServerCommands::failed, this, &MainWindow::showFailure);
    connect(logins(), &Logins::keepingFailed, this, [this](const QString& text) { statusBar()->showMessage(text); });
}

void MainWindow::connectJobs() {
    connect(actions_.newJob, &QAction::triggered, this,
            [this] { jobFiles_.leaveJob([this] { document_.openJob({{plainStep()}}, tr("New Job")); }); });
    connect(actions_.samples, &QActionGroup::triggered, this,
            [this](const QAction* action) { openSample(samples().at(action->data().toUInt())); });
    connect(start_, &StartPage::sampleRequested, this, &MainWindow::openSample);
    connect(start_, &StartPage::jobChosen, &jobFiles_, &JobFiles::open);
    connect(&document_, &JobDocument::jobChanged, this, &MainWindow::showTitle);
    connect(&jobFiles_, &JobFiles::stateChanged, this, &MainWindow::showTitle);
    connect(&jobFiles_, &JobFiles::stateChanged, this, [this] { start_->showRecentJobs(jobFiles_.recentJobs()); });
    connect(&jobFiles_, &JobFiles::jobReplaced, this, [this] { workspace_->showAdvice({}); });
    connect(&jobFiles_, &JobFiles::finished, this, [this](const QString& text) { statusBar()->showMessage(text); });
    start_->showRecentJobs(jobFiles_.recentJobs());
}

void MainWindow::connectSteps() {
    connect(actions_.addStep, &QAction::triggered, &document_, &JobDocument::addStep);
    connect(actions_.removeStep, &QAction::triggered, &document_, &JobDocument::removeStep);
    connect(actions_.earlierStep, &QAction::triggered, this,
            [this] { document_.showStep(document_.currentStep() - 1); });
    connect(actions_.laterStep, &QAction::triggered, this, [this] { document_.showStep(document_.currentStep() + 1); });
}

void MainWindow::run() {
    const Step& last = document_.allFindings().back().step;
    if (runsAgain())
        runner_.runAgain(document_.jobToRun());
    else if (isServerAddress(last.output.path) && !cluster::runsOnCluster(last))
        servers_.run();
    else
        files_.run();
}

void MainWindow::connectRun() {
    connect(actions_.run, &QAction::triggered, this, &MainWindow::run);
    connect(actions_.runAs, &QAction::triggered, &files_, &FileCommands::runToFile);
    connect(actions_.runToWorkbook, &QAction::triggered, &files_, &FileCommands::runToWorkbook);
    connect(&jobFiles_, &JobFiles::stateChanged, this, &MainWindow::showState);
    connect(workspace_->jobPanel(), &JobPanel::runRequested, actions_.run, &QAction::trigger);
    connect(actions_.cancel, &QAction::triggered, &runner_, &JobRunner::cancel);
    connect(actions_.copyCommand, &QAction::triggered, &files_, &FileCommands::copyCommand);
    connect(&files_, &FileCommands::commandCopied, this,
            [this] { statusBar()->showMessage(tr("The command is on the clipboard.")); });

    connect(&runner_, &JobRunner::busyChanged, this, &MainWindow::showState);
    connect(&runner_, &JobRunner::busyChanged, statusBar(), &QStatusBar::clearMessage);
    connect(&runner_, &JobRunner::succeeded, this, [this](const RunResult& result) {
        showState();
        if (!result.sparedPath.isEmpty()) {
            workspace_->showNotice(tr("%1 is there already and stays as it is, so this result is %2.")
                                       .arg(tableNameOf(result.sparedPath), tableNameOf(result.written.path)));
        }
        if (samples_.holds(result.written.path))
            statusBar()->showMessage(
                tr("The sample's result is deleted when Interfile closes. Export it to keep a copy."));
    });
    connect(&runner_, &JobRunner::cancelled, this, [this] { showEnd(tr("Cancelled.")); });
    connect(&runner_, &JobRunner::failed, this, [this](const Failure& failure) {
        showEnd(asksQuestion(&failure) ? tr("Stopped for a question.") : tr("Stopped."));
        showFailure(failure);
    });
}

void MainWindow::connectResult() {
    connect(actions_.exportCopy, &QAction::triggered, this, [this] { files_.exportCopy(".csv"); });
    connect(actions_.exportWorkbook, &QAction::triggered, this, [this] { files_.exportCopy(".xlsx"); });
    connect(actions_.saveWorkpaper, &QAction::triggered, &files_, &FileCommands::saveWorkpaper);
    connect(workspace_, &Workspace::exportRequested, &files_, &FileCommands::exportRows);
    connect(&runner_, &JobRunner::exported, this, &MainWindow::showExport);
    connect(&runner_, &JobRunner::resultForgotten, this, &MainWindow::showState);
    connect(actions_.showInFolder, &QAction::triggered, &files_, &FileCommands::showInFolder);
}

void MainWindow::connectQuestions() {
    connect(&questions_, &OpenQuestions::changed, this, &MainWindow::showState);
    connect(&runner_, &JobRunner::busyChanged, &questions_, [this] { questions_.setMetByRun({}); });
    connect(&document_, &JobDocument::fixNeedsChoice, this, [this](const Fix& fix) {
        if (fix.action == Fix::Action::PairFields)
            showWizard();
    });
}

void MainWindow::connectView() {
    workspace_->answer(actions_);
    for (QAction* action : actions_.themes->actions())
        action->setChecked(action->data() == static_cast<int>(preferences_.theme));
    connect(actions_.themes, &QActionGroup::triggered, this, [this](const QAction* action) {
        preferences_.theme = static_cast<Theme>(action->data().toInt());
        applyTheme(preferences_.theme);
    });
    connect(actions_.manual, &QAction::triggered, this, [this] {
        ManualWindow::showPage(this, stack_->currentWidget() == start_ ? "README.md" : workspace_->manualPage());
    });
    offerManualInDialogs(this);
    connect(actions_.about, &QAction::triggered, this, [this] { showAbout(this); });
    connect(actions_.quit, &QAction::triggered, this, &MainWindow::close);
}

void MainWindow::showState() {
    const bool hasFile = document_.hasTable() || document_.step().gathers();
    stack_->setCurrentWidget(hasFile ? static_cast<QWidget*>(workspace_) : start_);
    for (QAction* action : {actions_.reload, actions_.copy, actions_.find, actions_.findNext, actions_.findPrevious,
                            actions_.goToRow, actions_.addStep})
        action->setEnabled(hasFile);
    for (int page = 0; page < actions_.pages.size(); ++page)
        actions_.pages[page]->setEnabled(hasFile && workspace_->hasPage(page));
    actions_.newJob->setEnabled(hasFile && !runner_.isBusy());
    showStateOfStep();
    showStateOfRun();
}

void MainWindow::showStateOfStep() {
    const Findings& found = document_.findings();
    const std::size_t steps = document_.job().steps.size();
    const bool takesTwo = found.step.sides().size() > 1;
    for (const Side side : bothSides) {
        const QString& path = found.step.tables[side].path;
        for (QAction* action : {actions_.open[side], actions_.openFolder[side], actions_.openOnServer[side]})
            action->setEnabled(side == Side::Primary ? !found.step.gathers() : takesTwo);
        actions_.options[side]->setEnabled(!path.isEmpty() && !stepIn(path));
    }
    for (QAction* action : {actions_.index, actions_.segment})
        action->setEnabled(found.source(Side::Primary) || found.source(Side::Secondary));
    for (QAction* action : {actions_.appendFiles, actions_.appendFolder})
        action->setEnabled(takesTwo || found.step.gathers() || steps == 1);
    actions_.swap->setEnabled(takesTwo && document_.hasTable());
    actions_.nameTables->setEnabled(actions_.swap->isEnabled());
    actions_.compare->setEnabled(found.opened.primary && found.opened.secondary);
    actions_.compare->setVisible(takesTwo);
    actions_.convert->setEnabled(found.opened.primary != nullptr);
    actions_.convert->setVisible(!takesTwo);
    actions_.removeStep->setEnabled(steps > 1);
    actions_.earlierStep->setEnabled(document_.currentStep() > 0);
    actions_.laterStep->setEnabled(document_.currentStep() + 1 < steps);
}

void MainWindow::showStateOfRun() {
    const bool isIdle = !runner_.isBusy();
    const std::optional<RunResult>& result = runner_.result();
    const std::optional<Obstacle> obstacle = firstObstacle(document_, questions_);
    for (QAction* action : {actions_.exportCopy, actions_.exportWorkbook})
        action->setEnabled(result && isIdle);
    actions_.saveWorkpaper->setEnabled(isIdle && (result || !obstacle));
    actions_.showInFolder->setEnabled(result && isIdle && !filesBehind({result->written.path}).isEmpty());
    actions_.copyCommand->setEnabled(!obstacle);
    actions_.samples->setEnabled(isIdle);
    actions_.cancel->setEnabled(!isIdle);
    for (QAction* action : {actions_.run, actions_.runAs, actions_.runToWorkbook, actions_.runToServer})
        action->setEnabled(isIdle && !obstacle);
    const QString effect =
        runsAgain() ? tr("Run the job into its own file, or under the next free name") : actions_.runAs->toolTip();
    actions_.run->setText(runsAgain() ? tr("&Run") : tr("&Run…"));
    actions_.run->setToolTip(obstacle ? obstacle->reason : effect);
    workspace_->jobPanel()->setAsksForName(!runsAgain());
}

void MainWindow::showTitle() {
    QString name = jobFiles_.name().isEmpty() ? tableNames(document_.job()) : jobFiles_.name();
    // In a title this stands for the modified mark, unless it is doubled.
    name.replace("[*]", "[*][*]");
    setWindowTitle(name.isEmpty() ? tr("Interfile[*]") : tr("%1[*] – Interfile").arg(name));
    setWindowModified(jobFiles_.isWorthSaving());
}

void MainWindow::showEnd(const QString& ending) {
    statusBar()->showMessage(runner_.mayHaveChangedFiles() ? ending
                                                           : tr("%1 No file was written or changed.").arg(ending));
}

void MainWindow::showFailure(const Failure& failure) {
    document_.showStep(failure.messages().front().place.step.value_or(document_.currentStep()));
    if (asksQuestion(&failure))
        questions_.setMetByRun(failure.messages().front());
    else if (stack_->currentWidget() == workspace_)
        workspace_->jobPanel()->showFailure(failure);
    else
        showFailureBox(this, failure);
}

void MainWindow::showExport(const QString& path, const std::vector<Message>& notes) {
    statusBar()->showMessage(tr("Exported to %1").arg(isServerAddress(path) ? path : QDir::toNativeSeparators(path)));
    if (!notes.empty())
        showExportNotes(this, notes);
}

void MainWindow::showWizard() {
    auto* wizard = new StructureWizard(&document_, this);
    wizard->setAttribute(Qt::WA_DeleteOnClose);
    wizard->open();
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange && preferences_.theme == Theme::System)
        QMetaObject::invokeMethod(
            this, [this] { applyTheme(preferences_.theme); }, Qt::QueuedConnection);
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (runner_.isBusy()) {
        event->ignore();
        askBeforeStopping(this, [this] { stopAndClose(); });
        return;
    }
    if (jobFiles_.isWorthSaving()) {
        event->ignore();
        jobFiles_.leaveJob([this] { QMetaObject::invokeMethod(this, &MainWindow::close, Qt::QueuedConnection); });
        return;
    }
    preferences_.geometry = saveGeometry();
    preferences_.save(settings_);
}

void MainWindow::stopAndClose() {
    if (!runner_.isBusy()) {
        close();
        return;
    }
    connect(&runner_, &JobRunner::busyChanged, this, &MainWindow::close,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    runner_.cancel();
}

} // namespace interfile
