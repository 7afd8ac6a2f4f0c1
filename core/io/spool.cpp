#include "core/io/spool.h"

namespace interfile {

std::int64_t Spool::write(std::span<const std::span<const std::byte>> parts) {
    constexpr std::size_t smallBlock = 192 * kibibyte;
    const auto textOf = [](std::span<const std::byte> part) {
        return std::string_view(reinterpret_cast<const char*>(part.data()), part.size());
    };
    std::size_t size = 0;
    for (const auto part : parts)
        size += part.size();
    Bytes joined;
    if (size <= smallBlock) {
        joined.reserve(size);
        for (const auto part : parts)
            joined.append(textOf(part));
    }

    const std::scoped_lock lock(appending_);
    if (size <= smallBlock) {
        file_->write(viewOf(joined));
        largestSmallBlock_ = std::max(largestSmallBlock_.load(), size);
    } else {
        for (const auto part : parts)
            file_->write(textOf(part));
    }
    return end_.fetch_add(static_cast<std::int64_t>(size));
}

Spool::Reading::Reading(const Spool& spool, std::int64_t offset) : file_(*spool.file_), offset_(offset) {
    ahead_.resize(std::min(spool.largestSmallBlock_.load(), static_cast<std::size_t>(spool.end() - offset)));
    readExactly(file_, offset, ahead_.span());
    unread_ = viewOf(ahead_);
}

void Spool::Reading::take(std::span<std::byte> bytes) {
    const std::span text(reinterpret_cast<char*>(bytes.data()), bytes.size());
    const std::size_t known = unread_.copy(text.data(), text.size());
    unread_.remove_prefix(known);
    if (known < text.size())
        readExactly(file_, offset_ + static_cast<std::int64_t>(known), text.subspan(known));
    offset_ += std::ssize(text);
}

} // namespace interfile
