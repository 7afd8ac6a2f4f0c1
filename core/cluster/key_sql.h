#pragma once

#include "core/cluster/cell_sql.h"
#include "core/sort/key_part.h"

namespace interfile::cluster {

/// One part of a key.
struct KeyForm {
    /// Equal for two cells if and only if the key encoder's bytes are, and empty for a blank. It is never NULL, since a
    /// cluster joins fast only by plain equality.
    QString text;
    /// Ascends as those bytes do, with NULL first.
    QString order;
};

KeyForm keyFormOf(const Value& cell, const KeyField& part);

} // namespace interfile::cluster
