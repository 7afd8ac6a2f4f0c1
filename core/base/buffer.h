#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

namespace interfile {

/// Bytes that may be read or written past the end of any Buffer, so that hot loops can move whole words and vectors.
inline constexpr std::size_t bufferSlack = 128;

/// A growable array that does not initialize what it adds, and keeps its memory when cleared.
template <typename T>
class Buffer {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    Buffer() = default;
    ~Buffer() = default;
    Buffer(const Buffer& other) { append(other.span()); }
    Buffer(Buffer&& other) noexcept { swap(other); }
    Buffer& operator=(Buffer other) noexcept {
        swap(other);
        return *this;
    }

    void swap(Buffer& other) noexcept {
        std::swap(items_, other.items_);
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
    }

    T* data() { return items_.get(); }
    const T* data() const { return items_.get(); }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    /// The bytes that it holds on to.
    std::size_t memory() const { return capacity_ * sizeof(T); }
    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    T& back() { return items_[size_ - 1]; }
    const T& back() const { return items_[size_ - 1]; }
    std::span<T> span() { return {data(), size_}; }
    std::span<const T> span() const { return {data(), size_}; }

    void clear() { size_ = 0; }

    [[gnu::always_inline]] void reserve(std::size_t count) {
        if (count > capacity_ || !items_) [[unlikely]]
            grow(count);
    }

    [[gnu::always_inline]] void resize(std::size_t count) {
        reserve(count);
        size_ = count;
    }

    /// Adds `count` items for the caller to fill, and returns the first.
    [[gnu::always_inline]] T* extend(std::size_t count) {
        resize(size_ + count);
        return data() + size_ - count;
    }

    [[gnu::always_inline]] void push(T item) { *extend(1) = item; }

    void append(std::span<const T> items) {
        if (!items.empty())
            std::memcpy(extend(items.size()), items.data(), items.size_bytes());
    }

private:
    [[gnu::noinline]] void grow(std::size_t count) {
        const std::size_t capacity = std::max(count, capacity_ * 2);
        auto items = std::make_unique_for_overwrite<T[]>(capacity + bufferSlack / sizeof(T));
        std::copy_n(data(), size_, items.get());
        items_ = std::move(items);
        capacity_ = capacity;
    }

    std::unique_ptr<T[]> items_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

using Bytes = Buffer<char>;

inline std::string_view viewOf(const Bytes& bytes) {
    return {bytes.data(), bytes.size()};
}

/// Copies text from one Buffer to another. Faster than `memcpy` for cells and rows, since it copies whole vectors and
/// lets the last one run into the slack.
[[gnu::always_inline]] inline void copyFromBuffer(char* to, std::string_view text) {
    constexpr std::size_t step = 32;
    for (std::size_t at = 0; at < text.size(); at += step)
        std::memcpy(to + at, text.data() + at, step);
}

/// Appends text that lies in another Buffer.
[[gnu::always_inline]] inline void appendFromBuffer(Bytes& to, std::string_view text) {
    copyFromBuffer(to.extend(text.size()), text);
}

/// Whether two texts that lie in Buffers are equal. Faster than `==` for cells and keys, since it calls nothing.
[[gnu::always_inline]] inline bool areEqualInBuffers(std::string_view one, std::string_view other) {
    static_assert(std::endian::native == std::endian::little);
    if (one.size() != other.size())
        return false;
    const auto differenceAt = [&](std::size_t at) {
        std::uint64_t left = 0;
        std::uint64_t right = 0;
        std::memcpy(&left, one.data() + at, sizeof left);
        std::memcpy(&right, other.data() + at, sizeof right);
        return left ^ right;
    };
    std::size_t at = 0;
    for (; at + 8 <= one.size(); at += 8) {
        if (differenceAt(at) != 0)
            return false;
    }
    return at == one.size() || differenceAt(at) << 8 * (at + 8 - one.size()) == 0;
}

} // namespace interfile
