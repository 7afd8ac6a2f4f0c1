#pragma once

#include "core/pipeline/summary.h"
#include "core/plan/plan.h"
#include "core/saved/saved_outputs.h"

namespace interfile {

/// What a front end may want of a run, beyond the job.
struct RunExtras {
    /// Whether the summary has the files' sizes and hashes though the job writes no report.
    bool hashesFiles = false;
    /// Whether the summary of an update has the marks of its changed cells.
    bool marksChanges = false;
    /// Where the job is saved too, with the fields that its tables have now, if the run succeeds.
    QString jobPath;
    /// What the job has from its file, if it was read from one and is run unseen.
    SavedOutputs savedOutputs;
    /// Called on the running thread, before any problem of the plan is refused. The tables last only for the call.
    std::function<void(const PerSide<SharedTable>&, const Plan&)> whenPlanned;
};

/// Opens the job's tables afresh, plans, runs and commits, within the job's resources and not the context's. Blocks
/// until it is over. Unless the outcome is a Summary, no file has been created or replaced, but for those that the
/// failure's message names.
Outcome<Summary> runJob(const Job& job, const Context& context, const RunExtras& extras = {});

/// The job's sides, each opened, and not yet prepared. Throws Failure or Cancelled.
PerSide<SharedTable> openTables(const Job& job, const Context& context);

} // namespace interfile
