#pragma once

#include "tests/support/jobs.h"

#include <QMap>

namespace interfile::test {

/// A piece of work on tiny tables, in a folder of its own, where some of its outputs have older files and some none.
class FaultScene {
public:
    /// By path from the folder. A folder's path ends in a slash.
    using Contents = QMap<QString, QByteArray>;

    /// Together they reach every operation, format, output and shortcut, in memory and on disk.
    static QStringList names();

    FaultScene(const QString& name, int threads);

    /// Does the work, and returns its `ending`, without the step at which that came.
    QString play(FileSystem& files = realFileSystem(), const std::stop_token& stop = {}) const;

    Contents contents() const;
    void restore(const Contents& wanted) const;

    ScratchFolder folder;
    Job job;
    std::function<void(const Context&)> work;
    /// One of the files that the work reads.
    QString input = "s.csv";
    /// The index or the manifest that the work reads, and can do without.
    QString shortcut;
    bool spills = false;
};

} // namespace interfile::test
