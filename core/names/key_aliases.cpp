#include "core/names/key_aliases.h"

namespace interfile {

void KeyAliases::add(std::string_view key, std::string_view alias) {
    record_.clear();
    record_.append(key);
    record_.append(alias);
    const std::int64_t place = records_.add(viewOf(record_));
    if (count_++ % stride == 0)
        index_.push_back({std::string(key), place});
}

std::optional<std::string_view> KeyAliases::Finder::aliasOf(std::string_view key) {
    const auto after = std::ranges::upper_bound(aliases_.index_, key, std::less(), &Entry::key);
    if (after == aliases_.index_.begin())
        return std::nullopt;
    const std::int64_t end = after == aliases_.index_.end() ? aliases_.records_.end() : after->place;
    for (std::int64_t place = std::prev(after)->place; place < end; place = records_.next()) {
        // No encoded key is the start of another.
        if (const std::string_view record = records_.at(place); record.starts_with(key))
            return record.substr(key.size());
    }
    return std::nullopt;
}

} // namespace interfile
