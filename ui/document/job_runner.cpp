#include "ui/document/job_runner.h"

#include "core/formats/folder.h"
#include "core/formats/server/address.h"
#include "core/io/file_copy.h"
#include "ui/document/result_export.h"

#include <QFileInfo>

namespace interfile {
namespace {

RunResult runToResult(const Job& job, const Context& context) {
    RunResult result{.job = job};
    const auto keepFields = [&](const PerSide<SharedTable>&, const Plan& plan) { result.fields = plan.fields; };
    result.summary = runOrThrow(job, context, {.hashesFiles = true, .marksChanges = true, .whenPlanned = keepFields});
    const PerSide<TableInfo>& infos = result.summary.infos;
    result.written = writtenTable(job, infos.primary.dialect);
    result.tableNames = {infos.primary.place.table, infos.secondary.place.table};
    return result;
}

/// A file that appears after the user has named it is not one that they agreed to replace.
IfExists asAgreed(const QString& path) {
    return QFileInfo::exists(path) ? IfExists::Replace : IfExists::Refuse;
}

} // namespace

template <typename Work, typename Done>
void JobRunner::start(Work work, Done done) {
    task_.start(
        [work = std::move(work), files = &files_](Context context) {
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

void JobRunner::run(const Job& job) {
    start([job](const Context& context) { return runToResult(job, context); },
          [this](const RunResult& result) {
              result_ = result;
              emit succeeded(result);
          });
}

void JobRunner::exportCopy(const OutputSpec& target) {
    if (!result_)
        return;
    start([result = *result_, target, ifExists = asAgreed(target.path)](
              const Context& context) { return exportResult(result, target, ifExists, context); },
          [this, path = target.path](const std::vector<Message>& notes) { emit exported(path, notes); });
}

void JobRunner::exportRows(const SharedTable& rows, const Job& job, const QString& path) {
    start(
        [rows, path, job, ifExists = asAgreed(path)](const Context& context) {
            QStringList inputs = filesBehind(tablesOf(job));
            for (const Side side : bothSides) {
                if (QFileInfo(job.tables[side].path).isDir())
                    inputs += tablePathsOf(job.tables[side], *context.files);
            }
            copyFile(rows->info.path, path, ifExists, inputs, context);
            return path;
        },
        [this](const QString& copy) { emit exported(copy, {}); });
}

void JobRunner::forgetResult() {
    result_.reset();
    emit resultForgotten();
}

} // namespace interfile
