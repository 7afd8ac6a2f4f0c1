#include "core/combine/matching.h"

#include "core/combine/key_table.h"
#include "core/combine/partitioned_match.h"
#include "core/combine/sorted_match.h"

namespace interfile {

FateCounts match(MatchInputs& inputs, const MatchPolicy& policy, MatchSink& sink, const Context& context) {
    // A hash table knows nothing of the nearest key.
    if (policy.asOfGroup)
        return matchBySorting(inputs, policy, sink, context);

    KeyedSource& secondary = inputs.rows(Side::Secondary);
    const PartitionPlan plan(inputs.secondarySize(), context.resources);
    auto table = std::make_unique<KeyTable>(policy, context.resources.sortMemory() - plan.memoryForDealing(),
                                            inputs.secondarySize());
    KeyedBatch batch;
    if (table->load(secondary, batch, context.stop)) {
        for (KeyedSource& primary = inputs.rows(Side::Primary); primary.read(batch);)
            table->match(batch, sink, context.stop);
        return table->settle(sink, context.stop);
    }

    PartitionedMatch partitions(plan, policy, sink, context);
    table->forEachLoaded(context.stop,
                         [&](std::string_view key, std::string_view row) { partitions.addSecondary(key, row); });
    table.reset();
    do {
        for (std::size_t row = 0; row < batch.size(); ++row)
            partitions.addSecondary(batch.keys[row], batch.rows[row]);
    } while (secondary.read(batch));
    batch = {};
    return std::move(partitions).match(inputs);
}

} // namespace interfile
