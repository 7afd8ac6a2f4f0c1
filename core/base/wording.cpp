#include "core/base/wording.h"

#include <QLocale>
#include <QStringDecoder>

#include <cmath>

namespace interfile {
namespace {

struct FigureMarks {
    QString thousands = ",";
    QString decimal = ".";
};

FigureMarks& figureMarks() {
    static FigureMarks marks;
    return marks;
}

} // namespace

QString toQString(std::string_view utf8) {
    using enum QStringDecoder::Flag;
    return QStringDecoder(QStringDecoder::Utf8, Stateless | ConvertInitialBom)(QByteArrayView(utf8));
}

QString quoted(const QString& text) {
    constexpr qsizetype longest = 80;
    return '"' + withVisibleControls(text.size() > longest ? text.left(longest) + u'…' : text) + '"';
}

QString withVisibleControls(QString text) {
    constexpr char16_t controlPictures = 0x2400;
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control)
            character = character < u' ' ? QChar(controlPictures + character.unicode()) : QChar(u'␦');
    }
    return text;
}

QString capitalized(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

void writeFiguresAs(const QLocale& locale) {
    figureMarks() = {locale.groupSeparator(), locale.decimalPoint()};
}

QString grouped(std::int64_t count) {
    return withThousandsMarks(QString::number(count));
}

QString withThousandsMarks(const QString& number) {
    QString whole = number.section('.', 0, 0);
    const qsizetype firstDigit = whole.startsWith('-') ? 1 : 0;
    for (qsizetype position = whole.size() - 3; position > firstDigit; position -= 3)
        whole.insert(position, figureMarks().thousands);
    return number.contains('.') ? whole + figureMarks().decimal + number.section('.', 1) : whole;
}

QString counted(std::int64_t count, const QString& one, const QString& many) {
    return (count == 1 ? one : many).arg(grouped(count));
}

QString countedRows(std::int64_t count) {
    return counted(count, QObject::tr("%1 row"), QObject::tr("%1 rows"));
}

QString sizeInWords(std::int64_t bytes) {
    return QLocale(QLocale::English).formattedDataSize(bytes, 1);
}

QString durationInWords(double seconds) {
    const auto whole = static_cast<qlonglong>(std::ceil(seconds));
    if (whole < 60)
        return QObject::tr("%1 s").arg(whole);
    if (whole < 3600)
        return QObject::tr("%1 min %2 s").arg(whole / 60).arg(whole % 60);
    return QObject::tr("%1 h %2 min").arg(whole / 3600).arg(whole % 3600 / 60);
}

} // namespace interfile
