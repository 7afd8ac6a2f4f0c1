#pragma once

// When a step's tables and its result are all on one Trino cluster, its plan becomes SQL and runs there. The plan is
// the local engine's, made from the first rows of each table, so both pair fields, guess types and find problems alike.

#include "core/commit/outputs.h"
#include "core/pipeline/summary.h"
#include "core/plan/plan.h"
#include "core/plan/prepare.h"

namespace interfile::cluster {

/// Whether the step's tables, of which it may not have all yet, are on one cluster and it does not insist on running
/// locally.
bool staysOnCluster(const Step& step);

/// Whether its result goes there too.
bool runsOnCluster(const Step& step);

/// The first rows of a cluster's table: as many as types are guessed from, in any order. Any other table stays as it
/// is.
TableSpec previewOf(TableSpec table);

/// As `openTables`, for a step that runs on its cluster. The tables have only the rows of their previews.
PerSide<SharedTable> openPreviews(const Step& step, const Context& context);

/// What is known when a step has been planned, from its previews and without problems.
struct PlannedStep {
    const Step& step;
    const PerSide<SharedTable>& opened;
    const PreparedTables& prepared;
    const Plan& plan;
};

/// Leaves the result with `outputs`, to be committed, unless it is a dry run. Throws Failure or Cancelled.
Summary runOnCluster(const PlannedStep& planned, Outputs& outputs, const Context& context);

/// The statements that the step would run on its cluster. Reads only previews. Throws what the run would before it
/// counts any rows, or a Failure for a step that runs locally.
QString explain(const Step& step, const Context& context);

} // namespace interfile::cluster
