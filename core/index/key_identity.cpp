#include "core/index/key_identity.h"

#include <QFileInfo>

#include <unicode/uvernum.h>

namespace interfile {
namespace {

QString flawInWords(Flaw flaw) {
    switch (flaw) {
    case Flaw::Damaged:
        return QObject::tr("is damaged or cannot be read");
    case Flaw::Newer:
        return QObject::tr("was made by a newer version of Interfile");
    case Flaw::Stale:
        return QObject::tr("is out of date, since the table has changed");
    case Flaw::OtherReading:
        return QObject::tr("was made with other reading options, or another format or collation of the key");
    }
    return {};
}

} // namespace

QString collationVersionOf(const KeyOptions& options) {
    const bool isCollated =
        options.comparison == KeyOptions::Comparison::Text && (options.windows || !options.locale.isEmpty());
    return isCollated ? U_ICU_VERSION_SHORT : "";
}

const KeyField* firstUnproven(const Key& key, const ProvenFormats& formats) {
    const auto part = std::ranges::find_if(
        key, [&](const KeyField& one) { return !formats.cover(one.field, one.options.readsAs()); });
    return part == key.end() ? nullptr : &*part;
}

Message flawNote(const Place& table, const QString& path, Flaw flaw) {
    return {table, QObject::tr("%1 %2, and was ignored. Index the table again, or delete that file.")
                       .arg(QFileInfo(path).fileName(), flawInWords(flaw))};
}

} // namespace interfile
