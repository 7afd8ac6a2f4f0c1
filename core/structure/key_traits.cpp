#include "core/structure/key_traits.h"

#include "core/sort/key_encoder.h"

namespace interfile {
namespace {

double share(std::size_t part, std::size_t whole) {
    return whole == 0 ? 1 : static_cast<double>(part) / static_cast<double>(whole);
}

/// The keys of the rows that have a valid value, in row order.
StringColumn encodedKeys(const RowBatch& rows, KeyField key) {
    RowBatch values;
    values.reset(1, rows.origin());
    Bytes scratch;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (const std::string_view cell = rows.cell(row, key.position, scratch); !isBlank(cell)) {
            values.addCell(cell);
            values.endRow(rows.line(row));
        }
    }
    key.position = 0;
    StringColumn keys;
    KeyEncoder({std::move(key)}).encode(values, keys);
    return keys;
}

} // namespace

KeyTraits keyTraits(const RowBatch& rows, const KeyField& key) {
    const StringColumn keys = encodedKeys(rows, key);
    KeyTraits traits;
    std::size_t steps = 0;
    std::size_t forwards = 0;
    for (std::size_t at = 0; at < keys.size(); ++at) {
        traits.values.push_back(std::hash<std::string_view>()(keys[at]));
        if (at > 0 && keys[at] != keys[at - 1]) {
            ++steps;
            forwards += compareKeys(keys[at - 1], keys[at]) < 0 ? 1U : 0U;
        }
    }
    std::ranges::sort(traits.values);
    traits.values.erase(std::ranges::unique(traits.values).begin(), traits.values.end());
    traits.filled = share(keys.size(), rows.size());
    traits.unique = share(traits.values.size(), keys.size());
    traits.ordered = share(forwards, steps);
    traits.isConstant = keys.size() > 1 && steps == 0;
    return traits;
}

double overlap(const KeyTraits& left, const KeyTraits& right) {
    std::vector<std::size_t> common;
    std::ranges::set_intersection(left.values, right.values, std::back_inserter(common));
    return common.empty() ? 0 : share(common.size(), std::min(left.values.size(), right.values.size()));
}

} // namespace interfile
