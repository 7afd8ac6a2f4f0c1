#include "core/io/system_error.h"

#include <cerrno>
#include <system_error>

namespace interfile {

SystemError SystemError::last() {
    return {errno};
}

QString SystemError::inWords() const {
    return QString::fromStdString(std::generic_category().message(code));
}

bool SystemError::isLackOfRoom() const {
    return code == ENOSPC || code == EDQUOT || code == EFBIG;
}

bool SystemError::isNameTaken() const {
    return code == ENOTEMPTY || code == EEXIST;
}

} // namespace interfile
