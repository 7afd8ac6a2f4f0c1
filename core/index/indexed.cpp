#include "core/index/indexed.h"

#include "core/base/wording.h"

namespace interfile {

QString Indexed::inWords() const {
    QString rows = countedRows(counts.takingPart());
    if (segments > 0)
        rows += counted(segments, QObject::tr(" in %1 segment"), QObject::tr(" in %1 segments"));
    QString text = QObject::tr("Wrote %1: %2.").arg(path, rows);
    if (counts.takingPart() < counts.read) {
        text += QObject::tr(" Of %1 read, %2 set aside and %3 out of scope.")
                    .arg(countedRows(counts.read), grouped(counts.rejected), grouped(counts.outOfScope));
    }
    return (QStringList{text} + otherFiles).join(' ');
}

} // namespace interfile
