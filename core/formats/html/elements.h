#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace interfile::html {

constexpr bool isAmong(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

/// Whether a name in small letters is that of an element: one of HTML's, or one with a prefix or a hyphen. Programs
/// that do not escape their text also write `<REF 123>` and `<a@example.org>`, which are no tags.
bool isElement(std::string_view name);

} // namespace interfile::html
