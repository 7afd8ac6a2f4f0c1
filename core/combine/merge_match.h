#pragma once

#include "core/combine/matching.h"

namespace interfile {

/// Matches two tables that are in key order, as they stream. The sink gets the rows of both in that order, and on equal
/// keys the primary's first. A key that repeats where only one partner is allowed is the sink's to refuse: its later
/// rows are superseded. A primary row's further pairs are counted right after its first.
FateCounts matchInKeyOrder(PerSide<KeyedSource*> tables, const MatchPolicy& policy, MatchSink& sink,
                           const Context& context);

} // namespace interfile
