#include "core/view/field_values.h"

#include "core/base/wording.h"
#include "core/expression/scope.h"
#include "core/sort/key_encoder.h"
#include "core/table/table_reader.h"
#include "core/view/view.h"

#include <deque>
#include <unordered_map>

namespace interfile {
namespace {

constexpr std::size_t mostListedBytes = 16 * mebibyte;

class ValueTally {
public:
    void add(std::string_view cell) {
        const std::string_view text = isBlank(cell) ? std::string_view() : cell;
        if (const auto known = counts_.find(text); known != counts_.end()) {
            ++known->second;
        } else if (text.empty() || (texts_.size() < FieldValues::mostListed && bytes_ < mostListedBytes)) {
            counts_.emplace(texts_.emplace_back(text), 1);
            bytes_ += text.size();
        } else {
            hasAll_ = false;
        }
    }

    FieldValues sortedAs(const Field& field) const {
        RowBatch cells;
        cells.reset(1, {});
        for (const std::string& text : texts_) {
            cells.addCell(text);
            cells.endRow(0);
        }
        StringColumn keys;
        const KeyOptions options = keyOf({SortLevel()}, {field}).front().options;
        KeyEncoder({{.field = field, .options = options}}, KeyEncoder::Misfits::FollowValues).encode(cells, keys);
        std::vector<std::pair<std::string_view, std::string_view>> sorted;
        sorted.reserve(texts_.size());
        for (std::size_t index = 0; index < texts_.size(); ++index)
            sorted.emplace_back(keys[index], texts_[index]);
        std::ranges::sort(sorted);
        FieldValues listed{.areAll = hasAll_};
        for (const auto& [key, text] : sorted)
            listed.values.push_back({toQString(text), counts_.at(text)});
        return listed;
    }

private:
    /// The keys of `counts_` lie in these.
    std::deque<std::string> texts_;
    std::unordered_map<std::string_view, std::int64_t> counts_;
    std::size_t bytes_ = 0;
    bool hasAll_ = true;
};

} // namespace

FieldValues valuesOf(const SharedTable& table, std::size_t field, const QString& test, const Context& context) {
    const SharedTable scoped = withScope(table, {.ifTest = test});
    TableReader reader(*scoped, {.batchBytes = context.resources.batchBytes(),
                                 .stop = context.stop,
                                 .threads = context.resources.threadsEach(1)});
    ValueTally tally;
    Bytes scratch;
    for (RowBatch batch; reader.read(batch);) {
        for (std::size_t row = 0; row < batch.size(); ++row)
            tally.add(batch.cell(row, field, scratch));
    }
    return tally.sortedAs(table->info.fields[field]);
}

} // namespace interfile
