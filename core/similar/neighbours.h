#pragma once

#include "core/similar/name_list.h"
#include "core/sort/external_sort.h"

namespace interfile::similar {

/// A name of the secondary that is like another name.
struct Neighbour {
    /// In the list of names.
    std::int64_t place = 0;
    float score = 0;
};

/// Finds the secondary's names that are most like some others, at a cost that does not depend on how many there are.
///
/// The index is a sorted list, like a dictionary in which each name stands once under each of its words: "Elm Fine
/// Foods" as elmfinefoods, finefoodselm and foodselmfine, and the same spelled backwards. Wherever two spellings
/// differ, one of these keys starts just after that place, and so brings them side by side. A name is compared only
/// with the few that stand around each of its keys.
class Neighbours {
public:
    /// The work, in passes over the names.
    static constexpr std::int64_t passes = 8;

    /// Seeks for the names that `isSought`, none of which finds itself. Throws Failure or Cancelled.
    Neighbours(const NameList& names, const std::function<bool(const ListedName&)>& isSought, const Context& context);

    struct Found {
        std::int64_t sought = 0;
        /// A few, the most alike first.
        std::vector<Neighbour> nearest;
    };
    /// The next name that has any, in the order of the list.
    std::optional<Found> next();

private:
    ExternalSort bySought_;
    std::optional<MergingCursor> cursor_;
};

} // namespace interfile::similar
