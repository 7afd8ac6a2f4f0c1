#include "core/sort/order_survey.h"

#include "core/sort/order_check.h"

namespace interfile {
namespace {

constexpr std::size_t mostListed = 10;

/// Keeps one key from each stretch of rows, and halves the sample and doubles the stretches whenever it is full.
class KeySampler {
public:
    void see(const RowBatch& rows, const StringColumn& keys, const KeyEncoder& encoder) {
        constexpr std::size_t mostKeys = 4096;
        constexpr std::size_t longestKey = 256;
        for (; next_ < rows.size(); next_ += stride_) {
            sample_.push_back({std::string(keys[next_].substr(0, longestKey)),
                               encoder.cellsOf(rows, next_).join(" / ").left(longestKey)});
            if (sample_.size() > mostKeys)
                thin();
        }
        next_ -= rows.size();
    }

    std::vector<SampledKey> sorted() && {
        std::ranges::stable_sort(sample_, {}, &SampledKey::encoded);
        return std::move(sample_);
    }

private:
    void thin() {
        for (std::size_t kept = 1; 2 * kept < sample_.size(); ++kept)
            sample_[kept] = std::move(sample_[2 * kept]);
        sample_.resize((sample_.size() + 1) / 2);
        stride_ *= 2;
    }

    std::vector<SampledKey> sample_;
    std::size_t stride_ = 1;
    std::size_t next_ = 0;
};

} // namespace

OrderSurvey surveyOrder(const Table& table, const Key& key, const Context& context) {
    context.progress->phase = Phase::Reading;
    context.progress->workExpected += table.info.size;
    TableReader reader(table, {context.resources.batchBytes(), context.stop});
    KeyEncoder encoder(key);
    OrderCheck order(table, key, mostListed, context.stop);
    KeySampler sampler;
    OrderSurvey survey;

    StringColumn keys;
    for (RowBatch rows; reader.read(rows);) {
        encoder.encode(rows, keys);
        order.check(rows, keys);
        sampler.see(rows, keys, encoder);
        survey.counts.blankKeys += encoder.countBlanks(keys);
        survey.counts.rejected += std::ssize(rows.findings.badRows);
        for (const BadRow& row : rows.findings.badRows) {
            if (survey.badRows.size() < mostListed)
                survey.badRows.push_back(row.reason);
        }
        if (survey.questions.empty())
            survey.questions = rows.findings.questions;
        context.progress->advance(rows.findings.work, rows.size());
    }

    survey.counts.read = reader.counts().read;
    survey.counts.outOfScope = reader.counts().outOfScope;
    survey.counts.totalRows = reader.counts().totalRows;
    survey.counts.skipped = reader.counts().skipped;
    survey.counts.emptyLines = reader.counts().emptyLines;
    survey.rowsOutOfOrder = order.rowsOutOfOrder();
    survey.outOfOrder = order.messages();
    survey.notes = reader.notes();
    survey.sample = std::move(sampler).sorted();
    return survey;
}

} // namespace interfile
