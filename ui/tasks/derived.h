#pragma once

#include "ui/tasks/task.h"

namespace interfile {

/// How far a piece of background work has got.
enum class WorkState { Idle, Running, Done, Failed };

/// What is known of one thing. Two are equal if they come from the same piece of work.
template <typename Value>
class Finding {
public:
    /// Nothing was asked.
    Finding() = default;
    explicit Finding(Outcome<Value>&& outcome) : outcome_(std::make_shared<const Outcome<Value>>(std::move(outcome))) {}
    static Finding pending(std::shared_ptr<const Progress> progress = {}) {
        Finding finding;
        finding.isPending_ = true;
        finding.progress_ = std::move(progress);
        return finding;
    }

    bool isPending() const { return isPending_; }
    /// Of the work that is awaited. Null before that has started, and once it has ended.
    const std::shared_ptr<const Progress>& progress() const { return progress_; }
    const Value* value() const { return std::get_if<Value>(outcome_.get()); }
    const Failure* failure() const { return std::get_if<Failure>(outcome_.get()); }
    WorkState state() const {
        using enum WorkState;
        return isPending_ ? Running : value() ? Done : failure() ? Failed : Idle;
    }

    bool operator==(const Finding&) const = default;

private:
    std::shared_ptr<const Outcome<Value>> outcome_;
    std::shared_ptr<const Progress> progress_;
    bool isPending_ = false;
};

/// A function whose values are worked out in the background and cached by their requests. A request holds all that its
/// value depends on, so a value is never stale: other inputs are another request, whose finding is pending at first.
///
/// The owner asks for all that it needs, sweeps away the rest, and asks again whenever a value has arrived.
template <typename Request, typename Value>
class Derived {
public:
    using Function = Value (*)(const Request&, const Context&);

    Derived(Priority priority, Function function, std::function<void()> arrived)
        : priority_(priority), function_(function), arrived_(std::move(arrived)) {}

    /// With `isInstant`, for a request that takes no reading, the value is worked out on this thread.
    Finding<Value> of(const Request& request, bool isInstant = false) {
        auto entry = std::ranges::find(entries_, request, &Entry::request);
        if (entry == entries_.end()) {
            entry = entries_.emplace(entry, request, priority_);
            if (isInstant) {
                entry->finding = Finding<Value>(attempt([&] { return function_(request, {}); }));
            } else {
                start(*entry, [](const Outcome<Value>&) { return true; });
                entry->finding = Finding<Value>::pending(entry->task.sharedProgress());
            }
        }
        entry->isWanted = true;
        return entry->finding;
    }

    /// Stops and forgets all that has not been asked for since the last sweep.
    void sweep() {
        entries_.remove_if([](Entry& entry) { return !std::exchange(entry.isWanted, false); });
    }

    /// For an owner that needs one value at most.
    Finding<Value> only(const std::optional<Request>& request) {
        const Finding<Value> finding = request ? of(*request) : Finding<Value>();
        sweep();
        return finding;
    }

    /// For a function that looks at the world: works out each value again, and replaces one that differs.
    void recheck() {
        for (Entry& entry : entries_) {
            if (const Value* known = entry.finding.value(); known && !entry.task.isRunning())
                start(entry,
                      [known](const Outcome<Value>& now) { return now.index() == 0 && std::get<0>(now) != *known; });
        }
    }

    void clear() { entries_.clear(); }

private:
    struct Entry {
        Entry(Request asked, Priority priority) : request(std::move(asked)), task(priority) {}

        Request request;
        Task task;
        Finding<Value> finding;
        bool isWanted = false;
    };

    template <typename Test>
    void start(Entry& entry, Test isNews) {
        entry.task.start(std::bind_front(function_, entry.request), [this, &entry, isNews](Outcome<Value>&& outcome) {
            if (!isNews(outcome))
                return;
            entry.finding = Finding<Value>(std::move(outcome));
            arrived_();
        });
    }

    Priority priority_;
    Function function_;
    std::function<void()> arrived_;
    std::list<Entry> entries_;
};

} // namespace interfile
