#include "ui/window/job_files.h"

#include "core/base/wording.h"
#include "core/operations/operations.h"
#include "core/saved/job_file.h"
#include "ui/document/file_names.h"
#include "ui/document/job_document.h"
#include "ui/document/job_runner.h"
#include "ui/document/run_result.h"
#include "ui/widgets/common/theme.h"
#include "ui/window/job_prompts.h"
#include "ui/window/notices.h"

#include <QDir>
#include <QFileInfo>
#include <QMenu>

namespace interfile {
namespace {

/// As many as have a digit for their key in the menu.
constexpr qsizetype mostRecentJobs = 9;

QString jobFilter() {
    return JobFiles::tr("Interfile jobs (*%1)").arg(jobFileSuffix);
}

/// The window ticks Presort by itself, at any time.
bool differInPresortAtMost(const Job& job, Job other) {
    for (std::size_t index = 0; index < std::min(job.steps.size(), other.steps.size()); ++index)
        other.steps[index].presort = job.steps[index].presort;
    return job == other;
}

/// Null, with the failure shown, unless the work succeeded.
template <typename T>
const T* resultOf(const Outcome<T>& outcome, QWidget* window) {
    if (const auto* failure = std::get_if<Failure>(&outcome))
        showFailureBox(window, *failure);
    return std::get_if<T>(&outcome);
}

} // namespace

JobFiles::JobFiles(JobDocument* document, JobRunner* runner, Preferences& preferences, QWidget* window)
    : document_(document), runner_(runner), preferences_(preferences), window_(window) {
    createActions();
    connect(document_->undoStack(), &QUndoStack::cleanChanged, this, &JobFiles::showState);
    connect(document_, &JobDocument::findingsChanged, this, &JobFiles::showState);
    connect(runner_, &JobRunner::busyChanged, this, &JobFiles::showState);
    connect(this, &JobFiles::jobReplaced, this, &JobFiles::leaveFile);
    connect(this, &JobFiles::jobReplaced, runner_, &JobRunner::forgetResult);
    connect(runner_, &JobRunner::succeeded, this, &JobFiles::showState);
    showState();
}

bool JobFiles::isJob(const QString& path) {
    return path.endsWith(jobFileSuffix, Qt::CaseInsensitive);
}

QString JobFiles::name() const {
    return withVisibleControls(QFileInfo(path_).completeBaseName());
}

bool JobFiles::isModified() const {
    return !document_->undoStack()->isClean() && document_->hasTable();
}

bool JobFiles::isWorthSaving() const {
    const Step& step = document_->step();
    const bool hasSettings = !step.key.empty() || step.structure != StructureRules() || step.scope != Scope() ||
                             step.operation != operationNamed(step.operation.name()) || !step.decisions.empty() ||
                             step.choosesFields() || step.conversions != decltype(step.conversions)();
    return isModified() && (!path_.isEmpty() || document_->job().steps.size() > 1 || hasSettings);
}

void JobFiles::open(const QString& path) {
    if (runner_->isBusy()) {
        emit finished(tr("Another job can be opened once the run has ended."));
        return;
    }
    whenSavedOrGivenUp([this, path] { load(QFileInfo(path).absoluteFilePath()); });
}

void JobFiles::leaveJob(const Next& next) {
    whenSavedOrGivenUp([this, next] {
        loading_.abandon();
        document_->undoStack()->setClean();
        emit jobReplaced();
        next();
        document_->undoStack()->setClean();
        showState();
    });
}

void JobFiles::leaveFile() {
    ++filesLeft_;
    path_.clear();
    showState();
}

void JobFiles::createActions() {
    const auto create = [this](const char* name, const QString& text, const QKeySequence& shortcut, const QString& tip,
                               const Next& act) {
        auto* action = new QAction(text, window_);
        action->setObjectName(name);
        action->setShortcut(shortcut);
        action->setStatusTip(tip);
        action->setToolTip(tip);
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    actions_.open = create("openJob", tr("Open &Job…"), tr("Ctrl+J"), tr("Open a saved job, with its tables"), [this] {
        askForFileToOpen(window_, tr("Open a Job"), jobFolder(), {jobFilter(), tr("All files (*)")},
                         [this](const QString& path) { open(path); });
    });
    actions_.save = create("saveJob", tr("Sa&ve Job"), QKeySequence::Save,
                           tr("Save the settings, to run them again on other files"), [this] { save([] {}); });
    actions_.saveAs = create("saveJobAs", tr("Save Job &As…"), tr("Ctrl+Shift+S"),
                             tr("Save the settings under another name"), [this] { saveAs([] {}); });
    actions_.forgetFields =
        create("forgetFields", tr("&Forget Saved Fields"), {},
               tr("Take this step's tables as they are now, whatever fields the job was saved with"),
               [this] { document_->edit(tr("Forget Saved Fields"), [](Step& step) { step.expected = {}; }); });
    actions_.saveReport = create("saveReport", tr("Save &Report…"), tr("Ctrl+Shift+R"),
                                 tr("Save the report of the run, as a PDF or a web page"), [this] { saveReport(); });
    actions_.saveReport->setIconText(tr("Save report…"));
    actions_.saveReport->setIcon(icon("export"));
    actions_.recent = new QMenu(tr("Recen&t Jobs"), window_);
    connect(actions_.recent, &QMenu::aboutToShow, this, &JobFiles::listRecentJobs);
}

void JobFiles::showState() {
    const bool canSave = document_->hasTable() && !saving_.isRunning() &&
                         std::ranges::none_of(document_->allFindings(), &Findings::awaitsFiles);
    actions_.open->setEnabled(!runner_->isBusy());
    actions_.recent->setEnabled(!runner_->isBusy() && !recentJobs().isEmpty());
    actions_.save->setEnabled(canSave);
    actions_.saveAs->setEnabled(canSave);
    actions_.forgetFields->setEnabled(document_->step().expected != decltype(Step::expected)());
    actions_.saveReport->setEnabled(runner_->result() && !runner_->isBusy() && !reporting_.isRunning());
    emit stateChanged();
}

void JobFiles::listRecentJobs() {
    QMenu* menu = actions_.recent;
    menu->clear();
    for (const QString& path : recentJobs()) {
        const QString shown = plainButtonText(*menu, path, 480);
        menu->addAction('&' + QString::number(menu->actions().size() + 1) + "  " + shown, this,
                        [this, path] { open(path); });
    }
    menu->addSeparator();
    menu->addAction(tr("&Clear the List"), this, [this] {
        preferences_.recentJobs.clear();
        showState();
    });
}

void JobFiles::adopt(const QString& path) {
    path_ = path;
    QStringList& recent = preferences_.recentJobs;
    recent.removeAll(path_);
    recent = (QStringList{path_} + recent).mid(0, mostRecentJobs);
    showState();
}

void JobFiles::whenSavedOrGivenUp(const Next& next) {
    if (isWorthSaving())
        askToSave(
            window_, name(), [this, next] { save(next); }, next);
    else
        next();
}

void JobFiles::load(const QString& path) {
    loading_.start([path](const Context& context) { return loadJob(path, *context.files); },
                   [this, path](const Outcome<LoadedJob>& outcome) {
                       const LoadedJob* loaded = resultOf(outcome, window_);
                       if (!loaded)
                           return;
                       emit jobReplaced();
                       document_->openJob(loaded->job);
                       // Undoing further would bring back another job, for Save to write over this one.
                       document_->undoStack()->clear();
                       adopt(path);
                       findFiles(loaded->movedFiles, jobFolder());
                   });
}

void JobFiles::findFiles(std::vector<MovedFile> moved, const QString& folder) {
    if (moved.empty())
        return;
    const MovedFile file = moved.front();
    moved.erase(moved.begin());
    askWhereItIs(window_, file, folder, [this, file, moved](const QString& path) {
        document_->editJob(tr("Open %1").arg(QFileInfo(path).fileName()), [&](Job& job) { file.replaceIn(job, path); });
        findFiles(moved, QFileInfo(path).path());
    });
}

void JobFiles::save(const Next& next) {
    if (path_.isEmpty())
        saveAs(next);
    else
        write(path_, next);
}

void JobFiles::saveAs(const Next& next) {
    const Job& job = document_->job();
    const QString name = QFileInfo(standInFile(job.steps.front().tables.primary.path)).baseName() + '-' +
                         job.steps.back().operation.name();
    QString proposal = path_.isEmpty() ? QDir(jobFolder()).filePath(name + jobFileSuffix.toString()) : path_;
    askForFileToSave(
        window_, tr("Save the Job"), [proposal = std::move(proposal)] { return proposal; }, {jobFilter()},
        [this, next](const QString& path) { write(path, next); });
}

void JobFiles::write(const QString& path, const Next& next) {
    const Job edited = document_->job();
    const Job saved = expectingFieldsOf(document_->jobToRun(), document_->allFindings());
    saving_.start(
        [saved, path](const Context& context) {
            saveJob(saved, path, *context.files);
            return path;
        },
        [this, edited, saved, next, step = document_->undoStack()->index(),
         filesLeft = filesLeft_](const Outcome<QString>& outcome) {
            showState();
            const QString* written = resultOf(outcome, window_);
            if (!written || filesLeft != filesLeft_)
                return;
            if (document_->undoStack()->index() == step && differInPresortAtMost(document_->job(), edited)) {
                document_->editJob(tr("Remember Fields"), [&](Job& job) {
                    for (std::size_t index = 0; index < job.steps.size(); ++index)
                        job.steps[index].expected = saved.steps[index].expected;
                });
                document_->undoStack()->setClean();
            } else {
                document_->undoStack()->resetClean();
            }
            adopt(*written);
            emit finished(tr("The job is saved as %1").arg(QDir::toNativeSeparators(*written)));
            next();
        });
    showState();
}

void JobFiles::saveReport() {
    const RunResult result = *runner_->result();
    const QFileInfo table(standInFile(result.written.path));
    const auto writeTo = [this, result](const QString& path) {
        reporting_.start(
            [result, path](const Context& context) {
                interfile::saveReport(result, path, *context.files);
                return path;
            },
            [this](const Outcome<QString>& outcome) {
                showState();
                if (const QString* written = resultOf(outcome, window_))
                    emit finished(tr("The report is saved as %1").arg(QDir::toNativeSeparators(*written)));
            });
        showState();
    };
    // Where the user put the last result. A sample's own folder will not last.
    const auto propose = [folder = preferences_.saveFolder, name = tr("%1-report").arg(table.baseName()) + ".pdf"] {
        return freePath(firstWritableOf({folder}), name);
    };
    askForFileToSave(window_, tr("Save the Report"), propose,
                     {tr("PDF (%1)").arg("*.pdf"), tr("Web page (%1)").arg("*.html")}, writeTo);
}

QString JobFiles::jobFolder() const {
    for (const QString& path :
         {path_, standInFile(document_->job().steps.front().tables.primary.path), recentJobs().value(0)}) {
        if (!path.isEmpty())
            return QFileInfo(path).path();
    }
    return preferences_.openFolder;
}

} // namespace interfile
