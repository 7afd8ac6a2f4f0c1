#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

namespace interfile::expression {

struct TextHash : std::hash<std::string_view> {
    using is_transparent = void;
};

/// The texts that ONEOF lists. A blank among them is empty.
struct TextSet : std::unordered_set<std::string, TextHash, std::equal_to<>> {};

} // namespace interfile::expression
