#include "core/structure/first_rows.h"

#include "core/base/limits.h"
#include "core/table/table_reader.h"

namespace interfile {

SampledField withExample(const Field& field) {
    SampledField sampled{&field};
    if (field.sample.hasValues)
        sampled.values.push_back(field.sample.example.toStdString());
    return sampled;
}

FirstRows::FirstRows(const Table& table, const Context& context) : info(&table.info) {
    constexpr std::size_t mostRows = 4000;
    constexpr std::size_t mostBytes = 2 * mebibyte;
    rows.reset(info->fields.size(), info->place);
    TableReader reader(table, {.batchBytes = 256 * kibibyte, .stop = context.stop});
    // Bad rows count too, or a table that has no others would be read to its end.
    for (RowBatch batch; reader.counts().read - reader.counts().outOfScope < std::int64_t{mostRows} &&
                         rows.footprint() < mostBytes && reader.read(batch);) {
        for (std::size_t row = 0; row < batch.size() && rows.size() < mostRows; ++row)
            rows.addRow(batch, row);
    }
}

SampledField FirstRows::sample(std::size_t position) const {
    SampledField sampled = withExample(field(position));
    Bytes scratch;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (const std::string_view cell = rows.cell(row, position, scratch); !isBlank(cell))
            sampled.values.emplace_back(cell);
    }
    return sampled;
}

} // namespace interfile
