#pragma once

#include "core/combine/row_cells.h"
#include "core/combine/row_output.h"
#include "core/io/context.h"
#include "core/sort/keyed_batch.h"
#include "core/table/field.h"

namespace interfile {

/// The rows that are grouped have a cell for each of `amounts`, which is a number or blank, and then the key's cells.
struct GroupShape {
    Fields amounts;
    /// Where the table has those cells.
    Sources keyFields;
};

/// Writes one row for each key, in key order: the key's cells in its first row, the number of its rows, and its sums.
/// Returns how many rows those numbers count beyond the first of each key. Throws Failure or Cancelled.
std::int64_t writeGroups(KeyedSource& rows, const GroupShape& shape, RowOutput& output, const Context& context);

} // namespace interfile
