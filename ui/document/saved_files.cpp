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

/// In the window a list with a bare name goes beside each run's result. In a job file it stands beside that file.
std::array<QString*, 4> listsOf(Job& job) {
    return {&job.rejectsPath, &job.changesPath, &job.unmatchedPaths.primary, &job.unmatchedPaths.secondary};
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
    for (const Side side : bothSides) {
        for (MovedFile file : {MovedFile{side, false}, MovedFile{side, true}}) {
            QString& path = file.pathIn(job);
            if (path == standardStream)
                path.clear();
            else if (path.isEmpty() || isServerAddress(path) || files.status(path))
                continue;
            file.path = path;
            moved.push_back(file);
        }
    }
    return moved;
}

} // namespace

LoadedJob loadJob(const QString& path, FileSystem& files) {
    Job job = readJobFile(path, files);
    if (job.sides().size() < bothSides.size()) {
        throw Failure(Failure::Kind::Request,
                      {{.table = QFileInfo(path).fileName()},
                       QObject::tr("The job sorts or exports one table, which only the command line does. Start it "
                                   "with interfile-cli run.")});
    }
    for (QString* list : listsOf(job)) {
        if (QFileInfo(*list).path() == QFileInfo(path).absoluteDir().canonicalPath())
            *list = QFileInfo(*list).fileName();
    }
    const std::vector<MovedFile> moved = findMovedFiles(job, files);
    return {job, moved};
}

Job expectingFieldsOf(Job job, const PerSide<SharedTable>& opened) {
    for (const Side side : bothSides) {
        if (!opened[side])
            continue;
        const auto fields = attempt([&] { return expectedFieldsOf(opened[side]->info, job.expected[side]); });
        if (const auto* found = std::get_if<std::vector<ExpectedField>>(&fields))
            job.expected[side] = *found;
    }
    return job;
}

void saveJob(Job job, const QString& path, FileSystem& files) {
    refuseOtherFormats(path, {jobFileSuffix.toString()});
    for (QString* list : listsOf(job)) {
        if (!list->isEmpty())
            *list = QFileInfo(path).absoluteDir().filePath(*list);
    }
    replaceFile(path, jobFileText(job, path), tablesOf(job), {}, files);
}

void saveReport(const RunResult& result, const QString& path, FileSystem& files) {
    refuseOtherFormats(path, {".pdf", ".html"});
    QStringList tables = tablesOf(result.job);
    QStringList inputs;
    for (const FileRecord& file : result.summary.files)
        (file.isInput ? inputs : tables) << file.path;
    const bool isPdf = path.endsWith(".pdf", Qt::CaseInsensitive);
    replaceFile(path,
                isPdf ? reportAsPdf(describeRun(result.job, result.summary)) : reportAsHtml(result.job, result.summary),
                tables + inputs, filesBehind(inputs), files);
}

} // namespace interfile
