#include "core/io/huge_pages.h"

namespace interfile {

// Windows gives large pages only to users whom an administrator has granted the right.
void preferHugePages(void* /*memory*/, std::size_t /*bytes*/) {}

} // namespace interfile
