#pragma once

#include "core/pipeline/summary.h"
#include "core/plan/opening.h"

namespace interfile {

struct StepResult {
    /// In a temporary file, with the types that carry on. It can be viewed, and read any number of times.
    SharedTable table;
    /// With its lists and its marks.
    Summary summary;
};

/// Opens and runs the step at `index`, as `Job::stepToRun` gives it, and writes none of its outputs. Throws Failure or
/// Cancelled.
StepResult computeStep(const Step& step, std::size_t index, EarlierResults earlier, const Context& context);

} // namespace interfile
