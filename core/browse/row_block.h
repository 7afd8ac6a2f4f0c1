#pragma once

#include "core/table/row_batch.h"

namespace interfile {

/// Rows that are viewed one below the other. Bad rows stand among them, with their whole text as the first cell.
struct RowBlock {
    /// The first row's number among all that are viewed, from 0.
    std::int64_t firstRow = 0;
    RowBatch rows;
    Buffer<std::int64_t> positions;
    Buffer<bool> badMarks;

    std::int64_t endRow() const { return firstRow + static_cast<std::int64_t>(rows.size()); }

    // These take a row's number among all that are viewed.
    std::size_t offsetOf(std::int64_t row) const { return static_cast<std::size_t>(row - firstRow); }
    /// In the table's own order, from 0.
    std::int64_t position(std::int64_t row) const { return positions[offsetOf(row)]; }
    std::int64_t line(std::int64_t row) const { return rows.line(offsetOf(row)); }
    bool isBad(std::int64_t row) const { return badMarks[offsetOf(row)]; }
    QString cell(std::int64_t row, std::size_t field) const { return rows.cellString(offsetOf(row), field); }

    /// For rows that are viewed in the table's order: adds the batch's rows and bad rows in the order of their lines.
    void append(const RowBatch& batch);
    /// Empties it for the rows from `row` on.
    void restartAt(std::int64_t row);
};

/// Calls `good` with the number of each row of the batch, and `bad` with each of its bad rows.
template <typename Good, typename Bad>
void visitInLineOrder(const RowBatch& batch, const Good& good, const Bad& bad) {
    std::size_t next = 0;
    for (const BadRow& badRow : batch.findings.badRows) {
        while (next < batch.size() && batch.line(next) < badRow.reason.place.line)
            good(next++);
        bad(badRow);
    }
    while (next < batch.size())
        good(next++);
}

} // namespace interfile
