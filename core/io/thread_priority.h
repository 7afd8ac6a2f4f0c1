#pragma once

namespace interfile {

/// Makes the calling thread, and those that it starts, give way to the program's first thread when the cores are all
/// busy. Where the system does not allow that, nothing changes.
void giveWayToMainThread();

} // namespace interfile
