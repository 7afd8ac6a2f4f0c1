#pragma once

#include "core/base/resources.h"

#include <QTemporaryDir>

namespace interfile {

/// A new folder that only the user can read, within the job's temporary folder. It goes, with its files, when this
/// does: in the background, if that is on the GUI thread.
class TemporaryFolder {
public:
    /// Throws Failure.
    explicit TemporaryFolder(const Resources& resources = {});
    ~TemporaryFolder();
    Q_DISABLE_COPY_MOVE(TemporaryFolder)

    QString path() const { return folder_.path(); }
    QString filePath(const QString& name) const { return folder_.filePath(name); }

private:
    QTemporaryDir folder_;
};

} // namespace interfile
