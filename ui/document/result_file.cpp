#include "ui/document/result_file.h"

#include "core/formats/open_table.h"
#include "core/formats/open_writer.h"
#include "core/formats/server/address.h"
#include "core/io/file_copy.h"
#include "core/io/hashing_file_system.h"
#include "core/operations/operations.h"
#include "core/table/formula_text.h"
#include "core/table/table_reader.h"
#include "ui/document/file_names.h"
#include "ui/document/temporary_folder.h"

#include <QFileInfo>

namespace interfile {
namespace {

QString hashOfResult(const JobSummary& summary) {
    const auto record = std::ranges::find(summary.files, summary.job.output().path, &FileRecord::path);
    return record == summary.files.end() ? QString() : record->sha256;
}

bool looksGuarded(std::string_view cell) {
    return cell.starts_with('\'') && wouldRunAsFormula(cell.substr(1));
}

bool hasGuardedCell(const RowBatch& batch) {
    Bytes scratch;
    for (std::size_t row = 0; row < batch.size(); ++row) {
        for (std::size_t field = 0; field < batch.fieldCount(); ++field) {
            if (looksGuarded(batch.cell(row, field, scratch)))
                return true;
        }
    }
    return false;
}

/// `job`, writing its rows as they are, and nothing that outlasts `folder`.
Job rowsAloneOf(Job job, const TemporaryFolder& folder, const QString& name) {
    for (int number = 0; Step & step : job.steps) {
        step.output.path = OutputSpec().path;
        const bool setsBadRowsAside = !step.rejectsPath.isEmpty();
        for (const ListKind& kind : allLists()) {
            if (kind.pathIn != nullptr)
                kind.pathIn(step).clear();
        }
        if (setsBadRowsAside)
            step.rejectsPath = folder.filePath("bad-rows-" + QString::number(++number));
    }
    job.output() = {folder.filePath(name), OutputDialect::Standard};
    job.summaryPath.clear();
    job.reportPath.clear();
    job.workpaperPath.clear();
    return job;
}

} // namespace

void requireUnaltered(const RunResult& result, const Context& context) {
    const QString& path = result.written.path;
    if (isServerAddress(path))
        return;
    context.progress->phase = Phase::Reading;
    if (!context.files->status(path) ||
        hashingFileSystem(*context.files)->inputDigest(path, context.stop).sha256 != hashOfResult(result.summary))
        throw alteredResultFailure(result);
}

bool mayHaveGuards(const RunResult& result, const Context& context) {
    const QString& path = result.written.path;
    if (result.summary.job.output().dialect != OutputDialect::Excel || isServerAddress(path) || namesWorkbook(path))
        return false;
    const SharedTable table = openTable(result.written, Side::Primary, context);
    if (std::ranges::any_of(table->info.fields,
                            [](const Field& field) { return looksGuarded(field.name.toStdString()); }))
        return true;
    TableReader reader(*table, {context.resources.batchBytes(), context.stop});
    for (RowBatch batch; reader.read(batch);) {
        throwIfStopped(context.stop);
        if (hasGuardedCell(batch))
            return true;
    }
    return false;
}

TableSpec writeUnguarded(const RunResult& result, const QString& path, const Context& context) {
    const TemporaryFolder folder(result.summary.job.resources);
    const Job again = rowsAloneOf(result.summary.job, folder, "rows" + formatEndingOf(path));
    runOrThrow(again, context);

    TableSpec unguarded = writtenTable(again.output(), {});
    const OutputSpec guarded{folder.filePath("guarded" + formatEndingOf(result.written.path)), OutputDialect::Excel};
    const Step guard{.operation = operationNamed("export"), .tables = {unguarded, {}}, .output = guarded};
    const Job guarding{.steps = {guard}, .resources = again.resources};
    if (hashOfResult(runOrThrow(guarding, context, {.hashesFiles = true})) != hashOfResult(result.summary)) {
        throw Failure(Failure::Kind::System,
                      Message{.text = QObject::tr("The result has apostrophes for Excel, and the tables that tell them "
                                                  "from your data have changed since the run. Run the job again.")});
    }
    copyFile(unguarded.path, path, IfExists::Refuse, {}, context);
    unguarded.path = path;
    return unguarded;
}

} // namespace interfile
