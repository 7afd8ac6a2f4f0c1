#include "core/io/paths.h"

#include <QObject>
#include <QStringDecoder>

namespace interfile {
namespace {

constexpr char16_t firstLowSurrogate = 0xDC00;

} // namespace

std::filesystem::path nativePath(const QString& path) {
    const QByteArray bytes = path.toUtf8();
    return std::u8string(bytes.begin(), bytes.end());
}

QString textOfPath(const std::filesystem::path& path) {
    using enum QStringDecoder::Flag;
    const std::u8string bytes = path.generic_u8string();
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flags(Stateless) | ConvertInitialBom);
    QString text = decoder(QByteArrayView(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)));
    if (!decoder.hasError())
        return text;
    text.clear();
    for (const char8_t byte : bytes)
        text += QChar(byte < 0x80 ? int{byte} : firstLowSurrogate + byte);
    return text;
}

QString shownPath(const QString& text) {
    if (text.isValidUtf16())
        return text;
    QString shown;
    for (const QChar unit : text)
        shown += unit.isLowSurrogate() ? "\\x" + QString::number(unit.cell(), 16).toUpper() : QString(unit);
    return shown;
}

QString requireUtf8Path(const QString& text) {
    if (text.isValidUtf16())
        return text;
    throw Failure(Failure::Kind::System,
                  Message{.text = QObject::tr("The name %1 is not UTF-8, as happens when an old archive is unpacked. "
                                              "Rename the file or folder, and try again.")
                                      .arg(shownPath(text))});
}

QFileInfo fileInfoOf(const QString& path) {
    return QFileInfo(path.startsWith(':') ? "./" + path : path);
}

QString pathIn(const QString& folder, const QString& name) {
    return folder.endsWith('/') ? folder + name : folder + '/' + name;
}

} // namespace interfile
