#include "core/formats/sheet/workbook.h"

#include <QObject>

namespace interfile {

Failure damagedWorkbook(const Place& place, const QString& detail) {
    return {Failure::Kind::Data,
            {place, QObject::tr("The file is damaged or cut short: %1. Copy it again, or open it in a spreadsheet "
                                "and save it anew.")
                        .arg(detail)}};
}

Failure encryptedWorkbook(const Place& place) {
    return {
        Failure::Kind::Data,
        {place, QObject::tr("This is an encrypted workbook. Open it with its password, and save a copy without one.")}};
}

} // namespace interfile
