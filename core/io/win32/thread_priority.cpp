#include "core/io/thread_priority.h"

#include <windows.h>

namespace interfile {

// MinGW's threads start with the priority of the thread that makes them.
void giveWayToMainThread() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

} // namespace interfile
