#pragma once

// Single bytes and short stretches of UTF-8. Nothing here depends on a locale.

#include <QByteArrayView>

#include <algorithm>
#include <string_view>

namespace interfile {

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

constexpr bool isAsciiLetter(char character) {
    return (character | ' ') >= 'a' && (character | ' ') <= 'z';
}

/// Changes only the capitals of ASCII.
constexpr char asSmallLetter(char character) {
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

constexpr bool isBeyondAscii(char byte) {
    return (byte & 0x80) != 0;
}

/// Whether `byte` is the first of a character in UTF-8.
constexpr bool startsCharacter(char byte) {
    return (byte & 0xc0) != 0x80;
}

inline std::size_t characterCount(std::string_view utf8) {
    return static_cast<std::size_t>(std::ranges::count_if(utf8, startsCharacter));
}

inline bool isValidUtf8(std::string_view text) {
    return QByteArrayView(text).isValidUtf8();
}

/// `text` without the ASCII white space around it.
[[gnu::always_inline]] constexpr std::string_view trimmed(std::string_view text) {
    constexpr auto isSpace = [](char character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    };
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

/// Removes `prefix` from `text` if it is there.
constexpr bool consume(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix))
        return false;
    text.remove_prefix(prefix.size());
    return true;
}

} // namespace interfile
