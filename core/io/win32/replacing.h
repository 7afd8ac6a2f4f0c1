#pragma once

// On Windows, a file that a program has open can usually be neither replaced nor moved, and nor can its folder.

#include <QString>

namespace interfile::platform {

/// Throws the Failure that replacing the file at `path` would end in, if that is known beforehand. `shown` names it.
void checkReplaceable(const QString& path, const QString& shown);

/// Throws for a name that Windows would refuse only when the work is done, or take for a hidden part of another file.
void checkName(const QString& path, const QString& shown);

/// Gives a file or a folder a name that is free. Virus scanners hold new files for a moment, so it keeps trying for two
/// seconds.
bool moveEntry(const QString& from, const QString& to);

} // namespace interfile::platform
