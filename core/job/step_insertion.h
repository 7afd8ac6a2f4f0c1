#pragma once

#include "core/job/job.h"

// Both renumber the results that later steps read.

namespace interfile {

/// `step` makes the table that the step at `index` has on `side`, and takes its place in the list.
void insertStepBefore(Job& job, std::size_t index, Side side, const Step& step);

/// `step` reads the result of the one at `index`. Later steps, or else the job's output, get its result instead.
void insertStepAfter(Job& job, std::size_t index, Step step);

} // namespace interfile
