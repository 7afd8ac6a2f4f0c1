#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <string_view>
#include <utility>

namespace interfile {

/// Owns an open file, and repeats the calls that a signal or a short count interrupts. Where a call returns nothing or
/// false, SystemError::last() says why.
class Descriptor {
public:
    /// POSIX's descriptor or Windows' handle, of which only 32 bits count.
    explicit Descriptor(int number = -1) : number_(number) {}
    ~Descriptor();
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }

    int number() const { return number_; }
    bool isOpen() const { return number_ != -1; }

    /// Fills `buffer`, unless the file ends first.
    std::optional<std::size_t> readAt(std::int64_t offset, std::span<char> buffer) const;
    /// Waits for a stream's next bytes, and counts none at its end. Throws Cancelled.
    std::optional<std::size_t> readNext(std::span<char> buffer, const std::stop_token& stop) const;
    /// Appends.
    bool write(std::string_view bytes) const;

private:
    int number_;
};

/// Closes a file of `size` bytes that may have no name left. The system takes a tenth of a second and more to free each
/// half gigabyte of such a file, so a large one is closed on a thread of its own, and Cancel need not wait for it.
void discard(Descriptor file, std::int64_t size) noexcept;

} // namespace interfile
