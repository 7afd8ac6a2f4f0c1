#pragma once

#include "core/table/row_batch.h"

namespace interfile {

/// `text` is one row with the batch's fields, and lies in another Buffer.
inline void addRowText(RowBatch& batch, std::string_view text, std::int64_t line) {
    while (!text.empty())
        batch.addStoredCell(takeStoredCell(text));
    batch.endRow(line);
}

} // namespace interfile
