#pragma once

#include "core/job/step.h"

namespace interfile {

/// The totals that the step at `index` sums if it has their fields: those of all steps, followed through each renaming.
/// Totals are fields of a summary, so one takes its own first, and none of a later step.
QStringList totalsSharedWith(std::span<const Step> steps, std::size_t index);

} // namespace interfile
