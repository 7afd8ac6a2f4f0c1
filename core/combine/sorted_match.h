#pragma once

#include "core/combine/findings.h"

namespace interfile {

/// Matches any rows within any memory, by sorting them by key, and what that finds back by number. Each row has its
/// number before it, which is all that the primary's need. Nothing else may use the shelf in the meantime.
std::unique_ptr<KeyedSource> findBySorting(PerSide<KeyedSource*> numbered, SharedFindings& shared, std::size_t memory,
                                           const Context& context);

/// As `match`, by that way alone.
FateCounts matchBySorting(MatchInputs& inputs, const MatchPolicy& policy, MatchSink& sink, const Context& context);

} // namespace interfile
