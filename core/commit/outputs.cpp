#include "core/commit/outputs.h"

#include "core/base/failure.h"
#include "core/commit/server_inputs.h"
#include "core/formats/folder.h"
#include "core/formats/open_writer.h"
#include "core/io/partly_saved.h"
#include "core/io/paths.h"
#include "core/plan/opening.h"

#include <QObject>

#include <ranges>

namespace interfile {
namespace {

class Nowhere final : public ByteSink {
public:
    void write(std::string_view /*bytes*/) override {}
};

std::optional<FileStatus> statusOfOutput(const QString& path, FileSystem& files) {
    return files.status(path == standardStream ? "/dev/stdout" : path);
}

/// Open files may lead to one place, as in a log, but not to a file that another output replaces.
bool collide(const QString& one, const QString& other, FileSystem& files) {
    if (namesOpenFile(one) == namesOpenFile(other))
        return leadToOnePlace(one, other);
    const auto first = statusOfOutput(one, files);
    const auto second = statusOfOutput(other, files);
    return first && second && first->kind == FileStatus::Kind::File && first->isSameFileAs(*second);
}

QString contentOf(Outputs::Slot slot, const Step& step) {
    using enum Outputs::Role;
    switch (slot.role) {
    case Job:
        return QObject::tr("the job");
    case Report:
        return QObject::tr("the report");
    case Summary:
        return QObject::tr("the summary");
    case Workpaper:
        return QObject::tr("the workpaper");
    case List:
        return kindOf(slot.list, step).content;
    case Result:
        break;
    }
    return QObject::tr("the result");
}

/// Empty for a stream, which is no file to find later.
QString writingInWords(Outputs::Slot slot, std::span<const Step> steps, const QString& path, FileSystem& files) {
    QString content = contentOf(slot, steps[slot.step]);
    if (steps.size() > 1 && slot.role >= Outputs::Role::List)
        content = QObject::tr("%1 of step %2").arg(content).arg(slot.step + 1);
    const auto older = files.status(path);
    if (namesOpenFile(path) || (older && older->kind == FileStatus::Kind::Stream))
        return {};
    return (older ? QObject::tr("Replaced %2 with %1.") : QObject::tr("Wrote %1 to %2.")).arg(content, path);
}

/// The exception that is being handled.
Failure currentFailure() {
    const Outcome<bool> outcome = attempt([]() -> bool { throw; });
    const auto* failure = std::get_if<Failure>(&outcome);
    return failure ? *failure : Failure(Failure::Kind::System, Message{.text = QObject::tr("The run was cancelled.")});
}

/// Refuses a name that promises another kind of file.
void checkEnding(Outputs::Role role, const QString& path) {
    if (role == Outputs::Role::Report && path.endsWith(".pdf", Qt::CaseInsensitive)) {
        throw wrongCall(QObject::tr("A run writes its report as a web page, so end its name in .html. A browser "
                                    "prints that as a PDF, and the desktop saves one."));
    }
    if (role == Outputs::Role::Workpaper && !namesWorkbook(path))
        throw wrongCall(QObject::tr("A workpaper is a workbook, so end its name in .xlsx."));
    if (role != Outputs::Role::Job && path.endsWith(".interfile", Qt::CaseInsensitive))
        throw wrongCall(QObject::tr("%1 is a name for a saved job. Choose another.").arg(path));
}

Failure isAnInput(const QString& path) {
    return wrongCall(QObject::tr("%1 is an input, and inputs are never written to. Choose another name.").arg(path));
}

/// The next run would take the file for one more month.
void refuseFoldersThatAreRead(const QString& path, const Job& job, FileSystem& files) {
    const QString folder = QFileInfo(path).absolutePath();
    for (const Step& step : job.steps) {
        for (const auto& [side, table] : step.sources()) {
            const bool wouldBeRead = isNamedAsTable(QFileInfo(path).fileName()) || !table.options.layout.isEmpty();
            if (wouldBeRead && isFolder(table.path, files) && leadToOnePlace(QDir::cleanPath(table.path), folder)) {
                throw wrongCall(QObject::tr("%1 lies in a folder whose files are read as one table, and would be read "
                                            "with them the next time. Choose another folder.")
                                    .arg(path));
            }
        }
    }
}

void checkOutput(const QString& path, const Job& job, const Context& context) {
    FileSystem& files = *context.files;
    if (!namesOpenFile(path))
        refuseFoldersThatAreRead(path, job, files);
    const auto existing = statusOfOutput(path, files);
    if (!existing || existing->kind == FileStatus::Kind::Stream)
        return;
    if (existing->kind == FileStatus::Kind::Folder)
        throw wrongCall(QObject::tr("%1 is a folder. Name a file to write.").arg(path));
    for (const Step& step : job.steps) {
        const auto isOutput = [&](const QString& inputPath) {
            const auto input = files.status(inputPath == standardStream ? "/dev/stdin" : inputPath);
            return input && input->isSameFileAs(*existing);
        };
        if (std::ranges::any_of(inputPathsOf(step, files), isOutput))
            throw isAnInput(path);
    }
    if (isReadThroughServer(path, job, context))
        throw isAnInput(path);
    if (!job.force && !namesOpenFile(path))
        throw wrongCall(QObject::tr("%1 exists already.").arg(path), {{Fix::Action::ReplaceOutput}});
}

ServerAddress checkedServerOutput(Outputs::Role role, const QString& path, const Job& job, const Context& context) {
    ServerAddress output = parseAddress(path);
    if (role != Outputs::Role::Result)
        throw wrongCall(QObject::tr("Only the result can go to a server. Name a file in place of %1.").arg(path));
    if (output.table.isEmpty())
        throw wrongCall(QObject::tr("%1 names no table to write.").arg(path));
    if (isReadThroughServer(path, job, context))
        throw isAnInput(path);
    return output;
}

std::map<Outputs::Slot, QString> pathsToWrite(const Job& job, const QString& jobPath) {
    using enum Outputs::Role;
    std::map<Outputs::Slot, QString> paths{
        {{Job}, jobPath}, {{Report}, job.reportPath}, {{Summary}, job.summaryPath}, {{Workpaper}, job.workpaperPath}};
    for (std::size_t index = 0; index < job.steps.size(); ++index) {
        const Step step = job.stepToRun(index);
        // A dry run prints no rows, which leaves standard output to its summary.
        if (!job.isDryRun || step.output.path != standardStream || step.output.dialect == OutputDialect::Primary)
            paths[{Result, index}] = step.output.path;
        for (const ListKind& kind : allLists())
            paths[{List, index, kind.list}] = kind.pathOf(step);
    }
    std::erase_if(paths, [](const auto& entry) { return entry.second.isEmpty(); });
    return paths;
}

} // namespace

Outputs::Outputs(const Job& job, const QString& jobPath, const Context& context)
    : paths_(pathsToWrite(job, jobPath)), ifExists_(job.force ? IfExists::Replace : IfExists::Refuse) {
    FileSystem& files = *context.files;
    QStringList seen;
    const auto collidesWith = [&](const QString& one, const QString& other) { return collide(one, other, files); };
    for (const auto& [slot, path] : paths_ | std::views::reverse) {
        if (isServerAddress(path)) {
            if (std::exchange(server_, checkedServerOutput(slot.role, path, job, context)))
                throw wrongCall(
                    QObject::tr("Only one result of a job can go to a server. Name a file in place of %1.").arg(path));
            serverStep_ = slot.step;
            if (server_->kind == ServerKind::Sqlite)
                seen << server_->database;
            continue;
        }
        checkEnding(slot.role, path);
        checkOutput(path, job, context);
        if (std::ranges::any_of(seen, std::bind_front(collidesWith, path)))
            throw wrongCall(QObject::tr("Two outputs would both go to %1. Give each its own name.").arg(path));
        seen << path;
    }
    if (job.isDryRun)
        rehearseTables(files);
    for (const Step& step : job.steps)
        tableFiles_ += tableFilesOf(step, files);
    for (const auto& [slot, path] : paths_) {
        if (isServerAddress(path))
            continue;
        // A job holds no rows, and is there to be handed on.
        files_[slot] = files.createOutput(path, ifExists_, slot.role == Role::Job ? QStringList() : tableFiles_);
        if (slot != Slot{Role::Result, job.steps.size() - 1})
            otherFiles_ << writingInWords(slot, job.steps, path, files);
    }
    otherFiles_.removeAll(QString());
}

void Outputs::refuseToReplaceJob(const QString& path, FileSystem& files) const {
    for (const auto& [slot, output] : paths_) {
        if (!path.isEmpty() && slot.role != Role::Job && !isServerAddress(output) && collide(output, path, files))
            throw isAnInput(output);
    }
}

void Outputs::rehearseTables(FileSystem& files) {
    while (!paths_.empty() && paths_.rbegin()->first.role >= Role::Workpaper) {
        auto table = paths_.extract(paths_.rbegin()->first);
        const QString& path = table.mapped();
        if (isServerAddress(path))
            continue;
        // It is never committed, and only shows whether the folder can be written to.
        if (const auto status = files.status(path);
            path != standardStream && (!status || status->kind == FileStatus::Kind::File))
            files.createOutput(path, ifExists_);
        rehearsed_.insert(std::move(table));
    }
}

std::pair<QString, ByteSink*> Outputs::tableSink(Slot slot) const {
    static Nowhere nowhere;
    return rehearsed_.contains(slot) ? std::pair<QString, ByteSink*>(rehearsed_.at(slot), &nowhere)
                                     : std::pair<QString, ByteSink*>(pathOf(slot), (*this)[slot]);
}

TableWriter* Outputs::createServerTable(std::size_t step, const Fields& fields, const Context& context) {
    if (!server_ || step != serverStep_)
        return nullptr;

    serverTable_ = serverFor(*server_).createTable(*server_, fields, ifExists_, tableFiles_, context);
    // Starting it has shown whether the server would refuse.
    if (!writes({Role::Result, step}))
        serverTable_.reset();
    return serverTable_.get();
}

OutputFile* Outputs::operator[](Slot slot) const {
    return files_.contains(slot) ? files_.at(slot).get() : nullptr;
}

QString Outputs::pathOf(Slot slot) const {
    return paths_.contains(slot) ? paths_.at(slot) : QString();
}

void Outputs::flush() const {
    for (const auto& [slot, file] : files_)
        file->flush();
}

void Outputs::commit(const std::function<void()>& lastStep) const {
    try {
        for (const auto& [slot, file] : files_)
            file->commit();
        lastStep();
        // Last, since it cannot be taken back.
        if (serverTable_)
            serverTable_->commit();
    } catch (...) {
        QStringList inPlace;
        for (const auto& [slot, file] : files_) {
            if (!file->revert())
                inPlace << pathOf(slot);
        }
        if (inPlace.isEmpty())
            throw;
        throw PartlySaved(currentFailure(),
                          QObject::tr("These files of the unfinished run were already in place, and could not be taken "
                                      "back: %1. Run the job again before you rely on them.")
                              .arg(inPlace.join(", ")));
    }
}

} // namespace interfile
