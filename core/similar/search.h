#pragma once

#include "core/similar/likelihood.h"
#include "core/similar/name_list.h"

namespace interfile::similar {

/// The secondary's names that are like one of the primary's. All are known by their tags.
struct Finding {
    struct Candidate {
        std::int64_t tag = 0;
        /// 100 is for the same words.
        int percent = 0;
    };

    std::int64_t tag = 0;
    /// The best first.
    std::array<Candidate, 3> ranked{};
    std::size_t count = 0;
    /// About the best.
    Doubt doubt = Doubt::None;

    std::span<const Candidate> candidates() const { return std::span(ranked).first(count); }
};

/// How many of the primary's names may mean one thing.
enum class Spellings {
    Many, ///< As in a ledger.
    One,  ///< As in a master table.
};

/// The work that `search` tells the context's progress of.
std::int64_t workOfSearch(const NameList& names);

/// Visits a finding for each name of the primary that is like any, in the order of the list. They are the same in any
/// budget and on any system. Throws Failure or Cancelled.
void search(const NameList& names, Spellings spellings, const Context& context,
            const std::function<void(const Finding&)>& visit);

} // namespace interfile::similar
