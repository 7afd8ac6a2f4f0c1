#pragma once

#include "core/base/source.h"
#include "core/base/string_column.h"

namespace interfile {

/// Rows of row text, each with its encoded key: all that sorting and combining need to know of a table.
struct KeyedBatch {
    StringColumn keys;
    StringColumn rows;

    std::size_t size() const { return rows.size(); }
    std::size_t footprint() const { return keys.footprint() + rows.footprint(); }
    std::size_t memory() const { return keys.memory() + rows.memory(); }

    void clear() {
        keys.clear();
        rows.clear();
    }

    /// Both must lie in other Buffers.
    void add(std::string_view key, std::string_view row) {
        keys.add(key);
        rows.add(row);
    }

    void addAll(const KeyedBatch& other) {
        keys.addAll(other.keys);
        rows.addAll(other.rows);
    }
};

using KeyedSource = Source<KeyedBatch>;

} // namespace interfile
