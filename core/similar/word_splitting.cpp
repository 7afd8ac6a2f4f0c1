#include "core/similar/word_splitting.h"

#include "core/sort/text_folding.h"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

namespace interfile::similar {
namespace {

/// Without case and accents.
std::u32string charactersOf(std::string_view text) {
    std::u32string characters;
    if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; })) {
        for (const char byte : text)
            characters += static_cast<char32_t>(byte >= 'A' && byte <= 'Z' ? byte | 32 : byte);
        return characters;
    }
    const icu::UnicodeString form =
        folded(icu::UnicodeString::fromUTF8(text),
               {.ignoreCase = true, .ignoreAccents = true, .ignoreWidth = true, .ignoreKana = true});
    for (std::int32_t at = 0; at < form.length(); at = form.moveIndex32(at, 1))
        characters += static_cast<char32_t>(form.char32At(at));
    return characters;
}

bool isAmong(UChar32 character, std::u32string_view characters) {
    return characters.find(static_cast<char32_t>(character)) != std::u32string_view::npos;
}

bool isSign(UChar32 character) {
    const UScriptCode script = character < 128 ? USCRIPT_LATIN : uscript_getScript(character, &Checked().status());
    return script == USCRIPT_HAN || script == USCRIPT_HANGUL || script == USCRIPT_HIRAGANA;
}

bool isLetter(UChar32 character) {
    if (character < 128)
        return character >= 'a' && character <= 'z';
    return !isSymbol(character) && u_isdigit(character) == 0 && !isSign(character);
}

/// An alphabet lies within 128 code points, so its letters stay apart.
char byteFor(UChar32 character) {
    return static_cast<char>(0x80 | (character & 0x7f));
}

char letterFor(UChar32 character) {
    if (character < 128)
        return static_cast<char>(character);
    const std::size_t index = std::u32string_view(U"æœıðþ").find(static_cast<char32_t>(character));
    return index == std::u32string_view::npos ? byteFor(character) : std::string_view("aoidt")[index];
}

class Splitter {
public:
    explicit Splitter(std::string_view text) : text_(charactersOf(text)) {}

    Name words() && {
        Name words;
        while (at_ < text_.size()) {
            if (startsNumber())
                words.push_back(takeNumber());
            else if (isLetter(peek()))
                words.push_back(takeLetters());
            else if (std::optional<Word> word = takeOther())
                words.push_back(std::move(*word));
        }
        return words;
    }

private:
    /// A space, outside the text.
    UChar32 peek(int ahead = 0) const {
        const std::size_t place = at_ + static_cast<std::size_t>(ahead);
        return place < text_.size() ? static_cast<UChar32>(text_[place]) : ' ';
    }
    bool hasDigit(int ahead = 0) const { return u_isdigit(peek(ahead)) != 0; }
    bool startsNumber() const { return hasDigit() || (isAmong(peek(), U"-.") && peek(-1) == ' ' && hasDigit(1)); }

    /// With the marks that are part of its value, as in "-20", "2.5" and "1/2", and without leading zeros.
    Word takeNumber() {
        std::string digits;
        const bool isNegative = peek() == '-';
        at_ += isNegative ? 1 : 0;
        for (; hasDigit() || (isAmong(peek(), U".,/") && hasDigit(1)); ++at_) {
            const bool marksThousands = peek() == ',' && hasDigit(2) && hasDigit(3) && !hasDigit(4);
            if (hasDigit())
                digits += static_cast<char>('0' + u_charDigitValue(peek()));
            else if (!marksThousands)
                digits += peek() == '/' ? '/' : '.';
        }
        digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
        return {(isNegative ? "-" : "") + digits, Word::Kind::Number};
    }

    Word takeLetters() {
        Word word;
        std::string& letters = word.letters;
        for (; isLetter(peek()) || isAmong(peek(), U"'`´‘’"); ++at_) {
            if (!isLetter(peek()))
                continue;
            // Müller, Mueller and Muller are one name.
            if (letters.size() > 2 && (letters.ends_with("ae") || letters.ends_with("oe") || letters.ends_with("ue")))
                letters.pop_back();
            letters += letterFor(peek());
        }
        word.hasPoint = peek() == '.';
        return word;
    }

    std::optional<Word> takeOther() {
        const UChar32 character = peek();
        // "S24+" is not "S24".
        const bool endsWord = peek(-1) != ' ' && !isLetter(peek(1));
        ++at_;
        if (character == '+' && endsWord)
            return Word{"plus"};
        if (character == '&' || character == '+')
            return Word{"and"};
        if (isSign(character))
            return Word{{byteFor(character >> 14), byteFor(character >> 7), byteFor(character)}, Word::Kind::Sign};
        return std::nullopt;
    }

    std::u32string text_;
    std::size_t at_ = 0;
};

Name withInitialsJoined(Name words) {
    Name joined;
    bool followsInitial = false;
    for (Word& word : words) {
        const bool isInitial = word.kind == Word::Kind::Plain && word.letters.size() == 1;
        if (std::exchange(followsInitial, isInitial) && isInitial)
            joined.back().letters += word.letters;
        else
            joined.push_back(std::move(word));
    }
    return joined;
}

} // namespace

Name splitIntoWords(std::string_view text) {
    return withInitialsJoined(Splitter(text).words());
}

} // namespace interfile::similar
