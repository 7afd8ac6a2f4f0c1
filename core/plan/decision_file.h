#pragma once

#include "core/io/context.h"
#include "core/job/step.h"

namespace interfile {

// Both throw Failure or Cancelled.

/// Of a list of suggestions.
std::vector<Decision> decisionsIn(const QString& path, const Context& context);
/// Those that the job keeps, and then those of its files.
std::vector<Decision> decisionsOf(const Step& step, const Context& context);

} // namespace interfile
