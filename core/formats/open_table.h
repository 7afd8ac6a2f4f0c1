#pragma once

#include "core/io/context.h"
#include "core/table/read_options.h"
#include "core/table/table.h"

namespace interfile {

/// Finds the table's layout and header, and guesses its types from the first rows. Throws Failure or Cancelled.
SharedTable openTable(const TableSpec& asked, Side side, const Context& context);

/// A workbook's visible sheets that hold more than white space, in its order. There are none for another table, or for
/// a stream, which can be read only once. Throws Failure or Cancelled.
QStringList sheetsWithCells(const TableSpec& spec, Side side, const Context& context);

/// Every file that reading the table would open.
QStringList inputPathsOf(const TableSpec& spec, FileSystem& files);

} // namespace interfile
