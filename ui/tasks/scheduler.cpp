#include "ui/tasks/scheduler.h"

#include "core/io/thread_priority.h"

#include <QThread>

#include <map>

namespace interfile {

namespace {

/// Beyond all shares, since work that has been stopped may still be waiting for a server or a disk.
constexpr int mostThreads = 256;

int shareOf(Priority priority) {
    constexpr int shareOfBriefWork = 16;
    return priority < Priority::Pass ? shareOfBriefWork : std::clamp(QThread::idealThreadCount(), 3, 8);
}

} // namespace

Scheduler::Scheduler() {
    pool_.setMaxThreadCount(mostThreads);
}

Scheduler& Scheduler::instance() {
    static Scheduler scheduler;
    return scheduler;
}

void Scheduler::submit(Work work) {
    const std::scoped_lock lock(mutex_);
    const auto priorityOf = [](const Entry& entry) { return entry.work.priority; };
    const auto place = std::ranges::upper_bound(entries_, work.priority, {}, priorityOf);
    entries_.insert(place, {std::move(work)});
    dispatch();
}

void Scheduler::dispatch() {
    const bool hasRun = !entries_.empty() && entries_.front().work.priority == Priority::Run;
    std::map<Priority, int> busy;
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
        const Priority priority = entry->work.priority;
        const bool isWanted = !entry->work.stop.stop_requested();
        const bool mustWait =
            isWanted && ((hasRun && priority == Priority::Foresight) || ++busy[priority] > shareOf(priority));
        if (mustWait && entry->attempt)
            entry->attempt->request_stop();
        else if (!mustWait && !entry->attempt)
            pool_.start([this, entry, attempt = entry->attempt.emplace()]() mutable { execute(entry, attempt); });
    }
}

void Scheduler::execute(Entries::iterator entry, std::stop_source& attempt) {
    giveWayToMainThread();
    const Work& work = entry->work;
    {
        const std::stop_callback passOn(work.stop.get_token(), [&] { attempt.request_stop(); });
        work.act({.stop = attempt.get_token(), .progress = work.progress});
    }
    // What the work holds is let go of outside the lock.
    Entries done;
    {
        const std::scoped_lock lock(mutex_);
        if (attempt.stop_requested() && !work.stop.stop_requested()) {
            work.progress->workDone = work.progress->workExpected = work.progress->rowsHandled = 0;
            entry->attempt.reset();
        } else {
            done.splice(done.end(), entries_, entry);
        }
        dispatch();
    }
    if (!done.empty())
        work.ended();
}

} // namespace interfile
