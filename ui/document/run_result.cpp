#include "ui/document/run_result.h"

#include "core/formats/open_table.h"
#include "core/formats/server/address.h"
#include "ui/document/file_names.h"

#include <QDir>
#include <QFileInfo>

namespace interfile {

Summary runOrThrow(const Job& job, const Context& context, const RunExtras& extras) {
    Outcome<Summary> outcome = runJob(job, context, extras);
    if (const auto* failure = std::get_if<Failure>(&outcome))
        throw Failure(*failure);
    if (std::holds_alternative<Cancelled>(outcome))
        throw Cancelled();
    return std::get<Summary>(std::move(outcome));
}

FileStates fileStatesOf(const Job& job, FileSystem& files) {
    QStringList paths = filesBehind({job.output.path});
    for (const Side side : job.sides()) {
        // A folder that cannot be listed has no files.
        const auto listed = attempt([&] { return inputPathsOf(job.tables[side], files); });
        if (const auto* inputs = std::get_if<QStringList>(&listed))
            paths += *inputs;
    }
    FileStates states;
    for (const QString& path : std::as_const(paths)) {
        if (const auto status = files.status(path); status && status->kind == FileStatus::Kind::File)
            states[path] = *status;
    }
    return states;
}

Failure alteredResultFailure(const RunResult& result) {
    return {Failure::Kind::System,
            Message{.text = QObject::tr("%1 is no longer the result of this run: it has been changed or removed since. "
                                        "Run the job again.")
                                .arg(tableNameOf(result.written.path))}};
}

QStringList tablesOf(const Job& job) {
    return {job.tables.primary.path, job.tables.primary.options.layout, job.tables.secondary.path,
            job.tables.secondary.options.layout};
}

Job writingTo(Job job, const QString& path) {
    const QFileInfo result(standInFile(path));
    const auto place = [&](QString& list, bool isWritten, const QString& name) {
        if (!isWritten)
            list.clear();
        else if (!list.isEmpty() && QDir::isRelativePath(list))
            list = freePath(result.path(), name.arg(stemOf(result.fileName())));
    };
    job.output.path = path;
    job.force = job.force || (!isServerAddress(path) && result.exists());
    place(job.rejectsPath, true, QObject::tr("%1-bad-rows.csv"));
    place(job.changesPath, job.operation == Operation::Update, QObject::tr("%1-changes.csv"));
    place(job.unmatchedPaths.primary, job.matches(), QObject::tr("%1-unmatched-primary.csv"));
    place(job.unmatchedPaths.secondary, job.matches(), QObject::tr("%1-unmatched-secondary.csv"));
    for (QString* other : {&job.rejectsPath, &job.changesPath, &job.unmatchedPaths.primary,
                           &job.unmatchedPaths.secondary, &job.summaryPath, &job.reportPath}) {
        if (const QFileInfo file(*other); QDir::isAbsolutePath(*other) && file.isFile())
            *other = freePath(file.path(), file.fileName());
    }
    if (job.matches())
        job.sourceField.clear();
    return job;
}

TableSpec writtenTable(const Job& job, const Dialect& primary) {
    TableSpec spec{.path = job.output.path, .options = {.skip = 0, .isVerbatim = true}};
    const QString ending = formatEndingOf(spec.path).toLower();
    if (ending == ".xlsx")
        return spec;
    const bool isLikePrimary = job.output.dialect == OutputDialect::Primary;
    spec.options.delimiter = ending.startsWith(".tsv") ? '\t' : isLikePrimary ? primary.delimiter.value : ',';
    if (isLikePrimary && primary.encoding.isChosen)
        spec.options.encoding = primary.encoding.value;
    return spec;
}

TableSpec asInputOfJob(TableSpec written, const Job& job) {
    written.options.isVerbatim = false;
    if (isServerAddress(written.path))
        return written;
    written.options.headerRows = 1;
    written.options.footer = 0;
    for (const Side side : bothSides) {
        if (job.tables[side].options.answers.has(Answer::KeepTotalRows))
            written.options.answers.give(Answer::KeepTotalRows);
    }
    return written;
}

TableSpec withTypesOf(const Fields& fields, TableSpec written) {
    if (isServerAddress(written.path) || written.path.endsWith(".xlsx", Qt::CaseInsensitive))
        return written;
    for (const Field& field : fields) {
        const bool isText = field.format.type == FieldType::Text || !field.openChoices(field.format.type).isEmpty();
        ValueFormat format = isText ? ValueFormat() : field.format;
        written.options.fields.push_back(
            {.name = field.name, .format = std::move(format), .givesFormat = !isText, .isOptional = true});
    }
    return written;
}

} // namespace interfile
