#pragma once

#include "ui/document/run_result.h"
#include "ui/tasks/derived.h"

#include <QTimer>

namespace interfile {

/// The work that writes files for the user, one piece at a time: a run, an export or a workpaper. Each ends in exactly
/// one of the signals for an outcome.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// `files` must outlive the work.
    explicit JobRunner(FileSystem& files, QObject* parent = nullptr);

    /// Reads the job's files as they are on the disk now. The user has agreed to replace `path` if it exists.
    void run(const Job& job, const QString& path);
    /// The same to the job's own file or, if that exists, to the next free name. It replaces nothing.
    void runAgain(const Job& job);
    /// In the format that its name chooses. The user has agreed to replace the file if it exists.
    void exportCopy(const OutputSpec& target);
    /// The same for `rows`, which were gathered from the tables of `job`.
    void exportRows(const SharedTable& rows, const Job& job, const QString& path);
    /// Of the last run. The user has agreed to replace the file if it exists.
    void saveWorkpaper(const QString& path);
    void forgetResult();
    void cancel() { task_.cancel(); }

    bool isBusy() const { return task_.isRunning(); }
    const Progress& progress() const { return task_.progress(); }
    /// Whether the latest work got as far as putting a file in its place. If not, it has changed none.
    bool mayHaveChangedFiles() const { return progress().phase == Phase::Saving; }
    /// Of the last run that succeeded.
    const std::optional<RunResult>& result() const { return result_; }

    /// A file that the result was made from or written to, and that has since been changed, removed or added to a
    /// folder. Empty if none is known.
    QString changedFile();

signals:
    void filesChanged();
    void busyChanged(bool isBusy);
    void succeeded(const interfile::RunResult& result);
    void resultForgotten();
    void exported(const QString& path, const std::vector<interfile::Message>& notes);
    void cancelled();
    void failed(const interfile::Failure& failure);

private:
    void keep(const RunResult& result);
    template <typename Work, typename Done>
    void start(const Resources& resources, Work work, Done done);

    FileSystem& files_;
    Task task_{Priority::Run};
    std::optional<RunResult> result_;
    Derived<std::vector<TableSpec>, FileStates> watched_{Priority::Awaited, fileStatesOf,
                                                         [this] { emit filesChanged(); }};
    QTimer looks_;
};

} // namespace interfile
