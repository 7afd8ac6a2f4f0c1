#include "core/forecast/meeting.h"

#include "core/plan/plan_matching.h"

namespace interfile {
namespace {

class NoOperation : public MatchSink {
public:
    void pair(std::string_view /*primary*/, std::string_view /*secondary*/, bool /*isFirstPartner*/) override {}
    void primaryAlone(std::string_view /*row*/) override {}
    void settleSecondary(std::string_view /*row*/, Fate /*fate*/) override {}
};

} // namespace

MatchPolicy Meeting::policy() const {
    MatchPolicy policy = policyFor(step, keys.secondary);
    policy.partners = MatchPolicy::Partners::First;
    policy.alwaysSupersedes = false;
    return policy;
}

Meeting::Counts Meeting::hold(const MatchPolicy& policy, MatchSink& sink, const Context& context) const {
    PerSide<Inputs::Input> sides;
    for (const Side side : bothSides)
        sides[side].reading = {tables[side], keys[side], Projection(fields[side]), {}, BadRows::PassOver};
    Inputs inputs(sides, Phase::Matching, context);
    inputs.useAliases(aliases, false);
    const FateCounts secondary = match(inputs, policy, sink, context);
    return {secondary, {inputs[Side::Primary].counts(), inputs[Side::Secondary].counts()}};
}

std::optional<std::int64_t> Meeting::matchesWith(const std::vector<KeyOptions>& options, std::int64_t badRows,
                                                 const Context& context) const {
    Meeting other{step, tables, keys};
    for (const Side side : bothSides) {
        for (std::size_t part = 0; part < options.size(); ++part)
            other.keys[side][part].options = options[part];
    }
    NoOperation nothing;
    MatchTallies tallies(nothing, {}, {});
    const auto [primary, secondary] = other.hold(other.policy(), tallies, context).tables;
    if (primary.rejected + secondary.rejected > badRows)
        return std::nullopt;
    return tallies.of(Side::Primary, Fate::Matched).rows();
}

} // namespace interfile
