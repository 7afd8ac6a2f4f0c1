#pragma once

#include "core/io/context.h"
#include "core/job/step.h"

namespace interfile {

/// A job's tables at each step on their way to the keys.
struct PreparedTables {
    /// What a saved job expects the fields of: the opened tables or, of many, the one that they are aligned into.
    PerSide<SharedTable> expectable;
    /// Bound to the fields that a saved job expects, and with the side's own conversions. Fixes are proposed from
    /// these.
    PerSide<SharedTable> converted;
    /// The secondary also harmonized, if the job says so, and with the primary's computed fields. They have every row.
    PerSide<SharedTable> harmonized;
    /// The primary also within its scope. These are what a job is planned with, and run on.
    PerSide<SharedTable> scoped;
};

/// `table`, unless opening it has raised a question, which this throws.
SharedTable answered(SharedTable table);

/// Reads only the tables' first rows, and none if the job changes nothing. A side that is null in `opened` stays null.
/// Throws Failure or Cancelled.
PreparedTables prepareTables(const Step& step, const PerSide<SharedTable>& opened, const Context& context);

} // namespace interfile
