#include "core/formats/xls/stream.h"

namespace interfile::xls {

void Stream::append(std::int64_t fileOffset, std::int64_t size) {
    if (pieces_.empty() || pieces_.back().fileOffset + (size_ - pieces_.back().start) != fileOffset)
        pieces_.push_back({size_, fileOffset});
    pieces_.back().end = size_ += size;
}

std::int64_t Stream::fileOffsetOf(std::int64_t offset) const {
    const auto piece = pieceWith(offset);
    return piece->fileOffset + (offset - piece->start);
}

bool Stream::read(const ReadableFile& file, std::int64_t offset, std::span<char> buffer) const {
    for (auto piece = pieceWith(offset); !buffer.empty(); offset = piece++->end) {
        const std::size_t count = std::min(buffer.size(), static_cast<std::size_t>(piece->end - offset));
        if (file.readAt(piece->fileOffset + (offset - piece->start), buffer.first(count)) != count)
            return false;
        buffer = buffer.subspan(count);
    }
    return true;
}

std::vector<Stream::Piece>::const_iterator Stream::pieceWith(std::int64_t offset) const {
    return std::ranges::upper_bound(pieces_, offset, {}, &Piece::end);
}

} // namespace interfile::xls
