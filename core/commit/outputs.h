#pragma once

#include "core/formats/format_list.h"
#include "core/io/file_system.h"
#include "core/job/job.h"

#include <functional>
#include <map>

namespace interfile {

/// The files that hold the job's tables. What is made of them is no more readable than they are.
QStringList tableFilesOf(const Job& job, FileSystem& files);

/// The files that a run writes. They are created before the work, so that a wrong folder is found at once, and none
/// gets its name before all are complete.
class Outputs {
public:
    /// In the order of committing. The result comes last, so that a run which is killed in between has still left the
    /// older result alone.
    enum class Role { Job, Report, Summary, Rejects, Changes, UnmatchedPrimary, UnmatchedSecondary, Result };

    /// Throws a Failure if one of them is an input, is named twice, or may not be replaced.
    Outputs(const Job& job, const QString& jobPath, const Context& context);

    /// Null, or empty, unless the run writes it.
    OutputFile* operator[](Role role) const;
    QString pathOf(Role role) const;

    /// Where a table goes, and the name that chooses its format. The sink is null if the job has no such table. In a
    /// dry run it keeps nothing.
    std::pair<QString, ByteSink*> tableSink(Role role) const;
    /// Whether the run writes it, as a file or on a server.
    bool writes(Role role) const { return paths_.contains(role); }
    /// Starts the result on its server, where it has no file. Null if it is a file, or is not written.
    TableWriter* createServerTable(const Fields& fields, const Context& context);

    /// A sentence that names each file other than the result, for when they are committed.
    const QStringList& otherFilesInWords() const { return otherFiles_; }

    void flush() const;
    /// Gives every file its name and then takes `lastStep`. If any of that fails, the older files are put back, and a
    /// PartlySaved names those that cannot be.
    void commit(const std::function<void()>& lastStep = [] {}) const;

private:
    void rehearseTables(FileSystem& files);

    std::map<Role, QString> paths_;
    /// The tables that a dry run only tries.
    std::map<Role, QString> rehearsed_;
    std::map<Role, std::unique_ptr<OutputFile>> files_;
    QStringList tableFiles_;
    QStringList otherFiles_;
    IfExists ifExists_;
    std::optional<ServerAddress> server_;
    std::unique_ptr<NewServerTable> serverTable_;
};

} // namespace interfile
