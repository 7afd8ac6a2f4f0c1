#include "core/names/unasked_search.h"

#include "core/structure/first_rows.h"

namespace interfile {
namespace {

bool looksLikeName(std::string_view value) {
    const auto letters = std::ranges::count_if(
        value, [](char byte) { return (byte & 0x80) != 0 || ((byte | 32) >= 'a' && (byte | 32) <= 'z'); });
    return letters > 3 && letters > 2 * std::ranges::count_if(value, isDigit);
}

} // namespace

bool invitesSearch(const PerSide<SharedTable>& tables, const PerSide<Key>& keys, const Context& context) {
    constexpr std::int64_t mostRows = 2'000'000;
    return std::ranges::all_of(bothSides, [&](Side side) {
        const FirstRows first(*tables[side], context);
        const std::vector<std::string> values = first.sample(keys[side].back().position).values;
        const auto bytesPerRow =
            std::ssize(first.rows.storage.text) / std::max<std::int64_t>(std::ssize(first.rows), 1);
        return 2 * std::ranges::count_if(values, looksLikeName) > std::ssize(values) &&
               tables[side]->info.size <= mostRows * bytesPerRow;
    });
}

} // namespace interfile
