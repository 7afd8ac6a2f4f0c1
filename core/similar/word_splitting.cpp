#include "core/similar/word_splitting.h"

#include "core/sort/text_folding.h"
#include "core/table/row_text.h"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

namespace interfile::similar {
namespace {

bool standsAlone(UChar32 character) {
    const UScriptCode script = uscript_getScript(character, &Checked().status());
    return script == USCRIPT_HAN || script == USCRIPT_HANGUL || script == USCRIPT_HIRAGANA;
}

bool isApostrophe(UChar32 character) {
    return std::u32string_view(U"'`´‘’ʼʻ").find(static_cast<char32_t>(character)) != std::u32string_view::npos;
}

class Splitter {
public:
    /// Takes characters without case and accents.
    void add(UChar32 character) {
        if (character >= 'a' && character <= 'z')
            addLetter(static_cast<char>(character));
        else if (u_isdigit(character) != 0)
            wordOf(Word::Kind::Number) += static_cast<char>('0' + u_charDigitValue(character));
        else if (character == '&' || character == '+')
            addWhole({"and"});
        else if (isApostrophe(character))
            return;
        else if (character < 128 || isSymbol(character))
            isInWord_ = false;
        else
            addBeyondAscii(character);
    }

    Name words() && { return std::move(words_); }

private:
    void addLetter(char letter) {
        std::string& letters = wordOf(Word::Kind::Plain);
        // Müller, Mueller and Muller are one name.
        if (letters.size() > 2 && (letters.ends_with("ae") || letters.ends_with("oe") || letters.ends_with("ue")))
            letters.pop_back();
        letters += letter;
    }

    void addBeyondAscii(UChar32 character) {
        constexpr std::u32string_view special = U"æœıðþ";
        if (const std::size_t index = special.find(static_cast<char32_t>(character)); index != special.npos)
            addLetter(std::string_view("aoidt")[index]);
        else if (standsAlone(character))
            addWhole({{letterFor(character >> 14), letterFor(character >> 7), letterFor(character)}, Word::Kind::Sign});
        else
            wordOf(Word::Kind::Plain) += letterFor(character);
    }

    /// An alphabet lies within 128 code points, so its letters stay apart.
    static char letterFor(UChar32 character) { return static_cast<char>(0x80 | (character & 0x7f)); }

    void addWhole(Word word) {
        words_.push_back(std::move(word));
        isInWord_ = false;
    }

    std::string& wordOf(Word::Kind kind) {
        if (!std::exchange(isInWord_, true) || words_.back().kind != kind)
            words_.push_back({.kind = kind});
        return words_.back().letters;
    }

    Name words_;
    bool isInWord_ = false;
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

std::string withoutThousandsMarks(std::string_view text) {
    const auto hasDigitAt = [text](std::size_t at) { return at < text.size() && isDigit(text[at]); };
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != ',' || !hasDigitAt(at - 1) || !hasDigitAt(at + 1) || !hasDigitAt(at + 2) ||
            !hasDigitAt(at + 3) || hasDigitAt(at + 4))
            plain += text[at];
    }
    return plain;
}

} // namespace

Name splitIntoWords(std::string_view written) {
    const std::string text = withoutThousandsMarks(written);
    Splitter splitter;
    if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; })) {
        for (const char byte : text)
            splitter.add(byte >= 'A' && byte <= 'Z' ? byte | 32 : byte);
    } else {
        const icu::UnicodeString form =
            folded(icu::UnicodeString::fromUTF8(text),
                   {.ignoreCase = true, .ignoreAccents = true, .ignoreWidth = true, .ignoreKana = true});
        for (std::int32_t at = 0; at < form.length(); at = form.moveIndex32(at, 1))
            splitter.add(form.char32At(at));
    }
    return withInitialsJoined(std::move(splitter).words());
}

} // namespace interfile::similar
