#pragma once

#include "core/combine/match_tallies.h"
#include "core/pipeline/inputs.h"
#include "core/plan/plan.h"

namespace interfile {

/// One pass of a link that writes nothing, in which a superseded row counts as matched.
struct Meeting {
    const Step& step;
    PerSide<SharedTable> tables;
    PerSide<Key> keys;
    PerSide<Sources> fields;
    /// They hold only under the options of `keys`.
    SharedAliases aliases;

    struct Counts {
        FateCounts secondary;
        PerSide<RowCounts> tables;
    };

    MatchPolicy policy() const;
    Counts hold(const MatchPolicy& policy, MatchSink& sink, const Context& context) const;
    /// The primary rows that match under other options; none if those make a row bad that is good now.
    std::optional<std::int64_t> matchesWith(const std::vector<KeyOptions>& options, std::int64_t badRows,
                                            const Context& context) const;
};

} // namespace interfile
