#pragma once

#include <QStringList>

namespace interfile {

/// The folder that a job file stands in. The file names others from there, so that it can move along with them.
class JobFolder {
public:
    explicit JobFolder(const QString& jobPath);

    /// `path` as the file has it: relative, with forward slashes. One that shares only the root with the folder stays
    /// absolute, since it will hardly move with the job.
    QString stored(const QString& path) const;
    /// The absolute path that `stored` stands for. Throws a Failure if it is no path.
    QString resolved(const QString& stored) const;

private:
    /// The root, and the names of the folders from there.
    QStringList asNamed_;
    /// Without links, since `..` leads out of the folder that a link points to.
    QStringList real_;
};

} // namespace interfile
