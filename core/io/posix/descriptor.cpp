#include "core/io/descriptor.h"

#include "core/base/failure.h"

#include <cerrno>
#include <poll.h>
#include <unistd.h>

namespace interfile {

Descriptor::~Descriptor() {
    if (isOpen())
        ::close(number_);
}

std::optional<std::size_t> Descriptor::readAt(std::int64_t offset, std::span<char> buffer) const {
    std::size_t filled = 0;
    while (filled < buffer.size()) {
        const ssize_t count =
            ::pread(number_, buffer.data() + filled, buffer.size() - filled, offset + static_cast<off_t>(filled));
        if (count == 0)
            break;
        if (count > 0)
            filled += static_cast<std::size_t>(count);
        else if (errno != EINTR)
            return std::nullopt;
    }
    return filled;
}

std::optional<std::size_t> Descriptor::readNext(std::span<char> buffer, const std::stop_token& stop) const {
    constexpr int millisecondsBetweenStopChecks = 50;
    for (pollfd waiting{.fd = number_, .events = POLLIN};;) {
        throwIfStopped(stop);
        if (::poll(&waiting, 1, millisecondsBetweenStopChecks) <= 0)
            continue;
        if (const ssize_t count = ::read(number_, buffer.data(), buffer.size()); count >= 0)
            return static_cast<std::size_t>(count);
        if (errno != EINTR && errno != EAGAIN)
            return std::nullopt;
    }
}

bool Descriptor::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = ::write(number_, bytes.data(), bytes.size());
        if (count >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(count));
        else if (errno != EINTR)
            return false;
    }
    return true;
}

} // namespace interfile
