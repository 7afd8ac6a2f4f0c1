#pragma once

#include "core/io/context.h"

#include <QThreadPool>

#include <functional>
#include <list>
#include <mutex>

namespace interfile {

/// In the order in which waiting work is started.
enum class Priority {
    Run,       ///< Writes files for the user.
    Awaited,   ///< Is brief, or keeps the user waiting: the rows in view, opening a table, a search.
    Pass,      ///< Reads a whole table for something that is on the screen.
    Foresight, ///< Finds out what a run would meet. It gives way to a run, and then starts again.
};

/// Runs all background work on one pool of threads. Each priority has its own share of them, so that no work waits for
/// that of a lower one. Any thread may call it.
class Scheduler {
public:
    struct Work {
        Priority priority = Priority::Awaited;
        std::function<void(const Context&)> act;
        /// Called on the same thread, after the last `act`.
        std::function<void()> ended = [] {};
        std::shared_ptr<Progress> progress = std::make_shared<Progress>();
        std::stop_source stop;
    };

    static Scheduler& instance();

    void submit(Work work);
    /// Returns when no work is left. For the end of `main`, after the last window has gone.
    void waitForAll() { pool_.waitForDone(); }

private:
    struct Entry {
        Work work;
        /// Stops the present attempt. Empty while the work waits.
        std::optional<std::stop_source> attempt;
    };
    using Entries = std::list<Entry>;

    Scheduler();
    void dispatch();
    void execute(Entries::iterator entry, std::stop_source& attempt);

    std::mutex mutex_;
    Entries entries_;
    /// Last, since its destructor waits for threads that use the others.
    QThreadPool pool_;
};

} // namespace interfile
