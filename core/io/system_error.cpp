#include "core/io/system_error.h"

#include "core/base/wording.h"
#include "core/io/paths.h"

#include <QObject>

namespace interfile {

Failure systemFailure(const QString& action, SystemError error) {
    return {Failure::Kind::System, Message{.text = QObject::tr("%1: %2.").arg(action, error.inWords())}};
}

Failure readFailure(const QString& path, SystemError error) {
    return systemFailure(QObject::tr("Cannot read %1").arg(path), error);
}

Failure writeFailure(const QString& path, std::int64_t size, SystemError error) {
    if (!error.isLackOfRoom())
        return systemFailure(QObject::tr("Cannot write %1").arg(path), error);
    return systemFailure(QObject::tr("Cannot write %1, which needs more than %2 in the folder %3")
                             .arg(path, sizeInWords(size), shownPath(folderOf(realPathOf(path)))),
                         error);
}

} // namespace interfile
