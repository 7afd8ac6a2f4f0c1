#include "core/table/table.h"

#include <QObject>

namespace interfile {

QString delimiterName(char delimiter) {
    switch (delimiter) {
    case ',':
        return QObject::tr("comma");
    case ';':
        return QObject::tr("semicolon");
    case '\t':
        return QObject::tr("tab");
    case '|':
        return QObject::tr("pipe");
    case ' ':
        return QObject::tr("space");
    default:
        return QChar::fromLatin1(delimiter);
    }
}

QString Dialect::inWords() const {
    if (isWebPage())
        return QObject::tr("web page, %1").arg(sheet.value);
    if (format == Format::Workbook)
        return QObject::tr("sheet %1").arg(sheet.value);
    return encoding.value + ", " +
           (format == Format::FixedWidth ? QObject::tr("fixed width") : delimiterName(delimiter.value)) +
           (isCompressed ? ", gzip" : "");
}

} // namespace interfile
