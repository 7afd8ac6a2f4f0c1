#pragma once

#include "core/io/context.h"
#include "core/sort/key_part.h"
#include "core/table/table.h"

namespace interfile {

/// Whether a forecast should seek similar names though the job does not ask for them: the first rows show names and
/// not codes under the key's last part, and the tables are small enough for it to take about a minute at most.
/// Throws Failure or Cancelled.
bool invitesSearch(const PerSide<SharedTable>& tables, const PerSide<Key>& keys, const Context& context);

} // namespace interfile
