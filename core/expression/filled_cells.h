#pragma once

#include "core/table/row_batch.h"

namespace interfile::expression {

/// One field of a table, with the nearest value above in each blank cell.
///
/// A bad row is still a row above: to pass over it would give its group the value of the group before. Where its cell
/// cannot be told, neither can the blank ones below it.
class FilledCells {
public:
    /// The field has its cells once the table's first `conversions` are done.
    FilledCells(std::size_t field, std::size_t conversions) : field_(field), conversions_(conversions) {}

    /// Must be given every batch of a file, in order, with its bad rows in order too.
    void take(const RowBatch& rows);

    /// Lasts until the next batch.
    std::string_view text(std::size_t row) const { return {texts_.data() + cells_[row].start, cells_[row].size}; }
    /// The line of the bad row that hides the row's value, or 0.
    std::int64_t hidingLine(std::size_t row) const { return cells_[row].hidingLine; }

private:
    struct Cell {
        std::size_t start = 0;
        std::size_t size = 0;
        std::int64_t hidingLine = 0;
    };

    Cell fill(std::string_view stored);
    void pass(const BadRow& row, const RowBatch::Findings& findings);

    std::size_t field_;
    std::size_t conversions_;
    Place file_;
    std::optional<Cell> above_;
    Bytes texts_;
    Bytes scratch_;
    std::vector<Cell> cells_;
};

} // namespace interfile::expression
