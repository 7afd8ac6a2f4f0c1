#pragma once

#include "core/base/spelling.h"

#include <vector>

namespace interfile {

/// Which of the secondary's rows an update or a link uses where its key repeats.
enum class Duplicates { Stop, First, Last };

/// When an update takes the secondary's value.
enum class SetRule {
    Overwrite,
    UnlessBlank, ///< When that value is not blank.
    FillBlank,   ///< When the primary's is blank.
};

/// What became of a row in an update, a join or a link.
enum class Fate {
    Matched,
    Unmatched,
    Superseded, ///< A secondary row that lost to another with the same key.
};

template <>
inline constexpr auto spellings<Duplicates> = std::array{"stop", "first", "last"};
template <>
inline constexpr auto spellings<SetRule> = std::array{"overwrite", "unless-blank", "fill-blank"};
template <>
inline constexpr auto spellings<Fate> = std::array{"matched", "unmatched", "superseded"};

} // namespace interfile
