#pragma once

#include "core/browse/cell_search.h"
#include "core/combine/change_marks.h"

namespace interfile {

/// What an update did, by places in its result: each changed cell, and the first cell of each added row.
struct UpdateChanges {
    /// Not null.
    std::shared_ptr<const ChangeMarks> marks;
    std::int64_t firstAddedRow = 0;
    std::int64_t rows = 0;

    // The nearest one to `from`, going round the table, or from an end without it. Empty if nothing changed. These read
    // a file, and throw Failure or Cancelled.
    std::optional<CellPosition> after(std::optional<CellPosition> from, const std::stop_token& stop) const;
    std::optional<CellPosition> before(std::optional<CellPosition> from, const std::stop_token& stop) const;
    /// Finds them in a view that has the rows in another order.
    CellFinder finder(const std::stop_token& stop) const;
};

} // namespace interfile
