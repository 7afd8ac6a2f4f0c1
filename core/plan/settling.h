#pragma once

#include "core/io/context.h"
#include "core/job/step.h"
#include "core/table/table.h"

// Types are guessed from a table's first rows, which may leave a field open. No outcome may depend on that. Where a
// job's cells or sums rest on the field, it is settled before the job is planned. Where only a judgement does, as in a
// plain merge, the run watches the field, and is judged again before its commit if a new kind of value has come. A diff
// writes nothing until it has read all, so it watches too, and starts over with settled types.

namespace interfile {

// Both take tables as they were opened, and throw Failure or Cancelled.

/// Settles the fields whose values the job reads.
PerSide<SharedTable> settledFor(const Step& step, PerSide<SharedTable> tables, const Context& context);
PerSide<SharedTable> allSettled(PerSide<SharedTable> tables, const Context& context);

/// Whether the step reads or judges any type but that of a total. The types of an earlier result cannot be settled
/// while it is read, so the steps before such a one settle all of theirs.
bool restsOnTypes(const Step& step);

/// Whether a late value of a new kind in this table may show that the step's plan was wrong.
bool mustBeJudgedAgain(const Step& step, Side side, const TableInfo& table);

} // namespace interfile
