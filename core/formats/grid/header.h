#pragma once

#include "core/formats/grid/top_row.h"
#include "core/table/table.h"

namespace interfile {

/// Gives `table` its fields, from the first of `rows` or, without a header, from their positions, and the questions
/// that those rows raise. Returns how many of them the header takes. Nameless columns at the end in which no row has a
/// value are left out. Throws a Failure for too many fields.
std::size_t readHeader(TopRows rows, const ReadOptions& options, TableInfo& table);

/// Asks if the last line that a saved job or a folder skips, in a file without a header, is like the first row.
void doubtSkippedLine(const TopRow& skipped, const TopRow& firstRow, TableInfo& table);

} // namespace interfile
