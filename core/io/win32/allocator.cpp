#include "core/io/allocator.h"

namespace interfile {

// Windows does so by itself, from a megabyte on.
void returnLargeBlocksAtOnce() {}

} // namespace interfile
