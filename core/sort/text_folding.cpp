#include "core/sort/text_folding.h"

#include "core/sort/invisible_marks.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

namespace interfile {
namespace {

template <typename Rewrite>
icu::UnicodeString rewritten(const icu::UnicodeString& text, Rewrite rewrite) {
    icu::UnicodeString result;
    for (std::int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1))
        rewrite(text.char32At(at), result);
    return result;
}

bool isWidthVariant(UChar32 character) {
    const std::int32_t type = u_getIntPropertyValue(character, UCHAR_DECOMPOSITION_TYPE);
    return type == U_DT_WIDE || type == U_DT_NARROW;
}

bool isAccent(UChar32 character) {
    // Marks in other blocks, such as Indic vowels and the voicing of kana, make a different letter.
    const UBlockCode block = ublock_getCode(character);
    return block == UBLOCK_COMBINING_DIACRITICAL_MARKS || block == UBLOCK_COMBINING_DIACRITICAL_MARKS_SUPPLEMENT ||
           block == UBLOCK_COMBINING_DIACRITICAL_MARKS_EXTENDED;
}

/// Unicode does not decompose letters with a stroke.
UChar32 withoutStroke(UChar32 character) {
    constexpr std::u32string_view stroked = U"ØøŁłĐđĦħ";
    const std::size_t index = stroked.find(static_cast<char32_t>(character));
    return index == std::u32string_view::npos ? character : std::string_view("OoLlDdHh")[index];
}

UChar32 asHiragana(UChar32 character) {
    const auto kana = static_cast<char32_t>(character);
    const bool isKatakana = (kana >= U'ァ' && kana <= U'ヶ') || kana == U'ヽ' || kana == U'ヾ';
    return isKatakana ? character - (u'ァ' - u'ぁ') : character;
}

bool isNoBreakSpace(UChar32 character) {
    return character == 0x00a0 || character == 0x2007 || character == 0x202f;
}

bool isInvisible(UChar32 character) {
    return std::ranges::binary_search(invisibleMarks, character, {}, [](char16_t mark) { return UChar32{mark}; });
}

const icu::Normalizer2& composition() {
    static const icu::Normalizer2* const composed = icu::Normalizer2::getNFCInstance(Checked().status());
    return *composed;
}

} // namespace

bool isSymbol(UChar32 character) {
    return (U_GET_GC_MASK(character) & (U_GC_P_MASK | U_GC_S_MASK | U_GC_Z_MASK)) != 0 ||
           u_isUWhiteSpace(character) != 0;
}

icu::UnicodeString folded(icu::UnicodeString form, const KeyOptions& options) {
    static const icu::Normalizer2* const decomposed = icu::Normalizer2::getNFDInstance(Checked().status());
    static const icu::Normalizer2* const compatible = icu::Normalizer2::getNFKDInstance(Checked().status());

    if (options.ignoreWidth) {
        form = rewritten(form, [](UChar32 character, icu::UnicodeString& out) {
            const icu::UnicodeString one(character);
            out += isWidthVariant(character) ? compatible->normalize(one, Checked().status()) : one;
        });
    }
    form = decomposed->normalize(form, Checked().status());
    if (options.ignoreCase)
        form.foldCase();
    form = rewritten(form, [&options](UChar32 character, icu::UnicodeString& out) {
        if (isInvisible(character) || (options.ignoreAccents && isAccent(character)) ||
            (options.ignoreSymbols && isSymbol(character)))
            return;
        character = options.ignoreAccents ? withoutStroke(character) : character;
        character = options.ignoreKana ? asHiragana(character) : character;
        out += isNoBreakSpace(character) ? UChar32{' '} : character;
    });
    return composition().normalize(form, Checked().status());
}

void trimWhiteSpace(icu::UnicodeString& text) {
    std::int32_t start = 0;
    std::int32_t end = text.length();
    while (start < end && u_isUWhiteSpace(text[start]) != 0)
        ++start;
    while (start < end && u_isUWhiteSpace(text[end - 1]) != 0)
        --end;
    text.retainBetween(start, end);
}

bool startsAnew(UChar32 character) {
    return composition().hasBoundaryBefore(character) != 0;
}

} // namespace interfile
