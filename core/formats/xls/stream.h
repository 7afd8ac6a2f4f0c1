#pragma once

#include "core/io/input_file.h"

#include <QtEndian>

namespace interfile::xls {

/// The number at `offset`, or 0 if `bytes` ends before it does.
template <typename T>
T littleEndianAt(std::string_view bytes, std::size_t offset) {
    return offset + sizeof(T) <= bytes.size() ? qFromLittleEndian<T>(&bytes[offset]) : T{};
}

/// Bytes that lie in pieces of a file.
class Stream {
public:
    void append(std::int64_t fileOffset, std::int64_t size);

    std::int64_t size() const { return size_; }
    /// Where in the file the byte at `offset` is. Here and below, what is asked for must lie in the stream.
    std::int64_t fileOffsetOf(std::int64_t offset) const;
    /// Returns false if the file ends too soon.
    bool read(const ReadableFile& file, std::int64_t offset, std::span<char> buffer) const;

private:
    struct Piece {
        std::int64_t start = 0;
        std::int64_t fileOffset = 0;
        std::int64_t end = 0;
    };

    std::vector<Piece>::const_iterator pieceWith(std::int64_t offset) const;

    std::vector<Piece> pieces_;
    std::int64_t size_ = 0;
};

} // namespace interfile::xls
