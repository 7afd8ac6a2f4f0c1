#include "core/review/hand_match.h"

#include "core/base/wording.h"
#include "core/plan/plan.h"
#include "core/sort/key_encoder.h"

#include <set>

namespace interfile {
namespace {

struct KeyedRows {
    RowBatch rows;
    Key key;
    StringColumn keys;
};

KeyedRows readPicked(const PickedRows& picked, const TableInfo& table, const Step& step, const std::stop_token& stop) {
    KeyedRows read{.key = resolveKey(step.key, table)};
    read.rows.reset(table.fields.size(), table.place);
    std::optional<RowBlock> block;
    for (const std::int64_t row : picked.rows) {
        if (!block || row >= block->endRow())
            block = picked.index->readBlock(picked.index->blockOfRow(row), stop);
        read.rows.addRow(block->rows, block->offsetOf(row));
    }
    KeyEncoder(read.key).encode(read.rows, read.keys);
    return read;
}

HandMatch matchOfRows(const PerSide<KeyedRows>& picked, const Summary& summary) {
    HandMatch match;
    Decision acceptance;
    std::set<std::string_view> keys;
    for (const Side side : bothSides) {
        const RowBatch& rows = picked[side].rows;
        RowLabels labels(summary.infos[side]);
        QStringList names;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            keys.emplace(picked[side].keys[row]);
            names << toQString(labels.of(rows.rowText(row)));
        }
        Tally tally({summary.summed[side].front()});
        tally.add(rows);
        acceptance.rows[side] = names.join('\n');
        match.rows[side] = tally.rows();
        match.sums[side] = *tally.sums().front();
    }
    if (summary.step.traits().reversesSign)
        match.sums.secondary = negated(match.sums.secondary);
    match.difference = exactSum(match.sums.primary, negated(match.sums.secondary));
    match.hasOneKey = keys.size() <= 1;
    if (match.rows.primary > 0 && match.rows.secondary > 0 && match.hasOneKey)
        match.acceptances = {acceptance};
    return match;
}

HandMatch matchOfNames(const PerSide<KeyedRows>& picked) {
    const auto& [names, partners] = picked;
    HandMatch match{.rows = {std::ssize(names.rows), std::ssize(partners.rows)}};
    if (partners.rows.size() != 1)
        return match;
    const QString partner = partners.rows.cellString(0, partners.key.back().position);
    const std::string_view group = partners.keys[0].substr(0, groupSizeOf(partners.keys[0], partners.key));
    for (std::size_t row = 0; row < names.rows.size() && !isBlank(partner.toStdString()); ++row) {
        match.hasOneKey &= names.keys[row].starts_with(group);
        match.acceptances.push_back({.rows = {names.rows.cellString(row, names.key.back().position), partner},
                                     .within = groupInWords(names.rows.rowText(row), names.key)});
    }
    if (!match.hasOneKey)
        match.acceptances.clear();
    return match;
}

} // namespace

HandMatch handMatchOf(const PerSide<PickedRows>& picked, const PerSide<SharedTable>& openRows, const Summary& summary,
                      const std::stop_token& stop) {
    const PerSide<KeyedRows> rows{readPicked(picked.primary, openRows.primary->info, summary.step, stop),
                                  readPicked(picked.secondary, openRows.secondary->info, summary.step, stop)};
    return summary.step.traits().reconciles ? matchOfRows(rows, summary) : matchOfNames(rows);
}

} // namespace interfile
