#pragma once

#include "core/names/name_decisions.h"

namespace interfile {

// A lone key's rows in two of a step's lists, as row text.

std::vector<Bytes> suggestionRowsOf(const LoneKey& lone);
/// Of one that has a match.
Bytes acceptedRowOf(const LoneKey& lone);

} // namespace interfile
