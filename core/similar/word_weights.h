#pragma once

#include "core/similar/name_list.h"

namespace interfile::similar {

/// `names` in their order, with what all of them say of each word. It takes two passes over them.
NameList withWeights(const NameList& names, const Context& context);

} // namespace interfile::similar
