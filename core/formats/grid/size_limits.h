#pragma once

#include "core/base/failure.h"

namespace interfile {

/// Throws the Failure for a table with more fields than the limit.
void refuseTooManyFields(std::size_t count, const Place& place);

/// For a row of more than `maxRowBytes`.
Failure rowTooLong(const Place& place);

} // namespace interfile
