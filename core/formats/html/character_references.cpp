#include "core/formats/html/character_references.h"

#include "core/base/characters.h"

#include <QStringDecoder>
#include <charconv>

namespace interfile::html {
namespace {

/// As in browsers, the numbers of the second set of control characters are those of windows-1252.
QString characterOf(char32_t number) {
    if (number >= 0x80 && number < 0xa0)
        return QStringDecoder("windows-1252").decode(QByteArray(1, static_cast<char>(number)));
    const bool exists = number > 0 && number <= QChar::LastValidCodePoint && !QChar::isSurrogate(number);
    return exists ? QStringView(QChar::fromUcs4(number)).toString() : QString(QChar::ReplacementCharacter);
}

/// Empty if HTML has no such name. A name ends in a semicolon, which only the oldest may do without.
std::string_view charactersNamed(std::string_view name) {
    struct Named {
        std::string_view name;
        std::string_view characters;
    };
    static constexpr auto all = std::to_array<Named>({
#include <named_characters.inc>
    });
    const auto* found = std::ranges::lower_bound(all, name, {}, &Named::name);
    return found != all.end() && found->name == name ? found->characters : std::string_view();
}

} // namespace

void appendReference(std::string& text, std::string_view written) {
    const bool isClosed = written.ends_with(';');
    std::string_view name = written.substr(1, written.size() - (isClosed ? 2 : 1));
    if (consume(name, "#")) {
        const int base = consume(name, "x") || consume(name, "X") ? 16 : 10;
        std::uint32_t number = 0;
        const char* end = std::from_chars(name.data(), name.data() + name.size(), number, base).ptr;
        const auto digits = static_cast<std::size_t>(end - name.data());
        text += digits == 0 ? written : characterOf(number).toStdString();
        if (digits > 0 && digits < name.size())
            text.append(name.substr(digits)).append(isClosed ? ";" : "");
        return;
    }
    const std::string_view letters = name.substr(0, name.find_first_of("0123456789"));
    if (const std::string_view characters = charactersNamed(written.substr(1)); !characters.empty())
        text += characters;
    else if (const std::string_view beforeDigits = charactersNamed(letters); !beforeDigits.empty())
        text.append(beforeDigits).append(written.substr(1 + letters.size()));
    else
        text += written;
}

} // namespace interfile::html
