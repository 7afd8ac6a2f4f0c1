#include "core/io/encoding_trial.h"

#include <QObject>
#include <QRegularExpression>
#include <QStringDecoder>

#include <unicode/ucnv.h>

#include <algorithm>

namespace interfile {
namespace {

constexpr std::size_t bytesBefore = 40;
constexpr std::size_t bytesShown = 200;

/// Where to start showing `line`: at an even offset, so that UTF-16 stays in step.
std::size_t startOfInterest(std::string_view line) {
    const auto first = std::ranges::find_if(line, [](char byte) { return static_cast<signed char>(byte) <= 0; });
    const auto offset = first == line.end() ? 0 : static_cast<std::size_t>(first - line.begin());
    return (std::max(offset, bytesBefore) - bytesBefore) / 2 * 2;
}

std::optional<QString> decoded(std::string_view bytes, const QString& encoding) {
    // In EBCDIC, a line ends where ASCII has no line end.
    static const QRegularExpression laterLines(R"([\r\n\x{85}].*)", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression unprintable(R"([^\P{Cc}\t]|\p{Co})");
    // Almost any bytes are valid UTF-16, but a line of a table in it has zeros.
    if (encoding.startsWith("UTF-16") && bytes.find('\0') == std::string_view::npos)
        return std::nullopt;
    QStringDecoder decoder(qPrintable(encoding));
    QString text = decoder.decode(bytes);
    if (decoder.hasError() || !text.isValidUtf16() || text.remove(laterLines).isEmpty() || text.contains(unprintable))
        return std::nullopt;
    return text;
}

} // namespace

QString KnownEncoding::inWords() const {
    return script.isEmpty() ? name : QObject::tr("%1 (%2)").arg(script, name);
}

std::vector<KnownEncoding> commonEncodings() {
    return {
        {"UTF-8", QObject::tr("Unicode")},
        {"windows-1252", QObject::tr("Western European")},
        {"windows-1250", QObject::tr("Central European")},
        {"windows-1251", QObject::tr("Cyrillic")},
        {"ISO-8859-15", QObject::tr("Western European")},
        {"IBM850", QObject::tr("Western European, DOS")},
        {"macintosh", QObject::tr("Western European, Mac")},
        {"Shift_JIS", QObject::tr("Japanese")},
        {"GB18030", QObject::tr("Simplified Chinese")},
        {"Big5", QObject::tr("Traditional Chinese")},
        {"EUC-KR", QObject::tr("Korean")},
        {"windows-1257", QObject::tr("Baltic")},
        {"windows-1253", QObject::tr("Greek")},
        {"windows-1254", QObject::tr("Turkish")},
        {"windows-1255", QObject::tr("Hebrew")},
        {"windows-1256", QObject::tr("Arabic")},
        {"UTF-16LE", QObject::tr("Unicode")},
        {"UTF-16BE", QObject::tr("Unicode")},
        {"IBM037", QObject::tr("Mainframe EBCDIC")},
    };
}

QStringList uncommonEncodings() {
    QStringList names;
    for (int number = 0; number < ucnv_countAvailable(); ++number) {
        UErrorCode status = U_ZERO_ERROR;
        const char* converter = ucnv_getAvailableName(number);
        const char* preferred = ucnv_getStandardName(converter, "MIME", &status);
        if (const char* name = preferred ? preferred : ucnv_getStandardName(converter, "IANA", &status))
            names << name;
    }
    for (const KnownEncoding& common : commonEncodings())
        names.removeAll(common.name);
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

Message askingForEncoding(const Place& place, const QString& text, std::string_view line) {
    const std::size_t start = startOfInterest(line);
    const std::string_view shown = line.substr(start, bytesShown);
    return {.place = place,
            .text = text,
            .fixes = {{Fix::Action::ChooseEncoding}},
            .undecoded = {QByteArrayView(shown).toByteArray(), start > 0}};
}

bool asksForEncoding(const Message& message) {
    return message.place.line > 0 && std::ranges::count(message.fixes, Fix::Action::ChooseEncoding, &Fix::action) > 0;
}

std::vector<EncodingTrial> tryEncodings(const Message& message) {
    const auto& [bytes, startsMidLine] = message.undecoded;
    std::vector<EncodingTrial> trials;
    for (const KnownEncoding& encoding : commonEncodings()) {
        if (const auto text = decoded(bytes.toStdString(), encoding.name))
            trials.push_back({encoding, startsMidLine ? "…" + *text : *text});
    }
    return trials;
}

} // namespace interfile
