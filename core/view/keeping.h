#pragma once

#include "core/job/job.h"
#include "core/view/view.h"

namespace interfile {

/// Which of a job's tables a grid shows.
struct ViewedTable {
    std::size_t step = 0;
    /// Empty for the step's result.
    std::optional<Side> side;
};

/// Changes `job` so that it has the rows, the order and the fields of `view`, which is one of `table`. The step's own
/// scope, key and choice of fields serve where they can, and a new step does the rest.
///
/// A grid shows all rows of a step's table, so what is kept of one replaces the step's earlier settings. What is kept
/// of a result adds to them. `resultFields` are those that the step's operation makes, if they are known.
///
/// Returns the step that has taken the view. Throws a Failure where `arrangementOf` would.
std::size_t keepView(Job& job, const ViewedTable& viewed, const View& view, const TableInfo& table,
                     const QStringList& resultFields);

} // namespace interfile
