#pragma once

#include "core/forecast/census.h"

namespace interfile {

/// What the search for hints works on.
struct HintSearch {
    /// Takes the options of each part of the key.
    using Trial = std::function<std::int64_t(const std::vector<KeyOptions>&)>;

    PerSide<Key> keys;
    /// The key options that the cells' characters give anything to ignore.
    QStringList textOptions;
    /// Whether ignoring symbols could make a matched key blank, so that a loss might hide a gain.
    bool mayLoseMatches = false;
    /// Each returns how many more rows match than with the job's options. The first is quick, and holds only for
    /// options under which equal keys stay equal. The second reads the tables again.
    Trial looserGain;
    Trial fullGain;
};

/// Each option that gains rows alone, and the fewest that gain the most together if that is more than their sum.
std::vector<KeyCensus::Hint> findHints(const HintSearch& search);

} // namespace interfile
