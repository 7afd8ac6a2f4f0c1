#pragma once

#include "core/review/review.h"

namespace interfile {

/// Of a step that can match similar names. `found` is from its `tables`. The likely suggestions come first, and then
/// the most similar. Throws Failure or Cancelled.
Review reviewOfNames(const SimilarKeys& found, const Step& step, const PerSide<SharedTable>& tables,
                     const Context& context);

} // namespace interfile
