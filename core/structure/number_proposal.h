#pragma once

#include "core/structure/first_rows.h"
#include "core/structure/proposal.h"

namespace interfile {

/// For two fields of numbers whose decimal marks are not in doubt.
std::optional<Proposal> proposeForNumbers(const SampledPair& fields);

} // namespace interfile
