#include "ui/document/job_runner.h"

#include "core/formats/server/address.h"
#include "ui/document/result_export.h"
#include "ui/document/result_file.h"

namespace interfile {
namespace {

RunResult runToResult(const Job& job, const Context& context) {
    RunResult result{.job = job, .fileStates = fileStatesOf(job, *context.files)};
    const auto keepFields = [&](const PerSide<SharedTable>&, const Plan& plan) { result.fields = plan.fields; };
    result.summary = runOrThrow(job, context, {.hashesFiles = true, .marksChanges = true, .whenPlanned = keepFields});
    const PerSide<TableInfo>& infos = result.summary.infos;
    result.written = writtenTable(job, infos.primary.dialect);
    result.tableNames = {infos.primary.place.table, infos.secondary.place.table};
    for (const QString& path : filesBehind({job.output.path})) {
        if (const auto status = context.files->status(path); status && status->kind == FileStatus::Kind::File)
            result.fileStates[path] = *status;
    }
    return result;
}

} // namespace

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
        [this](const RunResult& result) {
            result_ = result;
            emit succeeded(result);
        });
}

void JobRunner::exportCopy(const OutputSpec& target) {
    if (!result_)
        return;
    start(
        result_->job.resources,
        [result = *result_, target](const Context& context) { return exportResult(result, target, context); },
        [this, path = target.path](const std::vector<Message>& notes) { emit exported(path, notes); });
}

void JobRunner::exportRows(const SharedTable& rows, const Job& job, const QString& path) {
    start(
        job.resources,
        [rows, job, path](const Context& context) {
            return interfile::exportRows(*rows, job, {path, job.output.dialect}, context);
        },
        [this, path](const std::vector<Message>& notes) { emit exported(path, notes); });
}

void JobRunner::readyAsPrimary() {
    if (!result_)
        return;
    start(
        result_->job.resources, [result = *result_](const Context& context) { return asNextPrimary(result, context); },
        [this](const TableSpec& table) { emit readiedAsPrimary(table); });
}

void JobRunner::forgetResult() {
    result_.reset();
    emit resultForgotten();
}

} // namespace interfile
