#include "core/io/descriptor.h"

#include "core/base/limits.h"

#include <thread>

namespace interfile {

void discard(Descriptor file, std::int64_t size) noexcept {
    if (std::cmp_less(size, 32 * mebibyte))
        return;
    try {
        std::thread([closed = std::move(file)] {}).detach();
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): with no thread to be had, it was closed here.
    }
}

} // namespace interfile
