#include "ui/document/result_export.h"

#include "core/base/wording.h"
#include "core/formats/open_writer.h"
#include "core/formats/server/address.h"
#include "core/io/file_copy.h"
#include "core/operations/operations.h"
#include "core/plan/opening.h"
#include "core/plan/prepare.h"
#include "core/plan/settling.h"
#include "core/run/step_result.h"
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
Fields settledFieldsOf(const RunResult& result, const Context& context) {
    const Summary& last = result.summary.last();
    const auto hasLateValues = [&](Side side) { return last.tables[side] && last.tables[side]->hasLateValues; };
    if (std::ranges::none_of(bothSides, hasLateValues))
        return last.fields;
    std::vector<SharedTable> earlier;
    for (std::size_t index = 0; index + 1 < result.summary.steps.size(); ++index)
        earlier.push_back(computeStep(result.summary.job.stepToRun(index), index, earlier, context).table);
    const PerSide<SharedTable> tables = allSettled(openTables(last.step, context, earlier), context);
    return planStep(last.step, prepareTables(last.step, tables, context).scoped).fields;
}

std::vector<Message> notesOnDoubts(const Fields& fields) {
    std::vector<Message> notes;
    for (const Field& field : fields) {
        if (!field.openChoices(field.format.type).isEmpty()) {
            notes.push_back({{.field = field.name},
                             QObject::tr("In the workbook, the field is text, since values such as %1 could be %2. "
                                         "Say which in the field's menu, and run again.")
                                 .arg(quoted(field.sample.example), field.formatInWords())});
        }
    }
    return notes;
}

/// A file that appears after the user has named it is not one that they agreed to replace.
IfExists asAgreed(const QString& path, FileSystem& files) {
    return files.status(path) ? IfExists::Replace : IfExists::Refuse;
}

/// A table in the format of an export, in a temporary folder until it is known to be right.
struct Draft {
    /// `fields` give a workbook its types.
    Draft(const TableSpec& table, const Fields& fields, const OutputSpec& target, const Context& context)
        : folder(context.resources), path(folder.filePath(QFileInfo(target.path).fileName())),
          notes(notesOnDoubts(fields)) {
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
    const Draft draft(table, isWorkbook ? settledFieldsOf(result, context) : Fields(), target, context);
    // A table on a server has no hash.
    if (draft.rows != result.summary.last().rowsWritten)
        throw alteredResultFailure(result);
    copyFile(draft.path, target.path, ifExists, filesOf(result), context, requireUntouched);
    return draft.notes;
}

std::vector<Message> exportRows(const Table& rows, const Job& job, const OutputSpec& target, const Context& context) {
    const IfExists ifExists = asAgreed(target.path, *context.files);
    QStringList inputs = filesBehind(tablesOf(job));
    for (const Step& step : job.steps)
        inputs += tableFilesOf(step, *context.files);
    const Draft draft(writtenTable({rows.info.path}, {}), namesWorkbook(target.path) ? rows.info.fields : Fields(),
                      target, context);
    copyFile(draft.path, target.path, ifExists, inputs, context);
    return draft.notes;
}

} // namespace interfile
