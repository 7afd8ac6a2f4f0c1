#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <future>
#include <utility>

namespace interfile {

/// Has one of the threads that all work shares call `work`, as soon as one is free.
void startOnPool(std::function<void()> work);

/// Pieces of work that run side by side, and whose results are taken in the order in which they were started. A piece
/// that the pool has not begun is done by whoever takes its result, so pieces may start others and wait for them.
template <typename Result>
class OrderedWork {
public:
    /// With one thread, the pool is not used.
    explicit OrderedWork(std::size_t threads) : threads_(threads) {}
    OrderedWork(const OrderedWork&) = delete;
    OrderedWork& operator=(const OrderedWork&) = delete;

    /// Drops the pieces that have not begun, and waits for the others, so each should be short or watch for a stop.
    ~OrderedWork() {
        for (const auto& piece : pending_) {
            if (piece->isBegun.exchange(true))
                piece->result.wait();
        }
    }

    bool isEmpty() const { return pending_.empty(); }
    bool isFull() const { return pending_.size() >= threads_; }

    template <typename Work>
    void start(Work work) {
        pending_.push_back(std::make_shared<Piece>(std::packaged_task<Result()>(std::move(work))));
        if (threads_ > 1)
            startOnPool([piece = pending_.back()] { piece->runUnlessBegun(); });
    }

    /// Waits for the oldest piece, and throws what it threw.
    Result takeFirst() {
        const std::shared_ptr<Piece> first = std::move(pending_.front());
        pending_.pop_front();
        first->runUnlessBegun();
        return first->result.get();
    }

    /// Calls `take(number, work(number))` for each number below `count`, in their order. Nothing else may be pending.
    template <typename Work, typename Take>
    void runAll(std::size_t count, const Work& work, const Take& take) {
        for (std::size_t number = 0, started = 0; number < count; ++number) {
            for (; started < count && !isFull(); ++started)
                start([work, started] { return work(started); });
            take(number, takeFirst());
        }
    }

private:
    struct Piece {
        explicit Piece(std::packaged_task<Result()> task) : work(std::move(task)) {}

        void runUnlessBegun() {
            if (!isBegun.exchange(true))
                std::exchange(work, {})();
        }

        std::packaged_task<Result()> work;
        std::future<Result> result = work.get_future();
        std::atomic<bool> isBegun = false;
    };

    std::size_t threads_;
    std::deque<std::shared_ptr<Piece>> pending_;
};

} // namespace interfile
