#include "core/formats/html/character_references.h"

#include "core/table/row_text.h"

#include <QStringDecoder>
#include <charconv>
#include <libxml/HTMLparser.h>

namespace interfile::html {
namespace {

/// As in browsers, the numbers of the second set of control characters are those of windows-1252.
QString characterOf(char32_t number) {
    if (number >= 0x80 && number < 0xa0)
        return QStringDecoder("windows-1252").decode(QByteArray(1, static_cast<char>(number)));
    const bool exists = number > 0 && number <= QChar::LastValidCodePoint && !QChar::isSurrogate(number);
    return exists ? QStringView(QChar::fromUcs4(number)).toString() : QString(QChar::ReplacementCharacter);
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
    const auto numberOf = [](std::string_view entity) {
        const htmlEntityDesc* found = htmlEntityLookup(reinterpret_cast<const xmlChar*>(std::string(entity).c_str()));
        return found != nullptr ? found->value : 0;
    };
    // The oldest names do without their semicolon.
    const std::string_view letters = name.substr(0, name.find_first_of("0123456789"));
    if (isClosed && numberOf(name) != 0)
        text += characterOf(numberOf(name)).toStdString();
    else if (const char32_t number = numberOf(letters); number != 0 && number <= 0xff)
        text.append(characterOf(number).toStdString()).append(written.substr(1 + letters.size()));
    else
        text += written;
}

} // namespace interfile::html
