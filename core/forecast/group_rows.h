#pragma once

#include "core/plan/plan.h"

namespace interfile {

/// The rows of `table` that a summary counts in one group, with their own lines. `plan` is the summary's for that
/// table, and `cells` start the group's row before any selection. The rows are sought when they are read.
SharedTable rowsOfGroup(const SharedTable& table, const Plan& plan, const QStringList& cells);

} // namespace interfile
