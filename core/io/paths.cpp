#include "core/io/paths.h"

#include <QObject>
#include <QStringDecoder>

namespace interfile {
namespace {

QString textOfName(const QByteArray& bytes) {
    using enum QStringDecoder::Flag;
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flags(Stateless) | ConvertInitialBom);
    QString text = decoder(bytes);
    if (!decoder.hasError())
        return text;
    text.clear();
    for (const char letter : bytes) {
        const auto byte = static_cast<uchar>(letter);
        text += byte < 0x80 ? QChar(byte) : QChar(0xDC00 + byte);
    }
    return text;
}

} // namespace

QString textOfPath(std::string_view bytes) {
    QStringList names;
    for (const QByteArray& name : QByteArrayView(bytes).toByteArray().split('/'))
        names << textOfName(name);
    return names.join('/');
}

QString shownPath(const QString& text) {
    if (text.isValidUtf16())
        return text;
    QString shown;
    for (const QChar unit : text) {
        const bool isLone = unit.isLowSurrogate() && (shown.isEmpty() || !shown.back().isHighSurrogate());
        shown += isLone ? "\\x" + QString::number(unit.cell(), 16).toUpper() : QString(unit);
    }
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

QString folderOf(const QString& path) {
    const qsizetype slash = path.lastIndexOf('/');
    const bool isRoot = slash == 0 || (slash == 2 && path[1] == ':');
    return slash < 0 ? "." : path.first(isRoot ? slash + 1 : slash);
}

bool leadToOnePlace(const QString& one, const QString& other) {
    return realPathOf(one).compare(realPathOf(other), caseOfNames()) == 0;
}

} // namespace interfile
