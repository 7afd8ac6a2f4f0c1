#pragma once

#include "ui/document/run_result.h"
#include "ui/tasks/task.h"

#include <QTimer>

namespace interfile {

class JobRunner;

/// Keeps looking, in the background, whether the files that the runner's result was made from and written to still
/// stand as they did. It asks at intervals, since a network share tells of no change.
class ResultWatch : public QObject {
    Q_OBJECT

public:
    explicit ResultWatch(const JobRunner* runner, QObject* parent = nullptr);

    /// The path of one that was changed, removed or added to a folder. Empty if none is known.
    const QString& changedFile() const { return changedFile_; }

signals:
    void changed();

private:
    void restart();
    void look();
    void setChangedFile(const QString& path);

    const JobRunner* runner_;
    QString changedFile_;
    QTimer pause_;
    Task looking_;
};

} // namespace interfile
