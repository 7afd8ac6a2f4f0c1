#pragma once

#include <string_view>

namespace interfile {

/// How far a cell says that its row is a total, from least to most.
enum class TotalLabel {
    None,
    Part,  ///< It starts or ends with a word for a total, as `Rent total` does, but also `Total Energies`.
    Clear, ///< The same, in a way that no name does: `Total for Rent`, `Subtotal Rent`, `Total expenses`.
    Whole, ///< It is nothing but such words, or stars: `Grand total:`, `Summe`, `**`.
};

/// Knows the words of the major languages, in any case.
TotalLabel totalLabelOf(std::string_view cell);

/// False for most cells that have no label and carry no sum, at a few instructions each.
bool mayBeLabel(std::string_view cell);

/// Stars mark a total in some reports, and flag rows of data in others.
bool isStars(std::string_view cell);

/// Whether the cell's label speaks of a balance, which need be no sum.
bool namesBalance(std::string_view cell);

/// Whether it brings a sum forward. That is a total of the page before, or else an opening balance and so a row.
bool namesCarriedSum(std::string_view cell);

/// Whether it speaks of a grand total, which cannot be that of the last group alone.
bool namesGrandTotal(std::string_view cell);

} // namespace interfile
