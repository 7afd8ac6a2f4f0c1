#pragma once

#include "core/formats/grid/top_row.h"

namespace interfile {

/// Notes on habits of other programs that show in a table's first rows. Interfile reads such cells as they stand, which
/// may not be what their writer meant.
std::vector<Message> habitNotes(std::span<const TopRow> rows, const Place& table);

} // namespace interfile
