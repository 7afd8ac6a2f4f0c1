#pragma once

#include <cstdint>
#include <string_view>

namespace interfile::csv {

/// What one quick pass over a text shows.
struct FormulaClues {
    std::int64_t lineFeeds = 0;
    /// If not, no cell in it `isLiveFormula`.
    bool mayHoldFormula = false;
};

FormulaClues formulaCluesIn(std::string_view text);

} // namespace interfile::csv
