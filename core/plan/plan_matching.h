#pragma once

#include "core/plan/planning.h"

// What the operations that match rows share when they bind.

namespace interfile {

/// The secondary's fields with which its rows are matched: only those that are wanted, unless whole rows are.
class HeldFields {
public:
    HeldFields(std::size_t count, bool holdsAll) : places_(count) {
        for (std::size_t position = 0; holdsAll && position < count; ++position)
            hold(position);
    }

    /// Returns where a field of the table is among these.
    std::size_t hold(std::size_t position) {
        if (!places_[position]) {
            places_[position] = sources_.size();
            sources_.emplace_back(position);
        }
        return *places_[position];
    }

    Sources hold(std::span<const std::optional<std::size_t>> sources) {
        Sources places;
        for (const std::optional<std::size_t>& source : sources)
            places.push_back(source ? std::optional(hold(*source)) : std::nullopt);
        return places;
    }

    const Sources& sources() const { return sources_; }

private:
    Sources places_;
    Sources sources_;
};

bool isKey(const Key& key, std::size_t position);

/// Once the keys are planned: compares the tables, gives the result the primary's fields, and lets `shape` say what is
/// made of the secondary's. A Failure from that becomes a problem.
void planMatching(Planning& planning, const std::function<void(HeldFields&)>& shape);

/// For rows side by side, of which `rows` says which are kept. Adds the secondary's fields that `keep` names, all but
/// its keys for an empty list, or none without one.
void planJoined(Planning& planning, HeldFields& held, const JoinShape& rows, const std::optional<QStringList>& keep);

/// Which rows the step makes partners, for a key of the secondary.
MatchPolicy policyFor(const Step& step, const Key& key);

/// Its option `--keep`.
void describeKept(Options& options, QStringList& keep);

} // namespace interfile
