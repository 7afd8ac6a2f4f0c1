#pragma once

#include "core/browse/row_index.h"
#include "core/pipeline/summary.h"

namespace interfile {

/// Rows that the user has picked among the open ones of a reconciliation.
struct PickedRows {
    std::shared_ptr<const RowIndex> index;
    /// Among those that it has, ascending.
    std::vector<std::int64_t> rows;
};

struct HandMatch {
    static constexpr std::size_t mostRows = 1000;

    Decision acceptance;
    PerSide<std::int64_t> rows;
    /// The secondary's with the sign by which it is matched.
    PerSide<Decimal> sums;
    Decimal difference;
    bool hasOneKey = true;

    bool canBeMade() const { return rows.primary > 0 && rows.secondary > 0 && hasOneKey; }
};

/// Throws Failure or Cancelled.
HandMatch handMatchOf(const PerSide<PickedRows>& picked, const Summary& summary, const std::stop_token& stop);

} // namespace interfile
