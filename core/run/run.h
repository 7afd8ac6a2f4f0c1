#pragma once

#include "core/plan/plan.h"
#include "core/report/job_summary.h"
#include "core/saved/saved_outputs.h"

namespace interfile {

/// What a front end may want of a run, beyond the job.
struct RunExtras {
    /// Whether the summary has the files' sizes and hashes though the job writes no report.
    bool hashesFiles = false;
    /// Whether the summary holds all that a workpaper needs though the job writes none: each step's lists, and the last
    /// one's marks and result.
    bool keepsTables = false;
    /// Where the job is saved too, with the fields that its tables have now, if the run succeeds.
    QString jobPath;
    /// The file that the job was read from, if any. It is an input too.
    QString sourcePath;
    /// What the job has from its file, if it was read from one and is run unseen.
    SavedOutputs savedOutputs;
    /// Called for each step, before any problem of its plan is refused. The tables last only for the call.
    std::function<void(std::size_t index, const PerSide<SharedTable>&, const Plan&)> whenPlanned;
};

/// Opens the job's tables afresh, checks every step, runs each once and commits all outputs together, within the job's
/// resources and not the context's. Blocks until it is over. Unless the outcome is a summary, no file has been created
/// or replaced, but for those that the failure's message names. In a job of several steps, each message names its step.
Outcome<JobSummary> runJob(const Job& job, const Context& context, const RunExtras& extras = {});

} // namespace interfile
