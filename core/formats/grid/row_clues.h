#pragma once

// What a row shows by itself, without the rows around it.

#include "core/formats/grid/total_label.h"
#include "core/table/row_batch.h"

namespace interfile {

bool hasNumber(const RowBatch& rows, std::size_t row);

bool hasDate(const RowBatch& rows, std::size_t row);

/// The strongest label among the row's cells.
TotalLabel totalLabelOf(const RowBatch& rows, std::size_t row);

/// Whether a row has a number, and words that would make it a total if that number were the sum of the rows above.
/// This looks at every cell.
bool hintsAtTotal(const RowBatch& rows, std::size_t row);

/// The count in a line such as `(2 rows affected)`.
std::optional<std::int64_t> statedRowCount(const RowBatch& rows, std::size_t row);

/// Those with text, trimmed. Files that were joined by a program keep their byte-order marks, which also hide a cell's
/// quotes, so both are taken out.
QStringList filledCells(QStringList cells);

} // namespace interfile
