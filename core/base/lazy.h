#pragma once

#include <mutex>
#include <optional>

namespace interfile {

/// A value that is made when it is first asked for. Threads may share it. If making it throws, the next call tries
/// again.
template <typename T>
class Lazy {
public:
    template <typename Make>
    const T& get(const Make& make) const {
        const std::scoped_lock lock(mutex_);
        if (!value_)
            value_ = make();
        return *value_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::optional<T> value_;
};

} // namespace interfile
