#pragma once

#include <string_view>

namespace interfile {

/// How far a cell says that its row is a total, from least to most.
enum class TotalLabel {
    None,
    Part,  ///< It starts or ends with a word for a total: `Total for Rent`, but also `Total Energies`.
    Whole, ///< It is nothing but such words, or stars: `Grand total:`, `Summe`, `**`.
};

/// Knows the words of the major languages, in any case.
TotalLabel totalLabelOf(std::string_view cell);

/// Whether the cell's label speaks of a balance, which need be no sum.
bool namesBalance(std::string_view cell);

} // namespace interfile
