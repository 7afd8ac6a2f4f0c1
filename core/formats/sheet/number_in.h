#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace interfile {

/// Empty unless all of `text` is a number that `T` holds. A whole one may be in another `base` than ten.
template <typename T>
[[gnu::flatten]] inline std::optional<T> numberIn(std::string_view text, auto... base) {
    T value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

} // namespace interfile
