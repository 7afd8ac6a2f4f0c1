#include "core/io/text_stream.h"

#include "core/base/characters.h"
#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/io/encoding_trial.h"
#include "core/io/gzip.h"

namespace interfile {
namespace {

constexpr std::int64_t utf8MarkSize = 3;
constexpr char neverInUtf8 = '\xff';
/// What some converters give for a single invalid byte.
constexpr char16_t substitute = 0x1a;

/// The lines of `decoded` before the one with the converter's first error.
QString linesBeforeError(const QString& decoded) {
    qsizetype start = 0;
    for (qsizetype end = 0; end < decoded.size(); ++end) {
        if (decoded[end] != '\n' && decoded[end] != '\r')
            continue;
        const QStringView line = QStringView(decoded).sliced(start, end - start);
        if (line.contains(QChar::ReplacementCharacter) || line.contains(substitute) || !line.isValidUtf16())
            break;
        start = end + 1;
    }
    return decoded.left(start);
}

/// Without its line end. Lines are counted as in an encoding that extends ASCII.
std::string_view lineAfter(std::int64_t lineBreaks, std::string_view bytes) {
    for (; lineBreaks > 0 && !bytes.empty(); --lineBreaks) {
        bytes.remove_prefix(std::min(bytes.find_first_of("\r\n"), bytes.size() - 1));
        bytes.remove_prefix(bytes.starts_with("\r\n") ? 2 : 1);
    }
    return bytes.substr(0, bytes.find_first_of("\r\n"));
}

} // namespace

bool Encoding::isEbcdic() const {
    const QByteArray digit = QStringEncoder(qPrintable(name)).encode(u"0");
    return digit == "\xf0";
}

Encoding encodingOf(const InputFile& file, const QString& chosen) {
    const QStringDecoder named(chosen.isEmpty() ? "UTF-8" : qPrintable(chosen));
    if (!named.isValid()) {
        throw Failure(Failure::Kind::Request,
                      {file.place(),
                       QObject::tr("There is no encoding called %1. Common ones are UTF-8, windows-1252, ISO-8859-1, "
                                   "UTF-16LE and Shift_JIS.")
                           .arg(quoted(chosen)),
                       {{Fix::Action::ChooseEncoding}}});
    }
    const bool isCompressed = isGzip(file);
    Bytes start;
    openBytes(file, isCompressed, 0)->appendTo(start, 4);
    if (const auto marked = QStringConverter::encodingForData(viewOf(start)))
        return {QStringConverter::nameForEncoding(*marked), true, isCompressed};
    return {qstrcmp(named.name(), "UTF-8") == 0 ? "UTF-8" : chosen, false, isCompressed};
}

TextStream::TextStream(const InputFile& file, const Encoding& encoding, std::int64_t offset)
    : translatesNextLine_(encoding.translatesNextLine) {
    offset += encoding.isUtf8() && encoding.hasMark ? utf8MarkSize : 0;
    bytes_ = openBytes(file, encoding.isCompressed, encoding.isSeekable() ? offset : 0);
    textToDrop_ = encoding.isSeekable() ? 0 : static_cast<std::size_t>(offset);
    if (!encoding.isUtf8()) {
        decoder_ = std::make_unique<QStringDecoder>(qPrintable(encoding.name));
        lineFeed_ = QStringEncoder(qPrintable(encoding.name)).encode(u"\n");
    }
}

bool TextStream::appendTo(Bytes& text, std::size_t count) {
    const std::size_t start = text.size();
    undecoded_.clear();
    if (!bytes_->appendTo(decoder_ ? undecoded_ : text, count))
        return decoder_ && appendIfCutShort(text);
    if (decoder_)
        decode(viewOf(undecoded_), text);
    if (translatesNextLine_)
        translateNextLines(text, start);
    if (const std::size_t dropped = std::min(textToDrop_, text.size() - start); dropped > 0) {
        std::memmove(text.data() + start, text.data() + start + dropped, text.size() - start - dropped);
        text.resize(text.size() - dropped);
        textToDrop_ -= dropped;
    }
    return true;
}

void TextStream::decode(std::string_view bytes, Bytes& text) {
    const QString decoded = decoder_->decode(bytes);
    QByteArray utf8 = encoder_.encode(decoded);
    if (decoder_->hasError() || encoder_.hasError()) {
        utf8 = linesBeforeError(decoded).toUtf8();
        const std::string_view line = lineAfter(countLineBreaks(utf8.toStdString()), bytes);
        utf8.append(neverInUtf8).append(line).append('\n');
    }
    text.append(utf8);
}

void TextStream::translateNextLines(Bytes& text, std::size_t start) {
    if (!decoder_ && viewOf(text).ends_with(nextLine.front()))
        bytes_->appendTo(text, 1);
    for (std::size_t at = start; (at = viewOf(text).find(nextLine, at)) != std::string_view::npos;) {
        text[at++] = '\r';
        text[at++] = '\n';
    }
}

/// The converter holds half a character back without an error, but then misreads a line feed that follows it.
bool TextStream::appendIfCutShort(Bytes& text) {
    if (lineFeed_.isEmpty())
        return false;
    Bytes end;
    decode(std::exchange(lineFeed_, {}).toStdString(), end);
    if (viewOf(end) == "\n")
        return false;
    text.push(neverInUtf8);
    return true;
}

std::optional<std::size_t> firstInvalidLine(std::string_view text) {
    if (isValidUtf8(text))
        return std::nullopt;
    for (std::size_t start = 0;;) {
        const std::size_t end = text.find_first_of("\r\n", start);
        if (end == std::string_view::npos || !isValidUtf8(text.substr(start, end - start)))
            return start;
        start = end + 1;
    }
}

std::int64_t countLineBreaks(std::string_view text) {
    std::int64_t count = 0;
    char previous = 0;
    for (const char character : text) {
        count += character == '\r' || (character == '\n' && previous != '\r') ? 1 : 0;
        previous = character;
    }
    return count;
}

Message invalidTextMessage(const Place& place, const Encoding& encoding, std::string_view text) {
    std::string_view line = lineAfter(0, text);
    if (!encoding.isUtf8())
        line.remove_prefix(line.find(neverInUtf8) + 1);
    const QString cause = encoding.hasMark
                              ? QObject::tr("This line is not valid %1, which the file says that it is.")
                              : QObject::tr("This line is not valid %1, so the file was saved in another encoding.");
    return askingForEncoding(place, cause.arg(encoding.name), encoding.hasMark ? std::string_view() : line);
}

} // namespace interfile
