#include "ui/document/job_runner.h"

#include "ui/document/file_names.h"
#include "ui/document/result_export.h"

#include <QFileInfo>

namespace interfile {
namespace {

RunResult runToResult(const Job& job, const Context& context) {
    FileStates states = fileStatesOf(sourcesOf(job), context);
    JobSummary summary = runOrThrow(job, context, {.hashesFiles = true, .keepsTables = true});
    const TableSpec written = writtenTable(job.output(), summary.last().infos.primary.dialect);
    for (const auto& [path, status] : fileStatesOf({written}, context))
        states[path] = status;
    return {std::move(summary), written, std::move(states)};
}

} // namespace

JobRunner::JobRunner(FileSystem& files, QObject* parent) : QObject(parent), files_(files) {
    looks_.callOnTimeout([this] { watched_.recheck(); });
    looks_.start(pauseBetweenLooks);
}

template <typename Work, typename Done>
void JobRunner::start(const Resources& resources, Work work, Done done) {
    task_.start(
        [work = std::move(work), files = &files_, resources](Context context) {
            context.resources = resources;
            context.files = files;
            return work(context);
        },
        [this, done = std::move(done)](const auto& outcome) {
            emit busyChanged(false);
            if (const auto* failure = std::get_if<Failure>(&outcome))
                emit failed(*failure);
            else if (std::holds_alternative<Cancelled>(outcome))
                emit cancelled();
            else
                done(std::get<0>(outcome));
        });
    emit busyChanged(true);
}

void JobRunner::run(const Job& job, const QString& path) {
    start(
        job.resources, [job, path](const Context& context) { return runToResult(writingTo(job, path), context); },
        std::bind_front(&JobRunner::keep, this));
}

void JobRunner::runAgain(const Job& job) {
    const auto work = [job](const Context& context) {
        const QFileInfo own(job.output().path);
        Job writing = writingTo(job, freePath(own.path(), own.fileName()));
        writing.force = false;
        RunResult result = runToResult(writing, context);
        if (QFileInfo(result.written.path).fileName() != own.fileName())
            result.sparedPath = own.filePath();
        return result;
    };
    start(job.resources, work, std::bind_front(&JobRunner::keep, this));
}

void JobRunner::keep(const RunResult& result) {
    result_ = result;
    watched_.clear();
    emit succeeded(result);
}

void JobRunner::exportCopy(const OutputSpec& target) {
    if (!result_)
        return;
    start(
        result_->summary.job.resources,
        [result = *result_, target](const Context& context) { return exportResult(result, target, context); },
        [this, path = target.path](const std::vector<Message>& notes) { emit exported(path, notes); });
}

void JobRunner::exportRows(const SharedTable& rows, const Job& job, const QString& path) {
    start(
        job.resources,
        [rows, job, path, lastRun = result_](const Context& context) {
            return interfile::exportRows(*rows, job, lastRun, {path, job.output().dialect}, context);
        },
        [this, path](const std::vector<Message>& notes) { emit exported(path, notes); });
}

void JobRunner::saveWorkpaper(const QString& path) {
    if (!result_)
        return;
    start(
        result_->summary.job.resources,
        [result = *result_, path](const Context& context) { return interfile::saveWorkpaper(result, path, context); },
        [this, path](const std::vector<Message>& notes) { emit exported(path, notes); });
}

QString JobRunner::changedFile() {
    if (!result_)
        return {};
    std::vector<TableSpec> tables = sourcesOf(result_->summary.job);
    tables.push_back(result_->written);
    const Finding now = watched_.only(tables);
    const FileStates& then = result_->fileStates;
    const auto [before, after] = std::ranges::mismatch(then, now.value() ? *now.value() : then);
    if (now.value() && after != now.value()->end() && !then.contains(after->first))
        return after->first;
    return before == then.end() ? QString() : before->first;
}

void JobRunner::forgetResult() {
    result_.reset();
    watched_.clear();
    emit resultForgotten();
}

} // namespace interfile
