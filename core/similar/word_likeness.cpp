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

using Trust = WordLikeness::Trust;

Trust trustInMistakes(std::string_view shorter, std::string_view longer, std::size_t mistakes) {
    if (shorter.front() != longer.front() || longer.size() < 5)
        return Trust::None;
    if (mistakes == 1 && std::ranges::is_permutation(shorter, longer))
        return Trust::Full;
    if (shorter.back() != longer.back())
        return mistakes == 1 && longer.starts_with(shorter) && longer.back() == 's' ? Trust::Beside : Trust::None;
    if (mistakes == 1)
        return shorter.size() < longer.size() && longer.size() > 8 ? Trust::Full : Trust::Beside;
    return mistakes == 2 && longer.size() > 10 ? Trust::Beside : Trust::None;
}

WordLikeness asMistyped(std::string_view shorter, std::string_view longer) {
    const std::size_t most = longer.size() < 4 ? 0 : longer.size() * 2 / 5;
    const std::size_t mistakes =
        longer.size() - shorter.size() > most ? most + 1 : mistakesBetween(shorter, longer, most);
    if (mistakes > most)
        return {};
    return {1 - 1.5F * static_cast<float>(mistakes) / static_cast<float>(longer.size()),
            trustInMistakes(shorter, longer, mistakes)};
}

/// "J" for "John", "Constr" for "Construction", "Pckgng" for "Packaging".
WordLikeness asShortened(std::string_view shorter, std::string_view longer, bool isMarkedAsShort) {
    if (shorter.front() != longer.front())
        return {};
    if (longer.starts_with(shorter) && shorter.size() < 3)
        return {0.5F};
    if (longer.starts_with(shorter))
        return {0.75F, isMarkedAsShort                      ? Trust::Full
                       : longer.size() - shorter.size() > 3 ? Trust::Beside
                                                            : Trust::None};
    std::size_t at = 0;
    for (const char letter : shorter.substr(1)) {
        at = longer.find(letter, at + 1);
        if (at == std::string_view::npos || std::strchr("aeiou", letter) != nullptr)
            return {};
    }
    return shorter.size() < 3 || longer.size() - shorter.size() < 2 ? WordLikeness()
                                                                    : WordLikeness{0.7F, Trust::Beside};
}

} // namespace

WordLikeness likenessOfWords(const Word& primary, const Word& secondary, bool mayBeCutOff) {
    using enum Word::Kind;
    const auto [plainer, other] = std::minmax(primary.kind, secondary.kind);
    if (plainer != Plain || (other != Plain && other != Division))
        return {};
    const bool isShorter = primary.letters.size() < secondary.letters.size();
    const Word& shorter = isShorter ? primary : secondary;
    const Word& longer = isShorter ? secondary : primary;
    const WordLikeness mistyped = asMistyped(shorter.letters, longer.letters);
    const WordLikeness shortened =
        asShortened(shorter.letters, longer.letters, shorter.hasPoint || (isShorter && mayBeCutOff));
    // Where the secondary has both, they are more likely two words, like "North" and "Forth".
    const float trust = primary.isKnown && secondary.isKnown ? 0.8F : 1;
    return {trust * std::max(mistyped.share, shortened.share), std::max(mistyped.trust, shortened.trust)};
}

} // namespace interfile::similar
