#pragma once

#include "core/review/hand_match.h"
#include "core/review/review.h"

namespace interfile {

/// Of a reconciliation that has kept its lists, and whose `result` has all its fields. Throws Failure or Cancelled.
Review reviewOf(Summary summary, const Table& result, const Context& context);

/// The decisions that take apart the matches of which `picked` are lines in the list of matches. `summary` is that of a
/// review. Throws Failure or Cancelled.
std::vector<Decision> rejectionsOf(const PickedRows& picked, const Summary& summary, const Context& context);

} // namespace interfile
