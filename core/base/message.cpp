#include "core/base/message.h"

#include "core/base/wording.h"

#include <QObject>
#include <QStringList>

namespace interfile {

QString QuotedRow::inWords() const {
    QStringList filled;
    for (const QString& cell : cells) {
        if (!cell.trimmed().isEmpty())
            filled << cell.trimmed();
    }
    return quoted(filled.join(" | "));
}

QString Message::located() const {
    QStringList parts;
    if (place.step)
        parts << QObject::tr("Step %1").arg(*place.step + 1);
    if (!place.table.isEmpty())
        parts << place.table;
    if (place.line > 0)
        parts << QObject::tr("line %1").arg(place.line);
    if (!place.field.isEmpty())
        parts << QObject::tr("field %1").arg(place.field);
    return parts.isEmpty() ? text : parts.join(", ") + ": " + text;
}

} // namespace interfile
