#pragma once

#include "core/run/indexing.h"

namespace interfile {

/// For a table of one file, without stages.
Indexed buildIndex(const Table& table, const Key& key, const Context& context);

} // namespace interfile
