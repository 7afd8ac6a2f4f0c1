#pragma once

#include "core/io/spool.h"
#include "core/sort/keyed_batch.h"

#include <limits>

namespace interfile {

/// Keyed rows that are put aside block by block, in a spool that other piles may share, and read back in their order.
class RowPile {
public:
    /// Keeps its rows in memory, for `takeAll`, and is not closed.
    RowPile() = default;
    /// `spool` must outlive the pile and its readers.
    RowPile(Spool& spool, std::size_t blockBytes) : spool_(&spool), blockBytes_(blockBytes) {}

    /// A row's key and text are appended to these two, and then ended.
    Bytes& nextKey() { return block_.keys.bytes; }
    Bytes& nextRow() { return block_.rows.bytes; }
    void endRow() {
        block_.keys.endString();
        block_.rows.endString();
        // The processor does not foresee writes to so many piles.
        __builtin_prefetch(block_.keys.bytes.data() + block_.keys.bytes.size() + 64, 1);
        __builtin_prefetch(block_.rows.bytes.data() + block_.rows.bytes.size() + 64, 1);
        __builtin_prefetch(block_.rows.bytes.data() + block_.rows.bytes.size() + 128, 1);
        if (block_.footprint() >= blockBytes_) [[unlikely]]
            putAside();
    }

    /// After the last row.
    void close();
    std::int64_t bytes() const { return bytes_; }
    /// All rows in one batch, whether or not the pile is closed.
    KeyedBatch takeAll() &&;

    /// The pile must be closed, and outlive this.
    class Reader final : public KeyedSource {
    public:
        explicit Reader(const RowPile& pile) : spool_(pile.spool_), offsets_(pile.offsets_) {}

        bool read(KeyedBatch& block) override;

    private:
        const Spool* spool_;
        std::span<const std::int64_t> offsets_;
    };

private:
    void putAside();

    Spool* spool_ = nullptr;
    std::size_t blockBytes_ = std::numeric_limits<std::size_t>::max();
    KeyedBatch block_;
    std::vector<std::int64_t> offsets_;
    std::int64_t bytes_ = 0;
};

} // namespace interfile
