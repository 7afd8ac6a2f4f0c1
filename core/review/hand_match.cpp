#include "core/review/hand_match.h"

#include "core/base/wording.h"
#include "core/plan/plan.h"
#include "core/sort/key_encoder.h"

#include <set>

namespace interfile {

HandMatch handMatchOf(const PerSide<PickedRows>& picked, const Summary& summary, const std::stop_token& stop) {
    HandMatch match;
    std::set<std::string> keys;
    for (const Side side : bothSides) {
        const TableInfo& table = summary.infos[side];
        RowBatch rows;
        rows.reset(table.fields.size(), table.place);
        std::optional<RowBlock> block;
        for (const std::int64_t row : picked[side].rows) {
            if (!block || row >= block->endRow())
                block = picked[side].index->readBlock(picked[side].index->blockOfRow(row), stop);
            rows.addRow(block->rows, block->offsetOf(row));
        }
        StringColumn encoded;
        KeyEncoder(resolveKey(summary.step.key, table)).encode(rows, encoded);
        RowLabels labels(table);
        QStringList names;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            keys.emplace(encoded[row]);
            names << toQString(labels.of(rows.rowText(row)));
        }
        Tally tally({summary.summed[side].front()});
        tally.add(rows);
        match.acceptance.rows[side] = names.join('\n');
        match.rows[side] = tally.rows();
        match.sums[side] = *tally.sums().front();
    }
    if (summary.step.traits().reversesSign)
        match.sums.secondary = negated(match.sums.secondary);
    match.difference = exactSum(match.sums.primary, negated(match.sums.secondary));
    match.hasOneKey = keys.size() <= 1;
    return match;
}

} // namespace interfile
