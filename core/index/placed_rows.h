#pragma once

#include "core/index/index_file.h"

namespace interfile {

/// `table` with its rows in the index's key order. Its scope, conversions, bad rows and counts are those of file order.
/// A reader holds about `memory` bytes of rows, and the rest in a temporary file. Null where that is so little that
/// the rows would go to disk a few at a time, and sorting them is the faster way.
SharedTable inIndexOrder(const SharedTable& table, Index index, std::size_t memory, const Context& context);

} // namespace interfile
