#pragma once

#include "core/base/buffer.h"
#include "core/io/context.h"

#include <array>
#include <mutex>

namespace interfile {

/// A temporary file of blocks, for the rows that do not fit in memory. A block is a few buffers. A small one is written
/// and read with one call each, and a large one without a copy. Any thread may append, and read what has been appended.
class Spool {
public:
    explicit Spool(const Context& context) : file_(context.createTemporary()) {}

    /// Where the next block will start.
    std::int64_t end() const { return end_; }

    /// Returns where the block starts.
    template <typename... T>
    std::int64_t append(const Buffer<T>&... buffers) {
        const std::array counts{buffers.size()...};
        return write(std::array{std::as_bytes(std::span<const std::size_t>(counts)), std::as_bytes(buffers.span())...});
    }

    /// Reads back the block that starts at `offset`, and returns the offset after it.
    template <typename... T>
    std::int64_t read(std::int64_t offset, Buffer<T>&... buffers) const {
        Reading block(*this, offset);
        std::array<std::size_t, sizeof...(T)> counts{};
        block.take(std::as_writable_bytes(std::span(counts)));
        auto count = counts.begin();
        ((buffers.clear(), buffers.resize(*count++), block.take(std::as_writable_bytes(buffers.span()))), ...);
        return block.offset();
    }

private:
    class Reading {
    public:
        Reading(const Spool& spool, std::int64_t offset);

        void take(std::span<std::byte> bytes);
        std::int64_t offset() const { return offset_; }

    private:
        const TemporaryFile& file_;
        std::int64_t offset_;
        Bytes ahead_;
        /// What is left of that.
        std::string_view unread_;
    };

    std::int64_t write(std::span<const std::span<const std::byte>> parts);

    std::unique_ptr<TemporaryFile> file_;
    std::mutex appending_;
    std::atomic<std::int64_t> end_ = 0;
    /// Blocks are alike in size, so to read this much wastes little, and gets all of any small one.
    std::atomic<std::size_t> largestSmallBlock_ = 0;
};

} // namespace interfile
