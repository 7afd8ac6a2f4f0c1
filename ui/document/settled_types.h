#pragma once

#include "core/table/table.h"

namespace interfile {

/// `opened` with the types that all its rows show, or null if its first rows have shown the same. Throws Failure or
/// Cancelled.
SharedTable retypedByAllRows(const SharedTable& opened, const std::stop_token& stop);

} // namespace interfile
