#pragma once

// The changes to a job's tables that the Harmonize page lists, and what its buttons do to the job.

#include "core/job/job.h"
#include "core/structure/proposal.h"

namespace interfile {

struct Change {
    enum class Standing {
        Proposed,
        Harmonized, ///< A proposal that the job applies by itself, as it loses nothing.
        Listed,     ///< One of the job's conversions.
    };

    Standing standing = Standing::Proposed;
    /// Of a listed change, only the side and the conversion count.
    Proposal proposal;
    /// Among the side's conversions: where it stands, or would be added.
    std::size_t position = 0;
    bool isLast = true;

    Side side() const { return proposal.side; }
    QString field() const { return proposal.conversion ? proposal.conversion->field : proposal.pair[side()]; }
};

/// The proposals that the job does not apply yet.
std::vector<Change> proposedChanges(const Step& step, const std::vector<Proposal>& proposals);
/// What the job does to its tables, in the order in which it does it.
std::vector<Change> appliedChanges(const Step& step, const std::vector<Proposal>& proposals);

/// Adds a proposed change.
void applyChange(Step& step, const Change& change);
/// Removes one of `applied`, with the settings that name a field which goes with it. For one that is harmonized, the
/// other such changes become conversions of the job's own.
void removeChange(Step& step, const Change& change, const std::vector<Change>& applied,
                  const PerSide<SharedTable>& opened);

} // namespace interfile
