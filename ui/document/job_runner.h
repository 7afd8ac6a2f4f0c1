#pragma once

#include "ui/document/run_result.h"
#include "ui/tasks/task.h"

namespace interfile {

/// The work that writes files for the user, one piece at a time: a run, an export, or readying a result to go on from.
/// Each ends in exactly one of the signals for an outcome.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// `files` must outlive the work.
    explicit JobRunner(FileSystem& files, QObject* parent = nullptr) : QObject(parent), files_(files) {}

    /// Reads the job's files as they are on the disk now. The user has agreed to replace `path` if it exists.
    void run(const Job& job, const QString& path);
    /// In the format that its name chooses, and likewise.
    void exportCopy(const OutputSpec& target);
    /// The same for `rows`, a CSV that was gathered from the tables of `job`.
    void exportRows(const SharedTable& rows, const Job& job, const QString& path);
    void readyAsPrimary();
    void forgetResult();
    void cancel() { task_.cancel(); }

    bool isBusy() const { return task_.isRunning(); }
    const Progress& progress() const { return task_.progress(); }
    /// Whether the latest work got as far as putting a file in its place. If not, it has changed none.
    bool mayHaveChangedFiles() const { return progress().phase == Phase::Saving; }
    /// Of the last run that succeeded.
    const std::optional<RunResult>& result() const { return result_; }

signals:
    void busyChanged(bool isBusy);
    void succeeded(const interfile::RunResult& result);
    void resultForgotten();
    void exported(const QString& path, const std::vector<interfile::Message>& notes);
    void readiedAsPrimary(const interfile::TableSpec& table);
    void cancelled();
    void failed(const interfile::Failure& failure);

private:
    template <typename Work, typename Done>
    void start(const Resources& resources, Work work, Done done);

    FileSystem& files_;
    Task task_;
    std::optional<RunResult> result_;
};

} // namespace interfile
