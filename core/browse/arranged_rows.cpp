#include "core/browse/arranged_rows.h"

#include "core/expression/scope.h"
#include "core/sort/external_sort.h"
#include "core/sort/key_encoder.h"
#include "core/table/table_reader.h"

namespace interfile {
namespace {

constexpr std::size_t rowsOfAScreen = 128;

/// It follows a row's text through the sort. The two make a record.
struct [[gnu::packed]] Origin {
    std::int64_t position = 0;
    std::int64_t line = 0;
    bool isBad = false;
};

void endRecord(StringColumn& records, const Origin& origin) {
    std::memcpy(records.bytes.extend(sizeof origin), &origin, sizeof origin);
    records.endString();
}

void addRecord(RowBlock& block, std::string_view record) {
    Origin origin;
    std::memcpy(&origin, record.data() + record.size() - sizeof origin, sizeof origin);
    record.remove_suffix(sizeof origin);
    block.rows.addRow(record, origin.line);
    block.positions.push(origin.position);
    block.badMarks.push(origin.isBad);
}

/// Null for no test.
std::unique_ptr<RowStage> stageOfTest(const QString& test, const TableInfo& table) {
    const SharedTable scoped = withScope(std::make_shared<Table>(Table{table}), {.ifTest = test});
    return scoped->stages.empty() ? nullptr : scoped->stages.front()();
}

} // namespace

/// The rows that pass the test, as keyed records.
class ArrangedRows::Picking final : public KeyedSource {
public:
    Picking(const Table& table, const Arrangement& arrangement, const Context& context)
        : progress_(context.progress), reader_(table, {.batchBytes = context.resources.batchBytes(),
                                                       .stop = context.stop,
                                                       .threads = context.resources.threadsEach(1)}),
          test_(stageOfTest(arrangement.test, table.info)),
          encoder_(arrangement.key, KeyEncoder::Misfits::FollowValues) {
        progress_->workExpected += table.info.size;
    }

    bool read(KeyedBatch& records) override {
        if (!reader_.read(rows_))
            return false;
        progress_->advance(rows_.findings.work, rows_.size());
        listLines();
        if (test_) {
            test_->apply(rows_);
            untestedRows_ += std::ssize(std::exchange(rows_.findings.badRows, {}));
        }
        encoder_.encode(rows_, keys_);
        writeRecords(records);
        return true;
    }

    std::int64_t untestedRows() const { return untestedRows_; }

private:
    /// Once the test has taken rows out, only their lines tell where the others stood.
    void listLines() {
        firstPosition_ += static_cast<std::int64_t>(lines_.size());
        lines_.clear();
        visitInLineOrder(
            rows_, [this](std::size_t row) { lines_.push(rows_.line(row)); },
            [this](const BadRow& bad) { lines_.push(bad.reason.place.line); });
    }

    void writeRecords(KeyedBatch& records) const {
        records.clear();
        std::size_t offset = 0;
        const auto end = [&](std::string_view key, std::int64_t line, bool isBad) {
            while (lines_[offset] != line)
                ++offset;
            records.keys.add(key);
            endRecord(records.rows, {firstPosition_ + static_cast<std::int64_t>(offset++), line, isBad});
        };
        visitInLineOrder(
            rows_,
            [&](std::size_t row) {
                appendFromBuffer(records.rows.bytes, rows_.rowText(row));
                end(keys_[row], rows_.line(row), false);
            },
            [&](const BadRow& bad) {
                appendStored(records.rows.bytes, bad.text);
                records.rows.bytes.push('\n');
                end(encoder_.blankKey(), bad.reason.place.line, true);
            });
    }

    std::shared_ptr<Progress> progress_;
    TableReader reader_;
    std::unique_ptr<RowStage> test_;
    KeyEncoder encoder_;
    RowBatch rows_;
    StringColumn keys_;
    /// Of the batch as it was read, bad rows included.
    Buffer<std::int64_t> lines_;
    std::int64_t firstPosition_ = 0;
    std::int64_t untestedRows_ = 0;
};

ArrangedRows::ArrangedRows(const Table& table, const Arrangement& arrangement, const Context& context)
    : picking_(std::make_unique<Picking>(table, arrangement, context)) {
    if (!arrangement.key.empty())
        sort_ = std::make_unique<ExternalSort>(*picking_, context.resources.sortMemory(), 0, context);
}

ArrangedRows::~ArrangedRows() = default;

bool ArrangedRows::fill(RowBlock& block, std::size_t bytes) {
    KeyedSource& source = sort_ ? *sort_ : *picking_;
    while (block.rows.footprint() < bytes || block.rows.size() == 0) {
        if (nextRecord_ < records_.size()) {
            addRecord(block, records_.rows[nextRecord_++]);
            continue;
        }
        nextRecord_ = 0;
        records_.clear();
        if (block.rows.size() >= rowsOfAScreen || !source.read(records_))
            break;
    }
    return block.rows.size() > 0;
}

std::int64_t ArrangedRows::untestedRows() const {
    return picking_->untestedRows();
}

} // namespace interfile
