#pragma once

#include "core/table/total_row.h"

#include <span>

namespace interfile {

/// The number by which `row` disagrees with the rows above it: one of the `summedFields` that does not tie or, if none
/// of its numbers ties, the likeliest amount. Its other numbers, such as a balance, are only shown.
std::optional<std::size_t> disputeIn(const TotalRow& row, const QStringList& summedFields);

/// For a row with a dispute. It gives the difference.
Message disputeQuestion(const TotalRow& row);

/// For the total rows of one file: that they were set aside, and the first number that is neither a sum nor a balance.
std::vector<Message> notesOnTotals(std::span<const TotalRow> rows);

} // namespace interfile
