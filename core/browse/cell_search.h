#pragma once

#include "core/browse/row_index.h"

namespace interfile {

/// Both count from 0: the row among those that are viewed, and the field in the table.
struct CellPosition {
    std::int64_t row = 0;
    std::size_t field = 0;

    auto operator<=>(const CellPosition&) const = default;
};

/// Gives the cells of a block that are sought, in ascending order.
using CellFinder = std::function<std::vector<CellPosition>(const RowBlock&)>;

/// Finds the cells of `fields`, which are ascending, that hold `text` in any case.
CellFinder cellsHolding(const QString& text, std::vector<std::size_t> fields);
using RowCondition = std::function<bool(const RowBlock&, std::int64_t row)>;
/// Finds the first cell of each row that passes.
CellFinder rowsWhere(RowCondition test);

/// The next cell after `after`, row by row, that `finder` finds. The search starts at the top without `after`, and goes
/// on there from the end. It follows an index that is still being built. Throws Failure or Cancelled.
std::optional<CellPosition> findCell(const RowIndex& index, const CellFinder& finder, std::optional<CellPosition> after,
                                     const std::stop_token& stop);

/// The same towards the top, and from there on at the end, once the index is whole.
std::optional<CellPosition> findCellBefore(const RowIndex& index, const CellFinder& finder,
                                           std::optional<CellPosition> before, const std::stop_token& stop);

} // namespace interfile
