#include "ui/document/saved_files.h"

#include "core/formats/server/address.h"
#include "core/plan/drift.h"
#include "core/report/report.h"
#include "core/saved/job_file.h"
#include "ui/document/file_names.h"
#include "ui/document/report_pdf.h"

#include <QDir>
#include <QFileInfo>

namespace interfile {
namespace {

/// In the window a list or a workpaper with a bare name goes beside each run's result. In a job file it stands beside
/// that file.
std::vector<QString*> pathsBesideResult(Job& job) {
    std::vector<QString*> lists{&job.workpaperPath};
    for (Step& step : job.steps) {
        for (const ListKind& kind : allLists()) {
            if (kind.pathIn != nullptr)
                lists.push_back(&kind.pathIn(step));
        }
    }
    return lists;
}

/// Refuses to replace one of `tables`. A new file is no more readable than `sources`.
void replaceFile(const QString& path, const QByteArray& bytes, const QStringList& tables, const QStringList& sources,
                 FileSystem& files) {
    const std::optional<FileStatus> existing = files.status(path);
    const auto isAtPath = [&](const QString& table) {
        const std::optional<FileStatus> status = files.status(table);
        return status && status->isSameFileAs(*existing);
    };
    if (existing && std::ranges::any_of(filesBehind(tables), isAtPath)) {
        throw Failure(Failure::Kind::Request,
                      Message{.text = QObject::tr("%1 is one of the job's tables. Choose another name.").arg(path)});
    }
    const auto file = files.createOutput(path, IfExists::Replace, sources);
    file->write({bytes.begin(), bytes.end()});
    file->flush();
    file->commit();
}

std::vector<MovedFile> findMovedFiles(Job& job, FileSystem& files) {
    std::vector<MovedFile> moved;
    for (std::size_t step = 0; step < job.steps.size(); ++step) {
        for (const auto& [side, table] : job.steps[step].sources()) {
            for (MovedFile file :
                 {MovedFile{step, side, false, table.path}, MovedFile{step, side, true, table.options.layout}}) {
                if (file.path == standardStream) {
                    file.replaceIn(job, {});
                    file.path.clear();
                } else if (file.path.isEmpty() || isServerAddress(file.path) || files.status(file.path)) {
                    continue;
                }
                moved.push_back(file);
            }
        }
    }
    return moved;
}

} // namespace

void MovedFile::replaceIn(Job& job, const QString& newPath) const {
    Step& own = job.steps.at(step);
    if (const qsizetype more = own.morePaths.indexOf(path); more >= 0)
        own.morePaths[more] = newPath;
    else
        (isLayout ? own.tables[side].options.layout : own.tables[side].path) = newPath;
}

LoadedJob loadJob(const QString& path, FileSystem& files) {
    Job job = readJobFile(path, files);
    for (QString* list : pathsBesideResult(job)) {
        if (QFileInfo(*list).path() == QFileInfo(path).absoluteDir().canonicalPath())
            *list = QFileInfo(*list).fileName();
    }
    const std::vector<MovedFile> moved = findMovedFiles(job, files);
    return {job, moved};
}

Job expectingFieldsOf(Job job, std::span<const Findings> findings) {
    for (std::size_t index = 0; Step & step : job.steps) {
        const Findings& found = findings[index++];
        for (const Side side : step.sides()) {
            const SharedTable table = step.gathers() ? found.prepared.expectable[side] : found.opened[side];
            if (!table || (!step.gathers() && stepIn(step.tables[side].path)))
                continue;
            const auto fields = attempt([&] { return expectedFieldsOf(table->info, step.expected[side]); });
            if (const auto* expected = std::get_if<std::vector<ExpectedField>>(&fields))
                step.expected[side] = *expected;
        }
    }
    return job;
}

void saveJob(Job job, const QString& path, FileSystem& files) {
    refuseOtherFormats(path, {jobFileSuffix.toString()});
    for (QString* list : pathsBesideResult(job)) {
        if (!list->isEmpty())
            *list = QFileInfo(path).absoluteDir().filePath(*list);
    }
    replaceFile(path, jobFileText(job, path), tablesOf(job), {}, files);
}

void saveReport(const RunResult& result, const QString& path, FileSystem& files) {
    refuseOtherFormats(path, {".pdf", ".html"});
    QStringList tables = tablesOf(result.summary.job);
    QStringList inputs;
    for (const FileRecord& file : result.summary.files)
        (file.isInput ? inputs : tables) << file.path;
    const bool isPdf = path.endsWith(".pdf", Qt::CaseInsensitive);
    replaceFile(path, isPdf ? reportAsPdf(describeRun(result.summary)) : reportAsHtml(result.summary), tables + inputs,
                filesBehind(inputs), files);
}

} // namespace interfile
