#pragma once

// What must be the same for a key to order rows now as it did when an index or a manifest was made.

#include "core/formats/proven_formats.h"
#include "core/io/sealed_file.h"
#include "core/sort/key_part.h"

namespace interfile {

/// A language's order changes from one release of ICU to another. Empty for a part without a collation.
QString collationVersionOf(const KeyOptions& options);

/// The first part that is read as a number or a date in a way that `formats` do not cover; null if there is none.
const KeyField* firstUnproven(const Key& key, const ProvenFormats& formats);

/// Says that the index or manifest at `path` is ignored, why, and what to do.
Message flawNote(const Place& table, const QString& path, Flaw flaw);

} // namespace interfile
