#pragma once

#include "core/combine/row_cells.h"
#include "core/table/table.h"

// How one of many gathered files comes to read as a file of the table that they make together.

namespace interfile {

/// A table of one file, with `fields`, which it has at `sources` or else leaves blank. The totals that it states are
/// named after these too.
SharedTable laidOut(const Table& file, const Fields& fields, const Sources& sources);

/// The file of such a table, with the table's stages and answers built in. Of its conversions, only the first
/// `sharedConversions` count the values that they change, since the other files do not have the rest.
std::shared_ptr<const TableFile> asOneFile(const SharedTable& table, std::size_t sharedConversions);

} // namespace interfile
