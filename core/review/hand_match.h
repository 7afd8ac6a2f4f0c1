#pragma once

#include "core/browse/row_index.h"
#include "core/pipeline/summary.h"

namespace interfile {

/// Rows that the user has picked among the open ones of a review.
struct PickedRows {
    std::shared_ptr<const RowIndex> index;
    /// Among those that it has, ascending.
    std::vector<std::int64_t> rows;
};

struct HandMatch {
    static constexpr std::size_t mostRows = 1000;

    /// One for a reconciliation's rows, and one for each of the primary's names. None if the match cannot be made.
    std::vector<Decision> acceptances;
    PerSide<std::int64_t> rows;
    /// Of a reconciliation. The secondary's with the sign by which it is matched.
    PerSide<Decimal> sums;
    Decimal difference;
    /// Of names: in its parts before the last.
    bool hasOneKey = true;
};

/// Throws Failure or Cancelled.
HandMatch handMatchOf(const PerSide<PickedRows>& picked, const PerSide<SharedTable>& openRows, const Summary& summary,
                      const std::stop_token& stop);

} // namespace interfile
