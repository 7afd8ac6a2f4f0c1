#include "core/similar/word_likeness.h"

#include <array>
#include <bit>
#include <numeric>

namespace interfile::similar {
namespace {

std::uint64_t setOfLetters(std::string_view word) {
    std::uint64_t set = 0;
    for (const char letter : word)
        set |= std::uint64_t{1} << (letter & 63);
    return set;
}

/// Letters added, dropped, replaced, or swapped with their neighbour. Anything above `most` may stand for more.
std::size_t mistakesBetween(std::string_view one, std::string_view other, std::size_t most) {
    if (static_cast<std::size_t>(std::popcount(setOfLetters(one) ^ setOfLetters(other))) > 2 * most)
        return most + 1;
    std::array<std::array<std::uint8_t, mostLetters + 1>, 3> rows; // NOLINT(*-member-init): filled before it is read
    std::iota(rows[0].begin(), rows[0].begin() + other.size() + 1, std::uint8_t{0});
    for (std::size_t down = 1; down <= one.size(); ++down) {
        auto& row = rows[down % 3];
        const auto& above = rows[(down - 1) % 3];
        std::size_t least = row[0] = static_cast<std::uint8_t>(down);
        for (std::size_t along = 1; along <= other.size(); ++along) {
            int cost = std::min(
                {above[along] + 1, row[along - 1] + 1, above[along - 1] + (one[down - 1] == other[along - 1] ? 0 : 1)});
            if (down > 1 && along > 1 && one[down - 1] == other[along - 2] && one[down - 2] == other[along - 1])
                cost = std::min(cost, rows[(down - 2) % 3][along - 2] + 1);
            least = std::min<std::size_t>(least, row[along] = static_cast<std::uint8_t>(cost));
        }
        if (least > most)
            return least;
    }
    return rows[one.size() % 3][other.size()];
}

float asMistyped(std::string_view shorter, std::string_view longer) {
    const std::size_t most = longer.size() < 4 ? 0 : longer.size() * 2 / 5;
    if (longer.size() - shorter.size() > most)
        return 0;
    const std::size_t mistakes = mistakesBetween(shorter, longer, most);
    return mistakes > most ? 0 : 1 - 1.5F * static_cast<float>(mistakes) / static_cast<float>(longer.size());
}

/// "J" for "John", "Constr" for "Construction", "Pckgng" for "Packaging".
float asShortened(std::string_view shorter, std::string_view longer) {
    if (shorter.front() != longer.front())
        return 0;
    if (longer.starts_with(shorter))
        return shorter.size() < 3 ? 0.5F : 0.75F;
    std::size_t at = 0;
    for (const char letter : shorter.substr(1)) {
        at = longer.find(letter, at + 1);
        if (at == std::string_view::npos || std::strchr("aeiou", letter) != nullptr)
            return 0;
    }
    return shorter.size() < 3 ? 0 : 0.7F;
}

} // namespace

float likenessOfWords(const Word& one, const Word& other) {
    using enum Word::Kind;
    const auto [plainer, rest] = std::minmax(one.kind, other.kind);
    if (plainer != Plain || (rest != Plain && rest != Division))
        return 0;
    std::string_view shorter = one.letters;
    std::string_view longer = other.letters;
    if (shorter.size() > longer.size())
        std::swap(shorter, longer);
    // Where the secondary has both, they are two words, like "North" and "Forth".
    const float trust = one.isKnown && other.isKnown ? 0.8F : 1;
    return trust * std::max(asMistyped(shorter, longer), asShortened(shorter, longer));
}

} // namespace interfile::similar
