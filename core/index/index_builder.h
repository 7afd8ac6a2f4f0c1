#pragma once

#include "core/index/indexed.h"
#include "core/io/context.h"
#include "core/sort/key_encoder.h"

namespace interfile {

/// For a table of one file, without stages.
Indexed buildIndex(const Table& table, const Key& key, const Context& context);

} // namespace interfile
