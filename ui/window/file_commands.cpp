#include "ui/window/file_commands.h"

#include "core/formats/server/address.h"
#include "core/job/command_words.h"
#include "core/job/pushdown/cluster.h"
#include "ui/document/file_names.h"
#include "ui/document/job_document.h"
#include "ui/document/job_runner.h"
#include "ui/document/open_questions.h"
#include "ui/document/operation_wording.h"
#include "ui/document/sample.h"
#include "ui/window/cluster_dialog.h"
#include "ui/window/job_prompts.h"
#include "ui/window/server_commands.h"

#include <QDesktopServices>
#include <QFileDialog>

namespace interfile {

FileCommands::FileCommands(JobDocument* document, JobRunner* runner, Preferences& preferences, QWidget* window)
    : document_(document), runner_(runner), preferences_(preferences), window_(window) {
    connect(document, &JobDocument::fixNeedsChoice, this, [this](const Fix& fix, std::optional<Side> side) {
        if (fix.action == Fix::Action::ChooseRowOrder)
            askForRowOrder(document_, side.value_or(Side::Primary), window_);
    });
    connect(runner, &JobRunner::succeeded, this, [this] { unwrittenOutput_.clear(); });
    connect(runner, &JobRunner::cancelled, this, [this] { unwrittenOutput_.clear(); });
    connect(runner, &JobRunner::failed, this, [this](const Failure& failure) {
        if (!asksQuestion(&failure))
            unwrittenOutput_.clear();
    });
}

void FileCommands::chooseTable(Side side) {
    const PerSide<QString> titles{tr("Open the Primary Table"), tr("Open the Secondary Table")};
    QFileDialog* dialog = createOpenDialog(side, titles[side]);
    dialog->setNameFilters(tableNameFilters());
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void FileCommands::chooseFolder(Side side) {
    const PerSide<QString> titles{tr("Open a Folder as the Primary Table"), tr("Open a Folder as the Secondary Table")};
    QFileDialog* dialog = createOpenDialog(side, titles[side]);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void FileCommands::openTable(Side side, const QString& path) {
    if (ServerCommands::opens(path)) {
        emit serverChosen(side, path);
        return;
    }
    preferences_.openFolder = QFileInfo(path).absolutePath();
    document_->openFile(side, path);
}

void FileCommands::run() {
    if (!pushdown::staysOnCluster(document_->job())) {
        runToFile();
        return;
    }
    auto* dialog = new ClusterDialog(document_, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (document_->job().runsLocally) {
            runToFile();
            return;
        }
        const Job chosen = dialog->job();
        document_->edit(tr("Name the Result"), [&](Job& job) { job.output.path = chosen.output.path; });
        runner_->run(writingTo(chosen, chosen.output.path));
    });
    dialog->open();
}

void FileCommands::runToFile() {
    QFileDialog* dialog = createTableDialog(wordingOf(document_->job().operation).saveTitle, proposedOutput());
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        unwrittenOutput_ = path;
        runner_->run(writingTo(document_->job(), path));
    });
    dialog->open();
}

void FileCommands::openSample(const Sample& sample) {
    const Outcome<Job> outcome = attempt([&] {
        if (!sampleFolder_)
            sampleFolder_.emplace();
        return unpack(sample, sampleFolder_->path());
    });
    if (const auto* failure = std::get_if<Failure>(&outcome))
        emit sampleFailed(*failure);
    if (const auto* job = std::get_if<Job>(&outcome)) {
        document_->openJob(*job);
        if (sample.kind == Sample::Kind::Operation)
            runner_->run(writingTo(*job, freePath(sampleFolder_->path(), proposedFileName(*job))));
    }
}

QString FileCommands::command() const {
    const Job& job = document_->job();
    if (pushdown::staysOnCluster(job))
        return commandFor(writingToCluster(job));
    return commandFor(writingTo(job, isServerAddress(job.output.path) ? job.output.path : proposedOutput()));
}

bool FileCommands::isTemporary(const QString& path) const {
    return sampleFolder_ && QFileInfo(path).path() == sampleFolder_->path();
}

void FileCommands::exportRows(const SharedTable& rows, const QString& fileName) {
    QFileDialog* dialog = createSaveDialog(tr("Export the Rows as CSV"), freePath(saveFolder(), fileName));
    dialog->setNameFilter(outputNameFilters().first());
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, rows](const QString& path) { runner_->exportRows(rows, document_->job(), path); });
    dialog->open();
}

void FileCommands::exportCopy() {
    const QString csv = outputNameFilters().first();
    const QString name = withEndingOf(QFileInfo(standInFile(runner_->result()->written.path)).fileName(), csv);
    QFileDialog* dialog = createTableDialog(tr("Export the Result"), freePath(saveFolder(), name));
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        // The job has the answer, if an earlier export has asked about formulas.
        runner_->exportCopy({path, document_->job().output.dialect});
    });
    dialog->open();
}

void FileCommands::showInFolder() const {
    QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(standInFile(runner_->result()->written.path)).path()));
}

void FileCommands::useAsPrimary() {
    // The secondary, the conversions and the scope have had their effect, and a second run would repeat it.
    document_->edit(tr("Use Result as Primary"), [&result = *runner_->result()](Job& job) {
        job = {.operation = result.job.operation,
               .tables = {asInputOfJob(result), {}},
               .key = result.job.key,
               .output = {.dialect = job.output.dialect},
               .resources = job.resources};
        if (result.job.conversions.primary.empty())
            job.tables.primary.options.fields = result.job.tables.primary.options.fields;
    });
}

QFileDialog* FileCommands::createOpenDialog(Side side, const QString& title) {
    auto* dialog = new QFileDialog(window_, title, preferences_.openFolder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, [this, side](const QString& path) { openTable(side, path); });
    return dialog;
}

QFileDialog* FileCommands::createSaveDialog(const QString& title, const QString& proposal) {
    auto* dialog = new QFileDialog(window_, title, proposal);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(proposal).suffix());
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { preferences_.saveFolder = QFileInfo(path).path(); });
    return dialog;
}

QFileDialog* FileCommands::createTableDialog(const QString& title, const QString& proposal) {
    QFileDialog* dialog = createSaveDialog(title, proposal);
    dialog->setNameFilters(outputNameFilters());
    for (const QString& filter : outputNameFilters()) {
        if (withEndingOf(proposal, filter) == proposal)
            dialog->selectNameFilter(filter);
    }
    dialog->selectFile(proposal);
    letEndingFollowFilter(dialog);
    return dialog;
}

QString FileCommands::saveFolder() const {
    if (QFileInfo(preferences_.saveFolder).isDir())
        return preferences_.saveFolder;
    const QString primary = standInFile(document_->job().tables.primary.path);
    const QString beside = QFileInfo(primary).path();
    return primary.isEmpty() || isTemporary(primary) || !QFileInfo(beside).isWritable() ? QDir::homePath() : beside;
}

QString FileCommands::proposedOutput() const {
    if (!unwrittenOutput_.isEmpty())
        return unwrittenOutput_;
    const Job& job = document_->job();
    // A saved job may name its own, where its last result still stands.
    if (const QFileInfo own(job.output.path); own.isAbsolute() && own.dir().exists())
        return freePath(own.path(), own.fileName());
    return freePath(saveFolder(), proposedFileName(job));
}

} // namespace interfile
