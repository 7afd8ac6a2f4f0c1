#pragma once

#include <QString>

namespace interfile {

/// Opens the file's folder with the file selected. False where the desktop cannot do that, or the file is not there. It
/// may wait for a share, and so is no call for the GUI thread.
bool selectInFileManager(const QString& path);

} // namespace interfile
