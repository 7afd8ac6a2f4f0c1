#pragma once

#include "core/io/context.h"
#include "core/names/key_aliases.h"
#include "core/pipeline/key_census.h"
#include "core/plan/plan.h"

namespace interfile {

/// `tables` are prepared, and `keys` resolved in them. Bad rows are passed over. Throws Failure or Cancelled.
KeyCensus takeCensus(const Step& step, const PerSide<SharedTable>& tables, const PerSide<Key>& keys,
                     const Context& context, const SharedAliases& aliases = {});

} // namespace interfile
