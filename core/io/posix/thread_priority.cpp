#include "core/io/thread_priority.h"

#include <sys/resource.h>
#include <unistd.h>

namespace interfile {

void giveWayToMainThread() {
    // A third of the main thread's share. On Linux each thread has a priority of its own, and 0 names the caller.
    constexpr int moreNiceness = 5;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, static_cast<id_t>(getpid())) + moreNiceness);
}

} // namespace interfile
