#pragma once

#include "core/io/file_system.h"
#include "core/io/partly_saved.h"
#include "core/job/job.h"

#include <map>

namespace interfile {

/// Remembers how a job's input files stood at its start: the tables, their layouts, and which files a folder had.
class InputWatch {
public:
    /// `files` must outlive the watch.
    InputWatch(const Job& job, FileSystem& files);

    /// Throws a Failure if one was written to, replaced, removed or added since.
    void verifyUnchanged() const;

    /// Does `work`. A file that changes under its reader looks damaged or out of order, so where the work fails and an
    /// input has changed, the change is reported.
    template <typename Work>
    auto over(const Work& work) const {
        try {
            return work();
        } catch (const PartlySaved&) {
            throw;
        } catch (const Failure&) {
            verifyUnchanged();
            throw;
        }
    }

private:
    using Statuses = std::map<QString, FileStatus>;

    struct Watched {
        Place place;
        TableSpec table;
        Statuses atStart;
    };

    Statuses statusesOf(const TableSpec& table) const;

    FileSystem& files_;
    std::vector<Watched> watched_;
};

} // namespace interfile
