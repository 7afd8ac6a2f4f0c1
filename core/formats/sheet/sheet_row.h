#pragma once

#include "core/base/string_column.h"
#include "core/formats/sheet/column_sums.h"
#include "core/table/row_batch.h"
#include "core/table/row_text.h"

namespace interfile {

/// The cells of a row that are not empty.
struct SheetRow {
    std::int64_t line = 0;
    /// Ascending, from 0.
    std::vector<std::size_t> columns;
    StringColumn texts;
    /// For each cell, whether it is stored and shown as a number.
    std::vector<bool> areNumbers;
    /// The first, or the first that cannot be part of a running total.
    std::optional<ColumnSum> sum;
    bool isHidden = false;
    /// The first with a formula that no spreadsheet has yet worked out.
    std::optional<std::size_t> columnWithoutResult;
    /// Of the last row: why more may have been lost.
    std::optional<RowBatch::Oddity> abruptEnd;

    bool isBlank() const { return !columnWithoutResult && interfile::isBlank(viewOf(texts.bytes)); }
    /// Copies the line, the cells and the sum into the memory that this has.
    void assign(const SheetRow& other);
};

} // namespace interfile
