#include "core/similar/likeness.h"

#include "core/similar/word_likeness.h"

#include <bitset>

namespace interfile::similar {
namespace {

using enum Word::Kind;

bool isLoneLetter(const Word& word) {
    return word.kind == Plain && word.letters.size() == 1;
}

/// Pairs the words of two names, by the surest means first.
class Alignment {
public:
    Alignment(const Name& primary, const Name& secondary) : names_{primary, secondary} {}

    Likeness likeness() && {
        pairEqualWords();
        for (const Side side : bothSides) {
            for (std::size_t word = 0; word < names_[side].size(); ++word)
                pairWithRun(side, word);
        }
        pairSimilarWords();
        weighTheRest();
        return found_;
    }

private:
    bool isFree(Side side, std::size_t word) const { return word < names_[side].size() && !isPaired_[side][word]; }

    void credit(float weight, float likeness) {
        found_.shared += 2 * weight * likeness;
        found_.blurred += 2 * weight * (1 - likeness);
    }

    void pairEqualWords() {
        std::size_t last = 0;
        std::size_t lastOfCode = 0;
        for (std::size_t own = 0; own < names_.primary.size(); ++own) {
            const Word& word = names_.primary[own];
            for (std::size_t other = 0; other < names_.secondary.size() && isFree(Side::Primary, own); ++other) {
                if (!isFree(Side::Secondary, other) || word.letters != names_.secondary[other].letters)
                    continue;
                isPaired_.primary[own] = isPaired_.secondary[other] = true;
                found_.differsInTrifles |= other < std::exchange(last, other);
                // "A 1 B" is not "B 1 A".
                if (word.kind == Number || isLoneLetter(word))
                    found_.numbersDiffer |= other < std::exchange(lastOfCode, other);
                if (word.tells() || names_.secondary[other].tells()) {
                    credit(word.weight, 1);
                    rarestEqual_ = std::max(rarestEqual_, word.weight);
                }
            }
        }
    }

    /// "Northwind" with "North Wind", and "IBM" with "International Business Machines".
    void pairWithRun(Side side, std::size_t word) {
        const Side other = otherSide(side);
        const Word& whole = names_[side][word];
        // "15" is not "1.5".
        if (whole.kind == Number)
            return;
        for (std::size_t start = 0; start < names_[other].size() && isFree(side, word); ++start) {
            if (!isFree(other, start) || names_[other][start].letters.front() != whole.letters.front())
                continue;
            const std::size_t joined = endOfRun(whole.letters, other, start, false);
            const bool mayBeInitials = joined == 0 && whole.kind == Plain && whole.letters.size() > 1;
            const std::size_t end = mayBeInitials ? endOfRun(whole.letters, other, start, true) : joined;
            if (end == 0)
                continue;
            isPaired_[side][word] = true;
            for (std::size_t part = start; part < end; ++part)
                isPaired_[other][part] = true;
            credit(whole.weight, joined > 0 ? 1 : (whole.letters.size() > 2 ? 0.75F : 0.5F));
            found_.differsInTrifles = true;
        }
    }

    /// After the free words from `at` on that spell `letters`, whole or by their initials. 0 if they do not.
    std::size_t endOfRun(std::string_view letters, Side side, std::size_t at, bool byInitials) const {
        for (; !letters.empty() && isFree(side, at); ++at) {
            const Word& word = names_[side][at];
            const std::string_view part = std::string_view(word.letters).substr(0, byInitials ? 1 : mostLetters);
            if (letters.starts_with(part))
                letters.remove_prefix(part.size());
            else if (word.kind != Filler)
                return 0;
        }
        return letters.empty() ? at : 0;
    }

    void pairSimilarWords() {
        for (std::size_t own = 0; own < names_.primary.size(); ++own) {
            const Word& word = names_.primary[own];
            if (!isFree(Side::Primary, own))
                continue;
            WordLikeness best;
            const bool mayBeCutOff = own + 1 == names_.primary.size() && own >= 2;
            std::size_t partner = 0;
            for (std::size_t other = 0; other < names_.secondary.size(); ++other) {
                if (!isFree(Side::Secondary, other))
                    continue;
                const WordLikeness likeness = likenessOfWords(word, names_.secondary[other], mayBeCutOff);
                if (likeness.share > best.share)
                    std::tie(best, partner) = std::pair(likeness, other);
            }
            if (best.share == 0)
                continue;
            isPaired_.primary[own] = isPaired_.secondary[partner] = true;
            // A mistake makes any word rare.
            const std::uint8_t weight = std::min(word.weight, names_.secondary[partner].weight);
            credit(weight, best.share);
            const bool isDoubtful =
                best.trust < (weight <= rarestEqual_ ? WordLikeness::Trust::Beside : WordLikeness::Trust::Full);
            found_.hasDoubtfulWord |= isDoubtful;
            found_.doubtsGivenName |= isDoubtful && own == 0 && names_.primary.size() <= 2;
        }
    }

    /// The kinds of word that only one name has.
    struct Rest {
        bool number = false;
        bool code = false;
        bool otherLegalForm = false;
    };

    Rest weighRestOf(Side side) {
        Rest rest;
        bool isFirst = true;
        for (std::size_t index = 0; index < names_[side].size(); ++index) {
            const Word& word = names_[side][index];
            found_.hasLegalForm[side] |= word.kind == LegalForm;
            found_.startsOtherwise |= word.tells() && std::exchange(isFirst, false) && isFree(side, index);
            if (!isFree(side, index))
                continue;
            found_.own[side] += word.tells() ? static_cast<float>(word.weight) : 0;
            found_.differsInTrifles |= !word.tells();
            rest.number |= word.kind == Number || word.kind == Division;
            rest.code |= word.kind == Plain && word.letters.size() <= 3;
            rest.otherLegalForm |= word.kind == LegalForm && word.letters != "co";
        }
        return rest;
    }

    void weighTheRest() {
        const Rest one = weighRestOf(Side::Primary);
        const Rest other = weighRestOf(Side::Secondary);
        found_.numbersDiffer |= ((one.number || one.code) && (other.number || other.code));
        found_.lacksNumber = one.number != other.number;
        // "Co Ltd" is "Ltd", but "GmbH & Co KG" is not "GmbH".
        found_.legalFormsDiffer = found_.hasLegalForm.primary && found_.hasLegalForm.secondary &&
                                  (one.otherLegalForm || other.otherLegalForm);
    }

    PerSide<std::span<const Word>> names_;
    PerSide<std::bitset<mostWords>> isPaired_;
    std::uint8_t rarestEqual_ = 0;
    Likeness found_;
};

} // namespace

float Likeness::score() const {
    if (shared == 0)
        return 0;
    // A word that is added says less against a pair than one that is replaced.
    const auto [fewer, more] = std::minmax(own.primary, own.secondary);
    const float against = blurred + 1.7F * fewer + 0.6F * (more - fewer);
    return shared / (shared + against) * (numbersDiffer ? 0.8F : 1) * (legalFormsDiffer ? 0.9F : 1) *
           (differsInTrifles ? 0.98F : 1);
}

Likeness compare(const Name& primary, const Name& secondary) {
    return Alignment(primary, secondary).likeness();
}

} // namespace interfile::similar
