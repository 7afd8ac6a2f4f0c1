#include "core/formats/xml/markup_file.h"

#include "core/base/limits.h"
#include "core/formats/sheet/file_start.h"
#include "core/formats/sheet/workbook.h"
#include "core/io/encoding_trial.h"
#include "core/table/row_text.h"

#include <QRegularExpression>

namespace interfile {
namespace {

/// As browsers take it. Empty if there is none, or one that the declaration itself could not be written in.
QString declaredEncoding(const QString& text) {
    static const QRegularExpression declaration(
        R"(<!--.*?-->(*SKIP)(*FAIL)|(?:<\?xml\s[^<>]*\bencoding|<meta\s[^<>]*\bcharset)\s*=\s*["']?\s*([\w:.-]+))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    // Windows programs name these, and write the larger ones that Windows has in their place.
    static const QHash<QString, QString> extended{{"iso88591", "windows-1252"}, {"latin1", "windows-1252"},
                                                  {"ascii", "windows-1252"},    {"usascii", "windows-1252"},
                                                  {"iso88599", "windows-1254"}, {"gb2312", "GB18030"},
                                                  {"gbk", "GB18030"},           {"euckr", "windows-949"}};
    const QString declared = declaration.match(text).captured(1);
    const QString name = extended.value(declared.toLower().remove('-').remove('_'), declared);
    QStringEncoder encoder(qPrintable(name));
    return !name.isEmpty() && encoder.isValid() && QByteArray(encoder.encode(u"<")) == "<" ? name : QString();
}

bool isValidIn(const Encoding& encoding, const InputFile& file, const std::stop_token& stop) {
    std::string buffer(64 * kibibyte, '\0');
    try {
        for (MarkupFile text(file, encoding); text.read(buffer) > 0;)
            throwIfStopped(stop);
    } catch (const Failure& failure) {
        if (asksForEncoding(failure.messages().front()))
            return false;
        throw;
    }
    return true;
}

/// The first line, to be shown to the user. A tag stays if the bytes in doubt may be in it.
std::string withoutPlainTags(std::string_view bytes) {
    static const QRegularExpression tags(R"((?:<[ -;=?-~]*+>)++)");
    const QByteArrayView line(bytes.substr(0, bytes.find_first_of("\r\n")));
    return QString::fromLatin1(line).replace(tags, " ").toLatin1().trimmed().toStdString();
}

/// Without a last character that may be unfinished, or a CR whose LF may be still to come.
std::size_t lengthOfWholeCharacters(std::string_view text) {
    constexpr std::size_t longestCharacter = 4;
    std::size_t length = text.size();
    while (length > 0 && !startsCharacter(text[--length]) && text.size() - length < longestCharacter) {
    }
    return length - (length > 0 && text[length - 1] == '\r' ? 1 : 0);
}

} // namespace

Encoding encodingOfMarkup(const InputFile& file, const QString& chosen, const std::stop_token& stop) {
    const FileStart start(file);
    if (start.evidentEncoding)
        return encodingOf(file, QStringConverter::nameForEncoding(*start.evidentEncoding));
    const QString name = declaredEncoding(start.text);
    const Encoding declared = encodingOf(file, name);
    const bool stands = chosen.isEmpty() || (!name.isEmpty() && declared.isUtf8() && isValidIn(declared, file, stop));
    return stands ? declared : encodingOf(file, chosen);
}

QString rootElementOf(const QString& text) {
    static const QRegularExpression root(
        R"(\A(?>\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)*+<(?:\w+:)?(\w+)\s+[\w:]+\s*=)",
        QRegularExpression::DotMatchesEverythingOption);
    return root.match(text).captured(1);
}

std::size_t MarkupFile::read(std::span<char> buffer) {
    while (unread_.empty() && !hasEnded_)
        readPiece();
    const std::size_t count = unread_.copy(buffer.data(), buffer.size());
    unread_.remove_prefix(count);
    return count;
}

double MarkupFile::shareRead() const {
    return file_.size() == 0 ? 1 : static_cast<double>(stream_.position()) / static_cast<double>(file_.size());
}

Failure MarkupFile::damaged(const QString& detail) const {
    return damagedWorkbook(file_.place(), QObject::tr("its text %1").arg(detail));
}

void MarkupFile::readPiece() {
    const std::string waiting(viewOf(piece_).substr(checked_));
    piece_.clear();
    piece_.append(waiting);
    hasEnded_ = !stream_.appendTo(piece_, 64 * kibibyte);
    const std::string_view text = viewOf(piece_);
    checked_ = hasEnded_ ? text.size() : lengthOfWholeCharacters(text);
    unread_ = text.substr(0, checked_);
    if (const auto invalid = firstInvalidLine(unread_)) {
        const Place place = file_.place().at(line_ + countLineBreaks(text.substr(0, *invalid)));
        throw Failure(Failure::Kind::Data,
                      invalidTextMessage(place, encoding_, withoutPlainTags(text.substr(*invalid))));
    }
    line_ += countLineBreaks(unread_);
    // Servers put empty lines before an XML declaration, which must come first.
    if (!hasStarted_)
        unread_.remove_prefix(std::min(unread_.find_first_not_of(" \t\r\n"), unread_.size()));
    hasStarted_ |= !unread_.empty();
}

} // namespace interfile
