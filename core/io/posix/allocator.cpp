#include "core/io/allocator.h"
#include "core/base/limits.h"

#include <cstdlib>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace interfile {

void returnLargeBlocksAtOnce() {
#ifdef __GLIBC__
    // Batches are smaller, and so still come and go without a call to the system.
    constexpr int largeBlock = 2 * mebibyte;
    ::mallopt(M_MMAP_THRESHOLD, largeBlock);
    ::mallopt(M_TRIM_THRESHOLD, 2 * largeBlock);
#endif
}

} // namespace interfile
