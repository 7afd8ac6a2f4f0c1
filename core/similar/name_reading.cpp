#include "core/similar/name_reading.h"

#include "core/similar/vocabulary.h"
#include "core/similar/word_splitting.h"

#include <ranges>
#include <unordered_map>

namespace interfile::similar {
namespace {

using enum Word::Kind;

/// A spelling of one or more words, and the word that it stands for.
struct Phrase {
    Name words;
    Word meaning;
    bool mayLead = true;
};

/// By their first word, the longest first.
using Phrases = std::unordered_map<std::string, std::vector<Phrase>>;

void addPhrases(Phrases& phrases, std::string_view groups, Word::Kind kind, bool mayLead = true) {
    for (const QByteArray& group : QByteArrayView(groups).toByteArray().split(';')) {
        Word meaning{.kind = kind};
        for (const QByteArray& spelling : group.split(',')) {
            Name words = splitIntoWords(spelling.toStdString());
            if (words.empty())
                continue;
            for (const Word& word : meaning.letters.empty() ? words : Name())
                meaning.letters += word.letters;
            std::vector<Phrase>& rivals = phrases[words.front().letters];
            const auto shorter =
                std::ranges::find_if(rivals, [&](const Phrase& rival) { return rival.words.size() < words.size(); });
            rivals.insert(shorter, {std::move(words), meaning, mayLead});
        }
    }
}

const Phrase* phraseAt(std::span<const Word> words, bool isAtStart) {
    static const Phrases known = [] {
        Phrases phrases;
        addPhrases(phrases, vocabulary::legalForms, LegalForm, false);
        addPhrases(phrases, vocabulary::leadingLegalForms, LegalForm);
        addPhrases(phrases, vocabulary::abbreviations, Plain);
        addPhrases(phrases, vocabulary::divisions, Division);
        addPhrases(phrases, vocabulary::fillers, Filler, false);
        addPhrases(phrases, vocabulary::leadingFillers, Filler);
        addPhrases(phrases, vocabulary::numbers, Number);
        addPhrases(phrases, vocabulary::lettersAsNumbers, Number, false);
        return phrases;
    }();
    const auto found = known.find(words.front().letters);
    for (const Phrase& phrase : found == known.end() ? std::span<const Phrase>() : found->second) {
        const auto start = words.first(std::min(words.size(), phrase.words.size()));
        if ((phrase.mayLead || !isAtStart) &&
            std::ranges::equal(start, phrase.words, {}, &Word::letters, &Word::letters))
            return &phrase;
    }
    return nullptr;
}

/// The "nd" of "2nd".
bool endsOrdinal(const Word& word, const Name& before) {
    constexpr std::array endings{"st", "nd", "rd", "th"};
    return !before.empty() && before.back().kind == Number && std::ranges::count(endings, word.letters) > 0;
}

} // namespace

Name nameIn(std::string_view text) {
    constexpr std::size_t mostBytes = 4 * mostLetters;
    const Name words = text.size() > mostBytes ? Name() : splitIntoWords(text);
    Name name;
    for (std::span<const Word> rest = words; !rest.empty();) {
        if (endsOrdinal(rest.front(), name)) {
            rest = rest.subspan(1);
            continue;
        }
        const Phrase* phrase = phraseAt(rest, std::ranges::none_of(name, &Word::tells));
        name.push_back(phrase != nullptr ? phrase->meaning : rest.front());
        rest = rest.subspan(phrase != nullptr ? phrase->words.size() : 1);
    }
    // "The The" is a name too.
    if (std::ranges::none_of(name, &Word::tells)) {
        for (Word& word : name)
            word.kind = Plain;
    }
    std::size_t letters = 0;
    for (const Word& word : name)
        letters += word.letters.size();
    return name.size() > mostWords || letters > mostLetters ? Name() : name;
}

} // namespace interfile::similar
