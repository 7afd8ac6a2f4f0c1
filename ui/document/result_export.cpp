#include "ui/document/result_export.h"

#include "core/base/wording.h"
#include "core/formats/folder.h"
#include "core/formats/server/address.h"
#include "core/io/file_copy.h"
#include "core/job/prepare.h"
#include "core/job/settling.h"
#include "ui/document/file_names.h"
#include "ui/document/temporary_folder.h"

#include <QFileInfo>

namespace interfile {
namespace {

/// The files that an export must leave as they are.
QStringList filesOf(const RunResult& result) {
    QStringList paths = tablesOf(result.job) << result.written.path;
    for (const FileRecord& file : result.summary.files)
        paths.append(file.path);
    return filesBehind(paths);
}

/// A run that writes text need not settle the types that its tables' first rows leave open.
Fields settledFieldsOf(const RunResult& result, const Context& context) {
    const auto hasLateValues = [&](Side side) {
        return result.summary.tables[side] && result.summary.tables[side]->hasLateValues;
    };
    if (std::ranges::none_of(bothSides, hasLateValues))
        return result.fields;
    const PerSide<SharedTable> tables = allSettled(openTables(result.job, context), context);
    return planJob(result.job, prepareTables(result.job, tables, context).scoped).fields;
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

} // namespace

std::vector<Message> exportResult(const RunResult& result, const OutputSpec& target, IfExists ifExists,
                                  const Context& context) {
    const QString ending = formatEndingOf(target.path).toLower();
    if (!isServerAddress(result.written.path) && formatEndingOf(result.written.path).toLower() == ending) {
        copyFile(result.written.path, target.path, ifExists, filesOf(result), context);
        return {};
    }
    const TemporaryFolder folder(result.job.resources);
    const Fields fields = ending == ".xlsx" ? settledFieldsOf(result, context) : Fields();
    Job conversion{.operation = Operation::Export,
                   .tables = {withTypesOf(fields, result.written), {}},
                   .output = target,
                   .resources = result.job.resources};
    conversion.output.path = folder.filePath(QFileInfo(target.path).fileName());
    // The table that is read here is the result, and not the job's primary.
    if (target.dialect == OutputDialect::Primary)
        conversion.output.dialect = OutputDialect::Standard;
    std::vector<Message> notes = notesOnDoubts(fields);
    std::ranges::copy(runOrThrow(conversion, context).notes, std::back_inserter(notes));
    copyFile(conversion.output.path, target.path, ifExists, filesOf(result), context);
    return notes;
}

} // namespace interfile
