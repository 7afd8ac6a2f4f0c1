#include "core/io/system_error.h"

#include <QObject>

#include <windows.h>

namespace interfile {

SystemError SystemError::last() {
    return {static_cast<int>(GetLastError())};
}

QString SystemError::inWords() const {
    switch (code) {
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
        return QObject::tr("It is open in another program, such as Excel. Close it there, and try again");
    case ERROR_FILE_READ_ONLY:
        return QObject::tr("It is marked as read-only");
    case ERROR_INVALID_NAME:
        return QObject::tr("Windows allows none of < > : \" | ? * in a name");
    default:
        const QString words = qt_error_string(code).trimmed();
        return words.endsWith('.') ? words.chopped(1) : words;
    }
}

bool SystemError::isLackOfRoom() const {
    constexpr int quotaExceeded = 1295; // ERROR_DISK_QUOTA_EXCEEDED, which MinGW lacks.
    return code == ERROR_DISK_FULL || code == ERROR_HANDLE_DISK_FULL || code == quotaExceeded ||
           code == ERROR_FILE_TOO_LARGE;
}

bool SystemError::isNameTaken() const {
    return code == ERROR_ALREADY_EXISTS || code == ERROR_FILE_EXISTS || code == ERROR_DIR_NOT_EMPTY;
}

} // namespace interfile
