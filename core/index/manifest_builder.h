#pragma once

#include "core/index/indexed.h"
#include "core/io/context.h"
#include "core/sort/key_part.h"
#include "core/table/read_options.h"

namespace interfile {

/// Reads all of the folder, and writes its manifest on the primary field of `part`. Throws a Failure with the obstacles
/// if it is not segmented. Fields that are `known`, from the table that was split, are not guessed again.
Indexed buildManifest(const TableSpec& folder, const KeyPart& part, const Context& context, const Fields& known = {});

} // namespace interfile
