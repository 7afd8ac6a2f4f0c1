#pragma once

#include "core/io/file_system.h"
#include "core/job/job.h"

namespace interfile {

/// The files that a saved job names beside its result are the evidence of that result. Only a run that makes that
/// result again replaces them, unless the user names them.
struct SavedOutputs {
    /// As the job file has it.
    QString resultPath;
    /// The job file's paths that the user has neither repeated nor overridden.
    QStringList unnamedPaths;

    /// All that `job` names.
    static SavedOutputs of(const Job& job);

    /// The job with just the files that it may write: a dry run leaves out the unnamed report and summary, and adds to
    /// `notes`. Throws a Failure if the real run would replace the evidence of another result.
    Job spare(Job job, FileSystem& files, std::vector<Message>& notes) const;
};

} // namespace interfile
