#include "ui/wizard/change.h"

#include "core/job/edits.h"
#include "core/job/fixes.h"

namespace interfile {
namespace {

using Standing = Change::Standing;

void addProposals(std::vector<Change>& changes, const Step& step, const std::vector<Proposal>& proposals,
                  Standing wanted) {
    for (const Proposal& proposal : proposals) {
        const std::vector<Conversion>& listed = step.conversions[proposal.side];
        const bool isHarmonized = step.structure.harmonize && proposal.losesNothing && proposal.choices.empty();
        const bool isListed = proposal.conversion && std::ranges::count(listed, *proposal.conversion) > 0;
        if (wanted == Standing::Harmonized ? isHarmonized : !isHarmonized && !isListed)
            changes.push_back({wanted, proposal, listed.size()});
    }
}

} // namespace

std::vector<Change> proposedChanges(const Step& step, const std::vector<Proposal>& proposals) {
    std::vector<Change> changes;
    addProposals(changes, step, proposals, Standing::Proposed);
    return changes;
}

std::vector<Change> appliedChanges(const Step& step, const std::vector<Proposal>& proposals) {
    std::vector<Change> changes;
    for (const Side side : bothSides) {
        const std::vector<Conversion>& listed = step.conversions[side];
        for (std::size_t position = 0; position < listed.size(); ++position) {
            changes.push_back({Standing::Listed,
                               {.side = side, .conversion = listed[position]},
                               position,
                               position + 1 == listed.size()});
        }
    }
    addProposals(changes, step, proposals, Standing::Harmonized);
    return changes;
}

void applyChange(Step& step, const Change& change) {
    if (change.proposal.conversion)
        step.conversions[change.side()].push_back(*change.proposal.conversion);
    else
        applyFix(step, {Fix::Action::Harmonize}, {});
}

void removeChange(Step& step, const Change& change, const std::vector<Change>& applied,
                  const PerSide<SharedTable>& opened) {
    if (change.standing == Standing::Listed) {
        std::vector<Conversion>& listed = step.conversions[change.side()];
        listed.erase(listed.begin() + static_cast<std::ptrdiff_t>(change.position));
        if (change.proposal.conversion->kind == Conversion::Kind::Compute && opened[change.side()])
            forgetMissingFields(step, change.side(), opened);
        return;
    }
    step.structure.harmonize = false;
    for (const Change& other : applied) {
        const std::optional<Conversion>& conversion = other.proposal.conversion;
        if (other.standing == Standing::Harmonized && conversion && conversion != change.proposal.conversion)
            applyChange(step, other);
    }
}

} // namespace interfile
