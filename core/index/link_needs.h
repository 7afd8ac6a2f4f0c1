#pragma once

// What a link needs of its secondary, found in one pass over the primary's keys. It is always enough for the link's
// result and counts, and may be a little more: rows with blank keys are counted, and so are needed.

#include "core/formats/manifest.h"
#include "core/index/index_file.h"
#include "core/job/step.h"

namespace interfile {

/// For each of the manifest's segments, whether it must be read. The manifest is on the key's `part`.
std::vector<bool> segmentsNeeded(const Step& step, const Table& primary, const Key& key, std::size_t part,
                                 const Manifest& manifest, const Context& context);

/// The lines of the rows that must be read, ascending. Empty if they, or the primary's keys, are too many for a part of
/// the memory budget.
std::optional<std::vector<std::int64_t>> linesNeeded(const Step& step, const Table& primary, const Key& key,
                                                     const Index& index, const Context& context);

} // namespace interfile
