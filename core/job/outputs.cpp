#include "core/job/outputs.h"

#include "core/base/failure.h"
#include "core/formats/open_table.h"
#include "core/job/server_inputs.h"

#include <QDir>
#include <QScopeGuard>

#include <ranges>

namespace interfile {
namespace {

class Nowhere final : public ByteSink {
public:
    void write(std::string_view /*bytes*/) override {}
};

/// The same for all names of a file, also of one that does not exist yet.
QString resolvedPath(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteDir().canonicalPath() + '/' + file.fileName();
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
    const auto existing = files.status(path);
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
    if (!job.force)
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

Outputs::Outputs(const Job& job, const QString& jobPath, const Context& context)
    : paths_(pathsToWrite(job, jobPath)), ifExists_(job.force ? IfExists::Replace : IfExists::Refuse) {
    FileSystem& files = *context.files;
    QStringList seen;
    for (const auto& [role, path] : paths_ | std::views::reverse) {
        if (isServerAddress(path)) {
            server_ = checkedServerOutput(role, path, job, context);
            if (server_->kind == ServerKind::Sqlite)
                seen << resolvedPath(server_->database);
            continue;
        }
        checkEnding(role, path);
        checkOutput(path, job, context);
        if (seen.contains(resolvedPath(path)))
            throw wrongCall(QObject::tr("Two outputs would both go to %1. Give each its own name.").arg(path));
        seen << resolvedPath(path);
    }
    if (job.isDryRun)
        rehearseTables(files);
    for (const auto& [role, path] : paths_) {
        if (!isServerAddress(path))
            files_[role] = files.createOutput(path, ifExists_);
    }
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
        serverTable_ = serverFor(*server_).createTable(*server_, fields, ifExists_, context);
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
    QScopeGuard undo([this] {
        for (const auto& [role, file] : files_)
            file->revert();
    });
    for (const auto& [role, file] : files_)
        file->commit();
    lastStep();
    // Last, since it cannot be taken back.
    if (serverTable_)
        serverTable_->commit();
    undo.dismiss();
}

} // namespace interfile
