#include "core/base/wording.h"
#include "core/expression/kernels.h"
#include "core/expression/slice.h"

#include <limits>

namespace interfile::expression::kernels {
namespace {

constexpr std::string_view noBreakSpace = "\u00a0";
constexpr std::int64_t anyCount = std::numeric_limits<std::int64_t>::max();

/// Removes that many characters from the front of `text`, or all that it has, and returns them.
std::string_view takeCharacters(std::string_view& text, std::int64_t count) {
    std::size_t end = 0;
    while (end < text.size() && (!startsCharacter(text[end]) || count-- > 0))
        ++end;
    return std::exchange(text, text.substr(end)).substr(0, end);
}

/// Without its fraction. Empty if it is less than `least`.
std::optional<std::int64_t> countIn(Decimal number, std::int64_t least) {
    if (const auto whole = wholeNumber(number, least, anyCount)) [[likely]]
        return whole;
    if (std::is_lt(compare(number, {least})))
        return {};
    for (; number.scale > 0; --number.scale)
        number.units /= 10;
    return wholeNumber(number, least, anyCount).value_or(anyCount);
}

Fault appendPart(Bytes& out, std::string_view text, std::optional<std::int64_t> first,
                 std::optional<std::int64_t> count) {
    if (!first || !count)
        return first ? Fault::BadLength : Fault::BadStart;
    takeCharacters(text, *first - 1);
    out.append(takeCharacters(text, *count));
    return Fault::None;
}

Fault appendRepeated(Bytes& out, std::string_view character, std::size_t count) {
    if (count * character.size() > maxRowBytes)
        return Fault::TooLong;
    if (character.size() == 1)
        std::fill_n(out.extend(count), count, character.front());
    for (; character.size() > 1 && count > 0; --count)
        out.append(character);
    return Fault::None;
}

enum class End { Left, Right, Both };

void pad(Slice& slice, End end) {
    slice.forEachRow([end](Bytes& out, std::string_view text, Decimal length, std::string_view fill) {
        const auto width = wholeNumber(length, 0, maxRowBytes);
        if (!width || characterCount(fill) != 1)
            return width ? Fault::BadFill : Fault::BadLength;
        const std::size_t wanted = interfile::isBlank(text) ? 0 : static_cast<std::size_t>(*width);
        out.append(end == End::Right ? text : "");
        const Fault fault = appendRepeated(out, fill, wanted - std::min(wanted, characterCount(text)));
        out.append(end == End::Left ? text : "");
        return fault;
    });
}

std::size_t spaceBytesAt(End end, std::string_view text) {
    if (end == End::Left ? text.starts_with(noBreakSpace) : text.ends_with(noBreakSpace))
        return noBreakSpace.size();
    return !text.empty() && trimmed(text.substr(end == End::Left ? 0 : text.size() - 1, 1)).empty() ? 1 : 0;
}

void trim(Slice& slice, End end) {
    slice.forEachRow([end](std::string_view& rest, std::string_view text) {
        rest = text;
        while (const std::size_t space = end == End::Right ? 0 : spaceBytesAt(End::Left, rest))
            rest.remove_prefix(space);
        while (const std::size_t space = end == End::Left ? 0 : spaceBytesAt(End::Right, rest))
            rest.remove_suffix(space);
        return Fault::None;
    });
}

char asciiUpper(char character) {
    return character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
}

char asciiLower(char character) {
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

bool isInWord(char32_t character) {
    return QChar::isLetterOrNumber(character) || QChar::isMark(character) || character == '\'' || character == U'’';
}

QString withCapitals(const QString& text) {
    std::u32string characters = text.toLower().toStdU32String();
    bool afterWord = false;
    for (char32_t& character : characters) {
        if (!std::exchange(afterWord, isInWord(character)))
            character = QChar::toTitleCase(character);
    }
    return QString::fromStdU32String(characters);
}

/// `ascii` takes a character and the one before it; `unicode` takes a value that is not all ASCII.
template <typename Ascii, typename Unicode>
void changeCase(Slice& slice, Ascii ascii, Unicode unicode) {
    slice.forEachRow([=](Bytes& out, std::string_view text) {
        if (std::ranges::any_of(text, [](char byte) { return (byte & 0x80) != 0; })) {
            // The space keeps a leading U+FEFF from being taken for a byte-order mark.
            const std::string changed = unicode(toQString(' ' + std::string(text))).toStdString();
            out.append(std::string_view(changed).substr(1));
            return Fault::None;
        }
        char* next = out.extend(text.size());
        for (char before = ' '; const char character : text)
            *next++ = ascii(character, std::exchange(before, character));
        return Fault::None;
    });
}

void filterCharacters(Slice& slice, bool keepsListed) {
    slice.forEachRow([keepsListed](Bytes& out, std::string_view text, std::string_view listed) {
        while (!text.empty()) {
            const std::string_view character = takeCharacters(text, 1);
            if ((listed.find(character) != std::string_view::npos) == keepsListed)
                out.append(character);
        }
        return Fault::None;
    });
}

} // namespace

void join(Slice& slice) {
    slice.forEachRow([](Bytes& out, std::string_view left, std::string_view right) {
        if (left.size() + right.size() > maxRowBytes)
            return Fault::TooLong;
        out.append(left);
        out.append(right);
        return Fault::None;
    });
}

void substring(Slice& slice) {
    slice.forEachRow([](Bytes& out, std::string_view text, Decimal start, Decimal length) {
        return appendPart(out, text, wholeNumber(start, 1, anyCount), wholeNumber(length, 0, anyCount));
    });
}

void leftPart(Slice& slice) {
    slice.forEachRow(
        [](Bytes& out, std::string_view text, Decimal length) { return appendPart(out, text, 1, countIn(length, 0)); });
}

void rightPart(Slice& slice) {
    slice.forEachRow([](Bytes& out, std::string_view text, Decimal length) {
        const auto count = countIn(length, 0);
        const std::int64_t before = static_cast<std::int64_t>(characterCount(text)) - count.value_or(0);
        return appendPart(out, text, std::max<std::int64_t>(before, 0) + 1, count);
    });
}

void middlePart(Slice& slice) {
    slice.forEachRow([](Bytes& out, std::string_view text, Decimal start, Decimal length) {
        return appendPart(out, text, countIn(start, 1), countIn(length, 0));
    });
}

void blanks(Slice& slice) {
    slice.forEachRow([](Bytes& out, Decimal length) {
        const auto count = wholeNumber(length, 0, maxRowBytes);
        return count ? appendRepeated(out, " ", static_cast<std::size_t>(*count)) : Fault::BadLength;
    });
}

void length(Slice& slice) {
    slice.forEachRow([](Decimal& count, std::string_view text) {
        count = {static_cast<Int128>(characterCount(text))};
        return Fault::None;
    });
}

void padLeft(Slice& slice) {
    pad(slice, End::Left);
}

void padRight(Slice& slice) {
    pad(slice, End::Right);
}

void trimBoth(Slice& slice) {
    trim(slice, End::Both);
}

void trimLeft(Slice& slice) {
    trim(slice, End::Left);
}

void trimRight(Slice& slice) {
    trim(slice, End::Right);
}

void upper(Slice& slice) {
    changeCase(
        slice, [](char one, char /*before*/) { return asciiUpper(one); },
        [](const QString& text) { return text.toUpper(); });
}

void lower(Slice& slice) {
    changeCase(
        slice, [](char one, char /*before*/) { return asciiLower(one); },
        [](const QString& text) { return text.toLower(); });
}

void proper(Slice& slice) {
    const auto ascii = [](char one, char before) {
        return isInWord(static_cast<char32_t>(before)) ? asciiLower(one) : asciiUpper(one);
    };
    changeCase(slice, ascii, withCapitals);
}

void include(Slice& slice) {
    filterCharacters(slice, true);
}

void exclude(Slice& slice) {
    filterCharacters(slice, false);
}

void replace(Slice& slice) {
    slice.forEachRow([](Bytes& out, std::string_view text, std::string_view old, std::string_view replacement) {
        const std::size_t start = out.size();
        for (std::size_t at = text.find(old); !old.empty() && at != std::string_view::npos; at = text.find(old)) {
            if (out.size() - start + at + replacement.size() > maxRowBytes)
                return Fault::TooLong;
            out.append(text.substr(0, at));
            out.append(replacement);
            text.remove_prefix(at + old.size());
        }
        out.append(text);
        return Fault::None;
    });
}

void replaceInstance(Slice& slice) {
    slice.forEachRow(
        [](Bytes& out, std::string_view text, std::string_view old, std::string_view replacement, Decimal instance) {
            const auto wanted = countIn(instance, 1);
            if (!wanted)
                return Fault::BadInstance;
            std::size_t at = old.empty() ? std::string_view::npos : text.find(old);
            for (std::int64_t found = 1; found < *wanted && at != std::string_view::npos; ++found)
                at = text.find(old, at + old.size());
            out.append(text.substr(0, at));
            if (at != std::string_view::npos) {
                out.append(replacement);
                out.append(text.substr(at + old.size()));
            }
            return Fault::None;
        });
}

} // namespace interfile::expression::kernels
