#include "core/io/huge_pages.h"
#include "core/base/limits.h"

#include <sys/mman.h>

namespace interfile {

void preferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = 2 * mebibyte;
    if (std::align(hugePage, hugePage, memory, bytes) != nullptr)
        ::madvise(memory, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}

} // namespace interfile
