#include "tests/support/typed_job.h"

#include "core/formats/open_table.h"
#include "core/job/options.h"
#include "core/operations/operations.h"
#include "core/table/table_reader.h"

#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace interfile::test {

Job typedJob(const ScratchFolder& folder, const QString& command) {
    QStringList words = QProcess::splitCommand(command);
    Job job = jobIn(folder, operationNamed(words.takeFirst()));
    const Options ofStep = optionsOf(onlyStep(job));
    const Options ofJob = optionsOf(job);
    while (!words.isEmpty()) {
        const QString name = words.takeFirst().mid(2);
        const QString value = words.isEmpty() || words.first().startsWith("--") ? QString() : words.takeFirst();
        const Options& options = ofJob.find(name) != nullptr ? ofJob : ofStep;
        const Option* option = options.find(name);
        options.take({name, option != nullptr && option->value.isPath ? folder.path(value) : value});
    }
    return job;
}

QJsonObject summaryOfRun(const Job& job) {
    const auto outcome = runJob(job, {});
    if (const auto* summary = std::get_if<JobSummary>(&outcome))
        return summaryToJson(*summary);
    QTest::qFail(qPrintable(ending(outcome)), __FILE__, __LINE__);
    return {};
}

qint64 centsOf(const QString& plain) {
    return (plain.section('.', 0, 0) + plain.section('.', 1).leftJustified(2, '0', true)).toLongLong();
}

QList<qint64> statedFigures(const QJsonObject& summary, const QString& label) {
    QList<qint64> figures;
    for (const QJsonValue statement : summary["statements"].toArray()) {
        for (const QJsonValue line : statement["lines"].toArray()) {
            if (!line["label"].toString().startsWith(label))
                continue;
            for (const QJsonValue figure : line["figures"].toArray())
                figures << centsOf(figure.toString().remove(','));
            return figures;
        }
    }
    return figures;
}

std::vector<Resources> everyBudget(const ScratchFolder& folder) {
    return {{defaultMemory, 4, folder.path()},
            {defaultMemory, 1, folder.path()},
            {24 * kibibyte, 4, folder.path()},
            {3 * kibibyte, 1, folder.path()}};
}

void addSeedRows(int count) {
    QTest::addColumn<int>("seed");
    for (int seed = 0; seed < std::max(count, qEnvironmentVariableIntValue("INTERFILE_SEEDS")); ++seed)
        QTest::addRow("seed %d", seed) << seed;
}

ModelTable parsedTable(const QByteArray& bytes) {
    static const QRegularExpression cellAndEnd("(?:\"((?:[^\"]|\"\")*+)\"|([^,\n]*))([,\n])");
    ModelTable table;
    QStringList cells;
    for (const auto& match : cellAndEnd.globalMatch(QString::fromUtf8(bytes))) {
        cells << match.captured(1).replace("\"\"", "\"") + match.captured(2);
        if (match.captured(3) == ",")
            continue;
        if (table.fields.isEmpty()) {
            table.fields = std::exchange(cells, {});
            continue;
        }
        ModelRow& row = table.rows.emplace_back();
        for (const QString& field : std::as_const(table.fields))
            row.cells[field] = cells.takeFirst();
    }
    return table;
}

QByteArrayList writtenLines(const ModelTable& table) {
    return inStandardDialect(table).split('\n');
}

QByteArray rowsOfSheet(const QString& workbook, const QString& sheet) {
    const SharedTable table = openTable({workbook, {.skip = 0, .sheet = sheet, .isVerbatim = true}}, Side::Primary, {});
    TableReader reader(*table, {Resources().batchBytes()});
    QByteArray rows;
    for (RowBatch batch; reader.read(batch);)
        rows += QByteArrayView(viewOf(batch.storage.text));
    return rows;
}

} // namespace interfile::test
