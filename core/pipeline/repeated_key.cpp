#include "core/pipeline/repeated_key.h"

#include "core/base/wording.h"
#include "core/sort/key_encoder.h"
#include "core/table/table_reader.h"

namespace interfile {
namespace {

struct FoundRow {
    Place place;
    std::string key;
    QStringList keyCells;
    QuotedRow row;
};

template <typename Test>
FoundRow firstRowThat(const Test& isWanted, const Table& table, const Key& key, const Context& context) {
    TableReader reader(table, {context.resources.batchBytes(), context.stop});
    KeyEncoder encoder(key);
    StringColumn keys;
    for (RowBatch rows; reader.read(rows);) {
        encoder.encode(rows, keys);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (isWanted(keys[row]))
                return {rows.origin().at(rows.line(row)), std::string(keys[row]), encoder.cellsOf(rows, row),
                        rows.quoted(row)};
        }
    }
    return {table.info.place};
}

} // namespace

Message repeatedKeyMessage(const Step& step, const Place& place, const QString& key, const QString& elsewhere) {
    const QString text =
        step.traits().usualDuplicates == Duplicates::First && !step.duplicates
            ? QObject::tr("The key %1 is on %2 as well, with other values, so it is unclear which row to use.")
            : QObject::tr("The key %1 is on %2 as well, so it is unclear which row to use.");
    return {.place = place,
            .text = text.arg(quoted(key), elsewhere),
            .fixes = {{Fix::Action::ChooseDuplicate, {}, spell(Duplicates::First)},
                      {Fix::Action::ChooseDuplicate, {}, spell(Duplicates::Last)}},
            .isQuestion = !step.duplicates};
}

Failure repeatedKeyFailure(const Step& step, const Table& table, const Key& key, std::int64_t row,
                           const Context& context) {
    const FoundRow second = firstRowThat([&row](std::string_view) { return row-- == 0; }, table, key, context);
    const FoundRow first = firstRowThat([&](std::string_view one) { return one == second.key; }, table, key, context);
    QString where = QObject::tr("line %1").arg(first.place.line);
    if (first.place.table != second.place.table)
        where = QObject::tr("%1 of %2").arg(where, first.place.table);
    Message message = repeatedKeyMessage(step, second.place, second.keyCells.join(" / "), where);
    if (first.place.table == second.place.table)
        message.evidence.push_back(first.row);
    message.evidence.push_back(second.row);
    return {Failure::Kind::Data, message};
}

} // namespace interfile
