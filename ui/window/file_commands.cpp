#include "ui/window/file_commands.h"

#include "core/base/wording.h"
#include "core/cluster/cluster.h"
#include "core/formats/server/address.h"
#include "core/job/command_words.h"
#include "core/workpaper/workpaper.h"
#include "ui/document/file_names.h"
#include "ui/document/job_document.h"
#include "ui/document/job_runner.h"
#include "ui/document/open_questions.h"
#include "ui/widgets/operations/operation_list.h"
#include "ui/window/cluster_dialog.h"
#include "ui/window/file_manager.h"
#include "ui/window/notices.h"
#include "ui/window/server_commands.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QStandardPaths>
#include <QUrl>

namespace interfile {
namespace {

/// The one beside this program, by its path, unless a shell would find that by its name.
QString commandLineToCall() {
    const QString beside = QStandardPaths::findExecutable(commandLineName, {QCoreApplication::applicationDirPath()});
    const bool needsPath =
        !beside.isEmpty() && QFileInfo(beside) != QFileInfo(QStandardPaths::findExecutable(commandLineName));
    return needsPath ? QDir::toNativeSeparators(beside) : commandLineName;
}

} // namespace

FileCommands::FileCommands(JobDocument* document, JobRunner* runner, Preferences& preferences, QWidget* window)
    : document_(document), runner_(runner), preferences_(preferences), window_(window) {
    connect(document, &JobDocument::fixNeedsChoice, this, [this](const Fix& fix, const Place& place) {
        if (fix.action == Fix::Action::ChooseRowOrder)
            askForRowOrder(document_, place.side.value_or(Side::Primary), window_);
    });
    connect(runner, &JobRunner::succeeded, this, &FileCommands::rememberOutput);
    // Queued, so that the window shows the result first.
    connect(runner, &JobRunner::succeeded, this, &FileCommands::saveAwaitedWorkpaper, Qt::QueuedConnection);
    connect(runner, &JobRunner::cancelled, this, [this] { awaitedWorkpaper_.clear(); });
    connect(runner, &JobRunner::failed, this, [this] { awaitedWorkpaper_.clear(); });
    connect(runner, &JobRunner::resultForgotten, this, [this] { unwrittenOutput_.clear(); });
    connect(runner, &JobRunner::cancelled, this, [this] { unwrittenOutput_.clear(); });
    connect(runner, &JobRunner::failed, this, [this](const Failure& failure) {
        if (!asksQuestion(&failure))
            unwrittenOutput_.clear();
    });
}

void FileCommands::chooseTable(Side side) {
    if (side == Side::Primary && !document_->hasTable() && document_->job().steps.size() == 1) {
        askForFilesToOpen(window_, tr("Open One Table, Two, or Many to Append"), preferences_.openFolder,
                          tableNameFilters(), [this](const QStringList& paths) { emit firstFilesChosen(paths); });
        return;
    }
    const PerSide<QString> titles{tr("Open the Primary Table"), tr("Open the Secondary Table")};
    askForFileToOpen(window_, titles[side], preferences_.openFolder, tableNameFilters(),
                     [this, side](const QString& path) { openTable(side, path); });
}

void FileCommands::chooseFolder(Side side) {
    const PerSide<QString> titles{tr("Open a Folder as the Primary Table"), tr("Open a Folder as the Secondary Table")};
    askForFolder(window_, titles[side], preferences_.openFolder,
                 [this, side](const QString& path) { openTable(side, path); });
}

void FileCommands::openTable(Side side, const QString& path) {
    if (ServerCommands::opens(path)) {
        emit serverChosen(side, path);
        return;
    }
    preferences_.openFolder = QFileInfo(path).absolutePath();
    document_->openFile(side, path);
}

void FileCommands::takeTable(Side side, const QString& path) {
    if (side != Side::Primary || ServerCommands::opens(path)) {
        openTable(side, path);
        return;
    }
    preferences_.openFolder = QFileInfo(path).absolutePath();
    document_->startFrom(path);
}

void FileCommands::chooseFilesToAppend() {
    askForFilesToOpen(window_, tr("Append Files"), preferences_.openFolder, tableNameFilters(),
                      [this](const QStringList& paths) { append(paths); });
}

void FileCommands::chooseFolderToAppend() {
    askForFolder(window_, tr("Append the Files of a Folder"), preferences_.openFolder,
                 [this](const QString& path) { append({path}); });
}

void FileCommands::append(const QStringList& paths, std::optional<Side> side) {
    preferences_.openFolder = QFileInfo(paths.front()).absolutePath();
    document_->gather(paths, side);
}

bool FileCommands::knowsOutput() const {
    const QString& path = document_->job().output().path;
    return unwrittenOutput_.isEmpty() && !isServerAddress(path) && QDir::isAbsolutePath(path);
}

void FileCommands::run() {
    if (!cluster::staysOnCluster(document_->findings().step)) {
        runToFile();
        return;
    }
    auto* dialog = new ClusterDialog(document_, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (document_->step().runsLocally) {
            runToFile();
            return;
        }
        const Job chosen = dialog->job();
        document_->editJob(tr("Name the Result"), [&](Job& job) { job.output().path = chosen.output().path; });
        runner_->run(chosen, chosen.output().path);
    });
    dialog->open();
}

void FileCommands::runToFile() {
    runInto(outputProposal());
}

void FileCommands::runToWorkbook() {
    runInto([propose = outputProposal()] {
        const QFileInfo usual(propose());
        return freePath(usual.path(), stemOf(usual.fileName()) + ".xlsx");
    });
}

void FileCommands::runInto(const PathProposal& propose) {
    askForTableName(entryOf(document_->job().steps.back().operation).saveTitle, propose, [this](const QString& path) {
        unwrittenOutput_ = path;
        runner_->run(document_->jobToRun(), path);
    });
}

void FileCommands::rememberOutput() {
    const QString path = runner_->result()->written.path;
    if (std::exchange(unwrittenOutput_, {}) == path)
        document_->editJob(tr("Name the Result"), [&](Job& job) { job.output().path = path; });
}

void FileCommands::copyCommand() {
    copying_.start(
        [job = document_->jobToRun(), propose = outputProposal()](const Context&) {
            if (cluster::staysOnCluster(job.stepToRun(0)))
                return commandFor(writingToCluster(job), usualShell(), commandLineToCall());
            Job writing = writingTo(job, isServerAddress(job.output().path) ? job.output().path : propose());
            // No dialog has asked whether the file may be replaced.
            writing.force = job.force;
            return commandFor(writing, usualShell(), commandLineToCall());
        },
        [this](const Outcome<QString>& outcome) {
            if (const auto* command = std::get_if<QString>(&outcome)) {
                QGuiApplication::clipboard()->setText(*command);
                emit commandCopied();
            }
        });
}

void FileCommands::exportRows(const SharedTable& rows, const QString& fileName) {
    askForTableName(tr("Export the Rows"), proposalOf(fileName),
                    [this, rows](const QString& path) { runner_->exportRows(rows, document_->job(), path); });
}

void FileCommands::exportCopy(const QString& ending) {
    const QString name = stemOf(QFileInfo(standInFile(runner_->result()->written.path)).fileName()) + ending;
    askForTableName(tr("Export the Result"), proposalOf(name), [this](const QString& path) {
        // The job has the answer, if an earlier export has asked about formulas.
        runner_->exportCopy({path, document_->job().output().dialect});
    });
}

void FileCommands::saveWorkpaper() {
    if (!runner_->result()) {
        askForWorkpaperName();
        return;
    }
    const std::optional<TableOfRun> table = firstTooLongForSheet(runner_->result()->summary);
    if (!table) {
        askForWorkpaperName();
        return;
    }
    const QString reason =
        tr("%1: %2 are more than a sheet holds, which is %3 below its header.")
            .arg(table->list ? kindOf(*table->list, runner_->result()->summary.steps[table->step].step).title
                             : tr("Result"),
                 countedRows(table->rows), grouped(sheetRows - 1));
    if (table->list) {
        offerCsv(window_, reason + ' ' + tr("Such a list can go beside the workpaper as CSV, and is named in it."),
                 tr("Save with CSV…"), [this] { askForWorkpaperName(); });
    } else {
        offerCsv(window_, reason + ' ' + tr("In place of a workpaper, export the result as CSV and save the report."),
                 tr("Export CSV…"), [this] { exportCopy(".csv"); });
    }
}

void FileCommands::askForWorkpaperName() {
    const QString result = runner_->result() ? runner_->result()->written.path : proposedFileName(document_->job());
    askForFileToSave(window_, tr("Save the Workpaper"), proposalOf(workpaperNameFor(result)),
                     {tr("Excel workbook (%1)").arg("*.xlsx")}, [this](const QString& path) {
                         preferences_.saveFolder = QFileInfo(path).path();
                         runner_->result() ? runner_->saveWorkpaper(path) : runForWorkpaper(path);
                     });
}

void FileCommands::runForWorkpaper(const QString& path) {
    Job job = document_->jobToRun();
    job.output().path = QFileInfo(path).dir().filePath(proposedFileName(job));
    awaitedWorkpaper_ = path;
    runner_->runAgain(job);
}

void FileCommands::saveAwaitedWorkpaper() {
    if (!awaitedWorkpaper_.isEmpty())
        runner_->saveWorkpaper(std::exchange(awaitedWorkpaper_, {}));
}

void FileCommands::showInFolder() {
    const QString path = standInFile(runner_->result()->written.path);
    showing_.start([path](const Context&) { return selectInFileManager(path); },
                   [path](const Outcome<bool>& outcome) {
                       if (const bool* isShown = std::get_if<bool>(&outcome); isShown == nullptr || !*isShown)
                           QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(path).path()));
                   });
}

void FileCommands::askForTableName(const QString& title, const PathProposal& propose, const PathUse& use) {
    askForFileToSave(window_, title, propose, outputNameFilters(), [this, use](const QString& path) {
        preferences_.saveFolder = QFileInfo(path).path();
        use(path);
    });
}

PathProposal FileCommands::proposalOf(const QString& name) const {
    return [folders = saveFolders(), name] { return freePath(firstWritableOf(folders), name); };
}

PathProposal FileCommands::outputProposal() const {
    const Job& job = document_->job();
    const QString own = unwrittenOutput_.isEmpty() ? job.output().path : unwrittenOutput_;
    if (isServerAddress(own) || !QDir::isAbsolutePath(own) || tablesOf(job).contains(own))
        return proposalOf(proposedFileName(job));
    // The dialog asks before it replaces an earlier result.
    return [folders = saveFolders(QFileInfo(own).path()), name = QFileInfo(own).fileName()] {
        return QDir(firstWritableOf(folders)).filePath(name);
    };
}

QStringList FileCommands::saveFolders(const QString& first) const {
    QStringList folders{first, preferences_.saveFolder};
    const QString primary = standInFile(document_->job().steps.front().tables.primary.path);
    if (const QString beside = QFileInfo(primary).path(); !primary.isEmpty() && beside != avoidedFolder_)
        folders << beside;
    // A result in such a folder would be read as one of its files the next time.
    const QStringList tables = tablesOf(document_->job());
    folders.removeIf([&](const QString& folder) { return folder.isEmpty() || tables.contains(folder); });
    return folders;
}

} // namespace interfile
