#pragma once

class QPalette;

namespace interfile {

/// Whether the user has switched the desktop to high contrast. `palette` is the system's.
bool systemHasHighContrast(const QPalette& palette);

} // namespace interfile
