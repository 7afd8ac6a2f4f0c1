#pragma once

#include "core/job/indexing/indexing.h"

namespace interfile {

/// Reads all of the folder, and writes its manifest on the primary field of `part`. Throws a Failure with the obstacles
/// if it is not segmented. The fields that are `known`, from the table that was split, settle what a segment leaves in
/// doubt.
Indexed buildManifest(const TableSpec& folder, const KeyPart& part, const Context& context, const Fields& known = {});

} // namespace interfile
