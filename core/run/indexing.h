#pragma once

#include "core/index/indexed.h"
#include "core/io/context.h"
#include "core/job/job.h"

namespace interfile {

// Both work on one step's primary and key, in the context's resources. They write all or nothing, and throw Failure or
// Cancelled.

/// Writes an index beside a file, or checks that a folder is segmented and writes its manifest. Either replaces the
/// earlier one. The table is taken as it is read, without conversions or scope, and a bad row is refused.
Indexed indexTable(const Step& step, const Context& context);

/// Sorts the table into the folder that the job's output names, with a manifest on the key's first part. A file ends
/// with the value that brings it to `rowsPerSegment`.
Indexed segmentTable(const Job& job, std::int64_t rowsPerSegment, const Context& context);

} // namespace interfile
