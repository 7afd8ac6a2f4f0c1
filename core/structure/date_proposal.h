#pragma once

#include "core/structure/first_rows.h"
#include "core/structure/proposal.h"

namespace interfile {

/// For two fields of dates whose formats are not in doubt.
std::optional<Proposal> proposeForDates(const SampledPair& fields);

} // namespace interfile
