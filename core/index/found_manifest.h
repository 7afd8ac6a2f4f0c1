#pragma once

#include "core/formats/manifest.h"
#include "core/sort/key_part.h"
#include "core/table/table_reader.h"

namespace interfile {

/// A folder's manifest, as far as a key can use it.
struct FoundManifest {
    /// Empty unless it describes the folder as it is, on a part of the key.
    std::optional<Manifest> manifest;
    std::size_t part = 0;
    /// Why one that is there is of no use. A manifest on some other field gets no note.
    std::vector<Message> notes;
};

/// `folder` was opened from `spec`. Throws Failure or Cancelled.
FoundManifest findManifest(const TableSpec& spec, const Table& folder, const Key& key, const Context& context);

} // namespace interfile
