#pragma once

#include "ui/document/run_result.h"
#include "ui/tasks/task.h"

namespace interfile {

/// The work that writes files for the user, one piece at a time: a run, or an export. Each ends in exactly
/// one of the four signals for an outcome.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// `files` must outlive the work.
    explicit JobRunner(FileSystem& files, QObject* parent = nullptr) : QObject(parent), files_(files) {}

    /// Reads the job's files as they are on the disk now.
    void run(const Job& job);
    /// In the format that its name chooses. The user has agreed to replace the target if it exists.
    void exportCopy(const OutputSpec& target);
    /// Copies the file of `rows`, a CSV that was gathered from the tables of `job`, likewise.
    void exportRows(const SharedTable& rows, const Job& job, const QString& path);
    void forgetResult();
    void cancel() { task_.cancel(); }

    bool isBusy() const { return task_.isRunning(); }
    const Progress& progress() const { return task_.progress(); }
    /// Of the last run that succeeded.
    const std::optional<RunResult>& result() const { return result_; }

signals:
    void busyChanged(bool isBusy);
    void succeeded(const interfile::RunResult& result);
    void resultForgotten();
    void exported(const QString& path, const std::vector<interfile::Message>& notes);
    void cancelled();
    void failed(const interfile::Failure& failure);

private:
    template <typename Work, typename Done>
    void start(Work work, Done done);

    FileSystem& files_;
    Task task_;
    std::optional<RunResult> result_;
};

} // namespace interfile
