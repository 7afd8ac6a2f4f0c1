#pragma once

#include "core/review/review.h"

namespace interfile {

/// Of a reconciliation that has kept its lists, and whose `result` has all its fields. Throws Failure or Cancelled.
Review reviewOf(Summary summary, const Table& result, const Context& context);

} // namespace interfile
