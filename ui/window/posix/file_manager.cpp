#include "ui/window/file_manager.h"

namespace interfile {

bool selectInFileManager(const QString& /*path*/) {
    return false;
}

} // namespace interfile
