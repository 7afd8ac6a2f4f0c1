#pragma once

#include "core/formats/format_list.h"
#include "core/io/file_system.h"
#include "core/job/job.h"
#include "core/lists/step_lists.h"

#include <functional>
#include <map>

namespace interfile {

/// The files that a run writes. They are created before the work, so that a wrong folder is found at once, and none
/// gets its name before all are complete.
class Outputs {
public:
    /// In the order of committing. The result comes last, so that a run which is killed in between has still left the
    /// older result alone.
    enum class Role { Job, Report, Summary, Workpaper, List, Result };

    /// One file. The first four roles are the job's, and stand with its first step.
    struct Slot {
        Role role = Role::Result;
        std::size_t step = 0;
        /// Which, for that role.
        List list{};

        auto operator<=>(const Slot&) const = default;
    };

    /// Throws a Failure if one of them is an input, is named twice, or may not be replaced.
    Outputs(const Job& job, const QString& jobPath, const Context& context);

    /// Throws a Failure if any output but the job itself is the file at `path`, which may be empty.
    void refuseToReplaceJob(const QString& path, FileSystem& files) const;

    /// Null, or empty, unless the run writes it.
    OutputFile* operator[](Slot slot) const;
    QString pathOf(Slot slot) const;

    /// Where a table goes, and the name that chooses its format. The sink is null if the job has no such table. In a
    /// dry run it keeps nothing.
    std::pair<QString, ByteSink*> tableSink(Slot slot) const;
    /// Whether the run writes it, as a file or on a server.
    bool writes(Slot slot) const { return paths_.contains(slot); }
    /// Starts a step's result on its server, where it has no file. Null if it is a file, or is not written.
    TableWriter* createServerTable(std::size_t step, const Fields& fields, const Context& context);

    /// A sentence that names each file other than the result, for when they are committed.
    const QStringList& otherFilesInWords() const { return otherFiles_; }

    void flush() const;
    /// Gives every file its name and then takes `lastStep`. If any of that fails, the older files are put back, and a
    /// PartlySaved names those that cannot be.
    void commit(const std::function<void()>& lastStep = [] {}) const;

private:
    void rehearseTables(FileSystem& files);

    std::map<Slot, QString> paths_;
    /// The tables that a dry run only tries.
    std::map<Slot, QString> rehearsed_;
    std::map<Slot, std::unique_ptr<OutputFile>> files_;
    QStringList tableFiles_;
    QStringList otherFiles_;
    IfExists ifExists_;
    /// At most one table goes to a server, since two could not be committed together.
    std::optional<ServerAddress> server_;
    std::size_t serverStep_ = 0;
    std::unique_ptr<NewServerTable> serverTable_;
};

} // namespace interfile
