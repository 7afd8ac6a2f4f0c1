#pragma once

#include "core/base/buffer.h"

#include <cstdint>

namespace interfile {

/// Many short byte strings in one buffer. String `i` lies between `offsets[i]` and `offsets[i + 1]`.
struct StringColumn {
    Bytes bytes;
    Buffer<std::uint32_t> offsets;

    StringColumn() { clear(); }

    std::size_t size() const { return offsets.size() - 1; }
    std::size_t footprint() const { return bytes.size() + offsets.span().size_bytes(); }
    std::size_t memory() const { return bytes.memory() + offsets.memory(); }

    std::string_view operator[](std::size_t index) const {
        return {bytes.data() + offsets[index], offsets[index + 1] - offsets[index]};
    }

    void clear() {
        bytes.resize(0);
        offsets.clear();
        offsets.push(0);
    }

    /// Makes a string of the bytes that were appended since the last one.
    void endString() { offsets.push(static_cast<std::uint32_t>(bytes.size())); }

    /// `text` must lie in another Buffer.
    void add(std::string_view text) {
        appendFromBuffer(bytes, text);
        endString();
    }

    void addAll(const StringColumn& other) {
        const auto shift = static_cast<std::uint32_t>(bytes.size());
        bytes.append(other.bytes.span());
        std::ranges::transform(other.offsets.span().subspan(1), offsets.extend(other.size()),
                               [shift](std::uint32_t offset) { return offset + shift; });
    }
};

} // namespace interfile
