#pragma once

#include "core/io/context.h"
#include "core/names/key_aliases.h"
#include "core/plan/plan.h"

#include <atomic>

namespace interfile {

/// Throws a question if an update has erased a value with a cell that a row of the secondary merely lacks. Rows are
/// matched without their lines, so this matches the tables once more.
void refuseErasures(const Step& step, const Plan& plan, const PerSide<SharedTable>& tables,
                    const SharedAliases& aliases, const Context& context);

} // namespace interfile
