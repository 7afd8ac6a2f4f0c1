#pragma once

namespace interfile {

/// Has the allocator give a large block back to the system as soon as it is freed. Otherwise it may keep some for each
/// thread, and the program would outgrow its budget. For the start of a program.
void returnLargeBlocksAtOnce();

} // namespace interfile
