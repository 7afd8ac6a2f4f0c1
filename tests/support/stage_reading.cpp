#include "tests/support/stage_reading.h"

#include "core/formats/open_table.h"
#include "core/table/field_names.h"

namespace interfile::test {

SharedTable tableOf(const ScratchFolder& folder, const QByteArray& text, const QStringList& declarations) {
    TableSpec spec{folder.write("t.csv", text)};
    for (const QString& declaration : declarations)
        spec.options.fields.push_back(parseDeclaration(declaration));
    return openTable(spec, Side::Primary, {});
}

Reading readWhole(const Table& table, std::size_t batchBytes) {
    Reading reading;
    TableReader reader(table, {batchBytes});
    for (RowBatch batch; reader.read(batch);) {
        for (std::size_t row = 0; row < batch.size(); ++row) {
            QStringList& cells = reading.rows.emplace_back();
            for (std::size_t field = 0; field < batch.fieldCount(); ++field)
                cells << batch.cellString(row, field);
            reading.lines << batch.line(row);
        }
        std::ranges::move(batch.findings.badRows, std::back_inserter(reading.badRows));
    }
    reading.counts = reader.counts();
    return reading;
}

QString shown(const QByteArray& file, const ReadOptions& options) {
    const ScratchFolder folder;
    try {
        const SharedTable table = openTable({folder.write("t", file), options}, Side::Primary, {});
        const Reading reading = readWhole(*table);
        QStringList lines{namesOf(table->info.fields).join(',')};
        for (const QStringList& row : reading.rows)
            lines << row.join(',');
        return reading.badRows.empty() ? lines.join(';') : reading.badRows.front().reason.located();
    } catch (const Failure& failure) {
        return failure.messages().front().located();
    }
}

} // namespace interfile::test
