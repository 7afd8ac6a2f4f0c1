#pragma once

#include "core/formats/grid/top_row.h"
#include "core/table/table.h"

namespace interfile {

/// How many of `rows` stand above the table: titles, export details and rules. Gives `table` those lines with their
/// note and, where another line may be the header, the question. Seeks none where `options` say how many to skip.
std::size_t passTitles(TopRows rows, const ReadOptions& options, TableInfo& table);

} // namespace interfile
