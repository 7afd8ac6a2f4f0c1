#pragma once

#include "core/base/long_rows.h"

#include <array>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <utility>

namespace interfile {

/// A short queue from one thread to another. Batches are swapped in and out, so their memory goes round and round and
/// a steady run allocates nothing.
template <typename Batch>
class Handoff {
public:
    /// `batchBytes` is the usual size of a batch's text.
    explicit Handoff(std::size_t batchBytes) : batchBytes_(batchBytes) {}

    /// Waits for room, and leaves a used batch in `batch`. After an oversized one it also waits until that is used up.
    /// Once closed, returns false or throws the closing error.
    bool give(Batch& batch) {
        const bool travelsAlone = isOversized(batch, batchBytes_);
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return closed_ || given_ - taken_ < slots_.size(); });
        if (closed_)
            return end();
        exchange(batch, given_, lock);
        if (travelsAlone) [[unlikely]] {
            lock.lock();
            changed_.wait(lock, [this] { return closed_ || usedUp_ == given_; });
        }
        return true;
    }

    /// Waits for a batch. Once closed and drained, returns false or throws the closing error.
    bool take(Batch& batch) {
        dropIfOversized(batch, batchBytes_);
        std::unique_lock lock(mutex_);
        usedUp_ = taken_;
        if (usedUp_ == given_)
            changed_.notify_one();
        changed_.wait(lock, [this] { return closed_ || taken_ < given_; });
        if (taken_ == given_)
            return end();
        exchange(batch, taken_, lock);
        return true;
    }

    /// Either thread may close, and more than once.
    void close(const std::exception_ptr& error = nullptr) {
        const std::scoped_lock lock(mutex_);
        closed_ = true;
        if (error)
            error_ = error;
        changed_.notify_all();
    }

    void throwIfFailed() {
        const std::scoped_lock lock(mutex_);
        end();
    }

private:
    void exchange(Batch& batch, std::size_t& turn, std::unique_lock<std::mutex>& lock) {
        std::swap(batch, slots_[turn++ % slots_.size()]);
        lock.unlock();
        changed_.notify_one();
    }

    bool end() {
        if (error_)
            std::rethrow_exception(error_);
        return false;
    }

    std::size_t batchBytes_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::array<Batch, 4> slots_;
    std::size_t given_ = 0;
    std::size_t taken_ = 0;
    std::size_t usedUp_ = 0;
    bool closed_ = false;
    std::exception_ptr error_;
};

} // namespace interfile
