#pragma once

#include "core/base/message.h"

namespace interfile {

/// How two tables' keys meet, counted exactly, whatever the operation. A blank key matches as the job says.
struct KeyCensus {
    /// Key options that would match more of the primary's rows.
    struct Hint {
        /// Each adds one option, or several that help only together, to one part of the key.
        std::vector<Fix> fixes;
        std::int64_t gain = 0;
    };

    struct RepeatedKey {
        /// The key's cells, for people.
        QString label;
        PerSide<std::int64_t> rows;

        /// To a join, beyond one for each primary row.
        std::int64_t rowsAdded() const { return rows.primary * std::max<std::int64_t>(rows.secondary - 1, 0); }
    };

    /// Rows whose key the other table has too, and the others.
    PerSide<std::int64_t> matched;
    PerSide<std::int64_t> unmatched;
    /// Whether a key that both tables have is on several rows of this side.
    PerSide<bool> repeats;
    /// By all repeated keys together, to a join.
    std::int64_t rowsAdded = 0;
    /// Up to ten, those that add the most rows first, and then those with the most rows.
    std::vector<RepeatedKey> mostRepeated;
    /// The greatest gain first.
    std::vector<Hint> hints;

    /// "one-to-one", "one-to-many", "many-to-one" or "many-to-many".
    QString relationship() const {
        if (repeats.primary)
            return repeats.secondary ? "many-to-many" : "many-to-one";
        return repeats.secondary ? "one-to-many" : "one-to-one";
    }
};

} // namespace interfile
