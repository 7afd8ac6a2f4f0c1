#include "ui/document/run_result.h"

#include "core/formats/open_writer.h"
#include "core/formats/server/address.h"
#include "ui/document/file_names.h"

#include <QDir>
#include <QFileInfo>
#include <ranges>

namespace interfile {

JobSummary runOrThrow(const Job& job, const Context& context, const RunExtras& extras) {
    Outcome<JobSummary> outcome = runJob(job, context, extras);
    if (const auto* failure = std::get_if<Failure>(&outcome))
        throw Failure(*failure);
    if (std::holds_alternative<Cancelled>(outcome))
        throw Cancelled();
    return std::get<JobSummary>(std::move(outcome));
}

std::vector<TableSpec> sourcesOf(const Job& job) {
    std::vector<TableSpec> tables;
    for (const Step& step : job.steps)
        std::ranges::copy(step.sources() | std::views::values, std::back_inserter(tables));
    for (const Step& step : job.steps) {
        for (const QString& path : step.decisionPaths)
            tables.push_back({path});
    }
    return tables;
}

Failure alteredResultFailure(const RunResult& result) {
    return {Failure::Kind::System,
            Message{.text = QObject::tr("%1 is no longer the result of this run: it has been changed or removed since. "
                                        "Run the job again.")
                                .arg(tableNameOf(result.written.path))}};
}

QStringList tablesOf(const Job& job) {
    QStringList paths;
    for (const TableSpec& table : sourcesOf(job))
        paths << table.path << table.options.layout;
    return paths;
}

QString workpaperNameFor(const QString& result) {
    return QObject::tr("%1-workpaper").arg(stemOf(QFileInfo(standInFile(result)).fileName())) + ".xlsx";
}

Job writingTo(Job job, const QString& path) {
    const QFileInfo result(standInFile(path));
    const auto spare = [](QString& other) {
        if (const QFileInfo file(other); QDir::isAbsolutePath(other) && file.isFile())
            other = freePath(file.path(), file.fileName());
    };
    const auto place = [&](QString& other, const QString& name) {
        if (!other.isEmpty() && QDir::isRelativePath(other))
            other = result.dir().filePath(name);
        spare(other);
    };
    for (int number = 1; Step & step : job.steps) {
        const bool isLast = &step == &job.steps.back();
        const QString stem = stemOf(result.fileName()) + (isLast ? QString() : QObject::tr("-step-%1").arg(number++));
        for (const ListKind& kind : allLists()) {
            if (kind.pathIn == nullptr)
                continue;
            kind.pathIn(step) = kind.pathOf(step);
            place(kind.pathIn(step), stem + '-' + kind.name + ".csv");
        }
        spare(step.output.path);
        if (step.matches())
            step.sourceField.clear();
    }
    place(job.workpaperPath, workpaperNameFor(path));
    spare(job.summaryPath);
    spare(job.reportPath);
    job.output().path = path;
    job.force = job.force || (!isServerAddress(path) && result.exists());
    return job;
}

TableSpec writtenTable(const OutputSpec& output, const Dialect& primary) {
    TableSpec spec{.path = output.path, .options = {.skip = 0, .isVerbatim = true}};
    if (namesWorkbook(spec.path))
        return spec;
    const QString ending = formatEndingOf(spec.path).toLower();
    const bool isLikePrimary = output.dialect == OutputDialect::Primary;
    spec.options.delimiter = ending.startsWith(".tsv") ? '\t' : isLikePrimary ? primary.delimiter.value : ',';
    if (isLikePrimary && primary.encoding.isChosen)
        spec.options.encoding = primary.encoding.value;
    return spec;
}

TableSpec withTypesOf(const Fields& fields, TableSpec written) {
    if (isServerAddress(written.path) || namesWorkbook(written.path))
        return written;
    for (const Field& field : fields) {
        const bool isText = field.format.type == FieldType::Text || field.isInDoubt();
        ValueFormat format = isText ? ValueFormat() : field.format;
        written.options.fields.push_back(
            {.name = field.name, .format = std::move(format), .givesFormat = !isText, .isOptional = true});
    }
    return written;
}

} // namespace interfile
