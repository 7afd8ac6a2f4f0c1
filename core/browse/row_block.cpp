#include "core/browse/row_block.h"

namespace interfile {

void RowBlock::append(const RowBatch& batch) {
    const auto markLast = [this](bool isBad) {
        positions.push(endRow() - 1);
        badMarks.push(isBad);
    };
    visitInLineOrder(
        batch,
        [&](std::size_t row) {
            rows.addRow(batch, row);
            markLast(false);
        },
        [&](const BadRow& bad) {
            rows.addCell(bad.text);
            rows.endRow(bad.reason.place.line);
            markLast(true);
        });
}

void RowBlock::restartAt(std::int64_t row) {
    firstRow = row;
    rows.reset(rows.fieldCount(), rows.origin());
    positions.clear();
    badMarks.clear();
}

} // namespace interfile
