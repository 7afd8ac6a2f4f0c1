#include "core/combine/matching.h"

#include "core/combine/key_table.h"
#include "core/combine/sorted_match.h"

namespace interfile {
namespace {

/// Empty, with nothing given to the sink, if the secondary does not fit in memory.
std::optional<FateCounts> matchByHashing(MatchInputs& inputs, const MatchPolicy& policy, MatchSink& sink,
                                         const Context& context) {
    KeyTable table(policy, context.resources.sortMemory(), inputs.secondarySize());
    if (!table.load(inputs.rows(Side::Secondary), context.stop))
        return std::nullopt;
    KeyedSource& primary = inputs.rows(Side::Primary);
    for (KeyedBatch batch; primary.read(batch);)
        table.match(batch, sink, context.stop);
    return table.settle(sink, context.stop);
}

} // namespace

FateCounts match(MatchInputs& inputs, const MatchPolicy& policy, MatchSink& sink, const Context& context) {
    // A hash table knows nothing of the nearest key.
    if (const auto counts = policy.asOfGroup ? std::nullopt : matchByHashing(inputs, policy, sink, context))
        return *counts;
    inputs.startOver();
    return matchBySorting(inputs, policy, sink, context);
}

} // namespace interfile
