#pragma once

#include "core/structure/comparison.h"

namespace interfile {

/// The one question about all the fields of a merge that have no partner and no rule. Empty if there are none.
std::optional<Message> leftoverQuestion(const Comparison& comparison, const Fields& primary, const Fields& secondary);

} // namespace interfile
