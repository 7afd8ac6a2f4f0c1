#include "ui/document/result_export.h"

#include "core/formats/open_writer.h"
#include "core/formats/server/address.h"
#include "core/io/file_copy.h"
#include "core/io/hashing_file_system.h"
#include "core/operations/operations.h"
#include "core/plan/opening.h"
#include "core/plan/prepare.h"
#include "core/plan/settling.h"
#include "core/run/step_result.h"
#include "core/workpaper/kept_fields.h"
#include "core/workpaper/workpaper.h"
#include "ui/document/file_names.h"
#include "ui/document/result_file.h"
#include "ui/document/temporary_folder.h"

#include <QFileInfo>

namespace interfile {
namespace {

/// The files that an export must leave as they are.
QStringList filesOf(const RunResult& result) {
    QStringList paths = tablesOf(result.summary.job) << result.written.path;
    for (const FileRecord& file : result.summary.files)
        paths.append(file.path);
    return filesBehind(paths);
}

/// A run that writes text need not settle the types that its tables' first rows leave open.
Fields settledFieldsOfResult(const RunResult& result, const Context& context) {
    const Summary& last = result.summary.last();
    if (!hasLateValues({&last, 1}))
        return last.fields;
    std::vector<SharedTable> earlier;
    for (std::size_t index = 0; index + 1 < result.summary.steps.size(); ++index)
        earlier.push_back(computeStep(result.summary.job.stepToRun(index), index, earlier, context).table);
    const PerSide<SharedTable> tables = allSettled(openTables(last.step, context, earlier), context);
    return planStep(last.step, prepareTables(last.step, tables, context).scoped).fields;
}

/// A file that appears after the user has named it is not one that they agreed to replace.
IfExists asAgreed(const QString& path, FileSystem& files) {
    return files.status(path) ? IfExists::Replace : IfExists::Refuse;
}

/// A table in the format of an export, in a temporary folder until it is known to be right.
struct Draft {
    /// `fields` give a workbook its types.
    Draft(const TableSpec& table, Fields fields, const OutputSpec& target, const Context& context)
        : folder(context.resources), path(folder.filePath(QFileInfo(target.path).fileName())),
          notes(makeTextOfDoubts(fields)) {
        Step conversion{.operation = operationNamed("export"),
                        .tables = {withTypesOf(fields, table), {}},
                        .output = {path, target.dialect}};
        // The table that is read here is not the job's primary.
        if (target.dialect == OutputDialect::Primary)
            conversion.output.dialect = OutputDialect::Standard;
        const Summary summary = runOrThrow({.steps = {conversion}, .resources = context.resources}, context).last();
        rows = summary.rowsWritten;
        std::ranges::copy(summary.notes, std::back_inserter(notes));
    }

    TemporaryFolder folder;
    QString path;
    std::vector<Message> notes;
    std::int64_t rows = 0;
};

/// The files that hold the job's data, which what is made of it may be no more readable than.
QStringList dataFilesOf(const Job& job, FileSystem& files) {
    QStringList paths;
    for (const Step& step : job.steps)
        paths += tableFilesOf(step, files);
    return paths;
}

std::vector<Message> writeRows(const Table& rows, Fields fields, OutputSpec target, ByteSink& sink,
                               const Context& context) {
    std::vector<Message> notes = namesWorkbook(target.path) ? makeTextOfDoubts(fields) : std::vector<Message>();
    // These rows are not the job's primary.
    if (target.dialect == OutputDialect::Primary)
        target.dialect = OutputDialect::Standard;
    const auto writer = openWriter(target, sink, fields, {}, context);
    context.progress->phase = Phase::Writing;
    context.progress->workExpected += rows.info.size;
    TableReader reader(rows, {context.resources.batchBytes(), context.stop});
    writer->write({});
    for (RowBatch batch; reader.read(batch);) {
        writer->write(viewOf(batch.storage.text));
        context.progress->advance(batch.findings.work, batch.size());
    }
    writer->finish();
    std::ranges::move(writer->notes(), std::back_inserter(notes));
    return notes;
}

/// All or none.
void commitExports(const std::vector<std::unique_ptr<OutputFile>>& files, const Context& context) {
    for (const auto& file : files)
        file->flush();
    throwIfStopped(context.stop);
    context.progress->phase = Phase::Saving;
    try {
        for (const auto& file : files)
            file->commit();
    } catch (const Failure&) {
        for (const auto& file : files)
            file->revert();
        throw;
    }
}

} // namespace

std::vector<Message> exportResult(const RunResult& result, const OutputSpec& target, const Context& context) {
    const IfExists ifExists = asAgreed(target.path, *context.files);
    TableSpec table = result.written;
    const auto asHashed = context.files->status(result.written.path);
    requireUnaltered(result, context);
    const auto requireUntouched = [&] {
        if (context.files->status(result.written.path) != asHashed)
            throw alteredResultFailure(result);
    };
    if (!isServerAddress(table.path) && formatEndingOf(table.path).toLower() == formatEndingOf(target.path).toLower()) {
        copyFile(table.path, target.path, ifExists, filesOf(result), context, requireUntouched);
        return {};
    }
    const TemporaryFolder folder(context.resources);
    const bool isWorkbook = namesWorkbook(target.path);
    if ((isWorkbook || target.dialect != OutputDialect::Excel) && mayHaveGuards(result, context))
        table = writeUnguarded(result, folder.filePath("result.csv"), context);
    const Draft draft(table, isWorkbook ? settledFieldsOfResult(result, context) : Fields(), target, context);
    // A table on a server has no hash.
    if (draft.rows != result.summary.last().rowsWritten)
        throw alteredResultFailure(result);
    copyFile(draft.path, target.path, ifExists, filesOf(result), context, requireUntouched);
    return draft.notes;
}

std::vector<Message> exportRows(const Table& rows, const Job& job, const std::optional<RunResult>& lastRun,
                                const OutputSpec& target, const Context& context) {
    FileSystem& files = *context.files;
    const QStringList sources = dataFilesOf(job, files) + (lastRun ? filesOf(*lastRun) : QStringList());
    refuseOriginals(target.path, sources + filesBehind(tablesOf(job)), files);
    std::vector<std::unique_ptr<OutputFile>> written;
    written.push_back(files.createOutput(target.path, asAgreed(target.path, files), sources));
    const bool mustSettle = namesWorkbook(target.path) && lastRun && hasLateValues(lastRun->summary.steps);
    const std::vector<Message> notes =
        writeRows(rows, settledFieldsOf(rows, mustSettle, context), target, *written.back(), context);
    commitExports(written, context);
    return notes;
}

std::vector<Message> saveWorkpaper(const RunResult& result, const QString& path, const Context& context) {
    refuseOtherFormats(path, {".xlsx"});
    refuseOriginals(path, filesOf(result), *context.files);
    const IfExists ifExists = asAgreed(path, *context.files);
    requireUnaltered(result, context);
    JobSummary summary = result.summary;
    const QStringList sources = dataFilesOf(summary.job, *context.files);
    const auto hashes = hashingFileSystem(*context.files);
    std::vector<std::unique_ptr<OutputFile>> written;
    for (auto table = firstTooLongForSheet(summary); table && table->list; table = firstTooLongForSheet(summary)) {
        const ListKind kind = kindOf(*table->list, summary.steps[table->step].step);
        Summary::Listed& listed = summary.steps[table->step].lists.at(kind.list);
        const QString step = summary.steps.size() > 1 ? QObject::tr("-step-%1").arg(table->step + 1) : QString();
        const QFileInfo workpaper(path);
        listed.path = freePath(workpaper.path(), stemOf(workpaper.fileName()) + step + '-' + kind.name + ".csv");
        written.push_back(hashes->createOutput(listed.path, IfExists::Refuse, sources));
        // It is handed on with the workpaper, so none of its text may become a formula either.
        writeRows(*listed.table, listed.table->info.fields, {listed.path, OutputDialect::Excel}, *written.back(),
                  context);
        const HashingFileSystem::Digest digest = hashes->outputDigest(listed.path);
        summary.files.push_back({kind.title, listed.path, false, listed.rows, digest.size, digest.sha256});
    }
    written.push_back(context.files->createOutput(path, ifExists, sources));
    const std::vector<Message> notes = writeWorkpaper(summary, *written.back(), context);
    commitExports(written, context);
    return notes;
}

} // namespace interfile
