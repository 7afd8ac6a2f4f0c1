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
    // The oldest names do without their semicolon.
    const htmlEntityDesc* entity = htmlEntityLookup(reinterpret_cast<const xmlChar*>(std::string(name).c_str()));
    const bool isKnown = entity != nullptr && (isClosed || (entity->value <= 0xff && name != "apos"));
    text += isKnown ? characterOf(entity->value).toStdString() : written;
}

} // namespace interfile::html
