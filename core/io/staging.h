#pragma once

// A file or a folder that is being written has a staging name beside its place, and its writer holds a lock on it. One
// that nobody has locked belongs to a run that was killed, and the next output in that folder removes it.

#include <QString>

namespace interfile {

QString newStagingPath(const QString& folder);

bool isStagingPath(const QString& path);

/// Where an older file or folder waits while it has given up its name. It is no staging name, which would get it
/// removed, so that the next run can put it back if this one is killed.
QString asidePathOf(const QString& path);

void removeAbandonedOutputs(const QString& folder);

} // namespace interfile
