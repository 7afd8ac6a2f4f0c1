#include "core/commit/outputs.h"

#include "core/base/failure.h"
#include "core/commit/server_inputs.h"
#include "core/formats/open_table.h"
#include "core/io/partly_saved.h"
#include "core/io/paths.h"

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
        return realPathOf(one) == realPathOf(other);
    const auto first = statusOfOutput(one, files);
    const auto second = statusOfOutput(other, files);
    return first && second && first->kind == FileStatus::Kind::File && first->isSameFileAs(*second);
}

QString contentOf(Outputs::Role role) {
    using enum Outputs::Role;
    switch (role) {
    case Job:
        return QObject::tr("the job");
    case Report:
        return QObject::tr("the report");
    case Summary:
        return QObject::tr("the summary");
    case Rejects:
        return QObject::tr("the bad rows");
    case Changes:
        return QObject::tr("the list of changes");
    case UnmatchedPrimary:
        return QObject::tr("the primary's unmatched rows");
    case UnmatchedSecondary:
        return QObject::tr("the secondary's unmatched rows");
    case Result:
        break;
    }
    return QObject::tr("the result");
}

/// Empty for a stream, which is no file to find later.
QString writingInWords(Outputs::Role role, const QString& path, FileSystem& files) {
    const auto older = files.status(path);
    if (namesOpenFile(path) || (older && older->kind == FileStatus::Kind::Stream))
        return {};
    return (older ? QObject::tr("Replaced %2 with %1.") : QObject::tr("Wrote %1 to %2.")).arg(contentOf(role), path);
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
    if (role != Outputs::Role::Job && path.endsWith(".interfile", Qt::CaseInsensitive))
        throw wrongCall(QObject::tr("%1 is a name for a saved job. Choose another.").arg(path));
}

Failure isAnInput(const QString& path) {
    return wrongCall(QObject::tr("%1 is an input, and inputs are never written to. Choose another name.").arg(path));
}

void checkOutput(const QString& path, const Job& job, const Context& context) {
    FileSystem& files = *context.files;
    const auto existing = statusOfOutput(path, files);
    if (!existing || existing->kind == FileStatus::Kind::Stream)
        return;
    if (existing->kind == FileStatus::Kind::Folder)
        throw wrongCall(QObject::tr("%1 is a folder. Name a file to write.").arg(path));
    for (const Side side : job.sides()) {
        const auto isOutput = [&](const QString& inputPath) {
            const auto input = files.status(inputPath == standardStream ? "/dev/stdin" : inputPath);
            return input && input->isSameFileAs(*existing);
        };
        if (std::ranges::any_of(inputPathsOf(job.tables[side], files), isOutput))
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

std::map<Outputs::Role, QString> pathsToWrite(const Job& job, const QString& jobPath) {
    using enum Outputs::Role;
    std::map<Outputs::Role, QString> paths{{Job, jobPath},
                                           {Report, job.reportPath},
                                           {Summary, job.summaryPath},
                                           {Result, job.output.path},
                                           {Rejects, job.rejectsPath}};
    if (job.operation == Operation::Update)
        paths[Changes] = job.changesPath;
    if (job.matches())
        paths.insert(
            {{UnmatchedPrimary, job.unmatchedPaths.primary}, {UnmatchedSecondary, job.unmatchedPaths.secondary}});
    // A dry run prints no rows, which leaves standard output to its summary.
    if (job.isDryRun && job.output.path == standardStream && job.output.dialect != OutputDialect::Primary)
        paths.erase(Result);
    std::erase_if(paths, [](const auto& entry) { return entry.second.isEmpty(); });
    return paths;
}

} // namespace

QStringList tableFilesOf(const Job& job, FileSystem& files) {
    QStringList paths;
    for (const Side side : job.sides()) {
        paths += inputPathsOf(job.tables[side], files);
        paths.removeAll(job.tables[side].options.layout);
    }
    return paths;
}

Outputs::Outputs(const Job& job, const QString& jobPath, const Context& context)
    : paths_(pathsToWrite(job, jobPath)), ifExists_(job.force ? IfExists::Replace : IfExists::Refuse) {
    FileSystem& files = *context.files;
    QStringList seen;
    const auto collidesWith = [&](const QString& one, const QString& other) { return collide(one, other, files); };
    for (const auto& [role, path] : paths_ | std::views::reverse) {
        if (isServerAddress(path)) {
            server_ = checkedServerOutput(role, path, job, context);
            if (server_->kind == ServerKind::Sqlite)
                seen << server_->database;
            continue;
        }
        checkEnding(role, path);
        checkOutput(path, job, context);
        if (std::ranges::any_of(seen, std::bind_front(collidesWith, path)))
            throw wrongCall(QObject::tr("Two outputs would both go to %1. Give each its own name.").arg(path));
        seen << path;
    }
    if (job.isDryRun)
        rehearseTables(files);
    tableFiles_ = tableFilesOf(job, files);
    for (const auto& [role, path] : paths_) {
        if (isServerAddress(path))
            continue;
        // A job holds no rows, and is there to be handed on.
        files_[role] = files.createOutput(path, ifExists_, role == Role::Job ? QStringList() : tableFiles_);
        if (role != Role::Result)
            otherFiles_ << writingInWords(role, path, files);
    }
    otherFiles_.removeAll(QString());
}

void Outputs::rehearseTables(FileSystem& files) {
    while (!paths_.empty() && paths_.rbegin()->first >= Role::Rejects) {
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

std::pair<QString, ByteSink*> Outputs::tableSink(Role role) const {
    static Nowhere nowhere;
    return rehearsed_.contains(role) ? std::pair<QString, ByteSink*>(rehearsed_.at(role), &nowhere)
                                     : std::pair<QString, ByteSink*>(pathOf(role), (*this)[role]);
}

TableWriter* Outputs::createServerTable(const Fields& fields, const Context& context) {
    if (server_)
        serverTable_ = serverFor(*server_).createTable(*server_, fields, ifExists_, tableFiles_, context);
    // Starting it has shown whether the server would refuse.
    if (!writes(Role::Result))
        serverTable_.reset();
    return serverTable_.get();
}

OutputFile* Outputs::operator[](Role role) const {
    return files_.contains(role) ? files_.at(role).get() : nullptr;
}

QString Outputs::pathOf(Role role) const {
    return paths_.contains(role) ? paths_.at(role) : QString();
}

void Outputs::flush() const {
    for (const auto& [role, file] : files_)
        file->flush();
}

void Outputs::commit(const std::function<void()>& lastStep) const {
    try {
        for (const auto& [role, file] : files_)
            file->commit();
        lastStep();
        // Last, since it cannot be taken back.
        if (serverTable_)
            serverTable_->commit();
    } catch (...) {
        QStringList inPlace;
        for (const auto& [role, file] : files_) {
            if (!file->revert())
                inPlace << pathOf(role);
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
