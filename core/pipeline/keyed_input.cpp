#include "core/pipeline/keyed_input.h"

#include "core/base/failure.h"
#include "core/base/long_rows.h"

namespace interfile {
namespace {

/// Less is read at a time from a table whose rows grow by many blanks, so that its batches keep their size.
std::size_t bytesPerRead(const Table& table, const Projection& projection, const Resources& resources) {
    const std::size_t fields = table.info.fields.size();
    return std::max<std::size_t>(resources.batchBytes() * fields / (fields + projection.blankCount()), 1);
}

QStringList fileFieldsOf(const Tally::SummedFields& totals) {
    QStringList names;
    for (const auto& summed : totals) {
        if (summed)
            names << summed->field.name << summed->field.madeFrom;
    }
    return names;
}

} // namespace

KeyedInput::KeyedInput(Options options, const Context& context)
    : options_(std::move(options)), progress_(context.progress), batchBytes_(context.resources.batchBytes()),
      reader_(*options_.table, {.batchBytes = bytesPerRead(*options_.table, options_.projection, context.resources),
                                .stop = context.stop,
                                .threads = context.resources.threadsEach(1),
                                .summedFields = fileFieldsOf(options_.totals),
                                .isOnlyPass = options_.isOnlyPass,
                                .quotesOtherLines = options_.listsLinesSetAside}),
      encoder_(options_.key), rejects_(options_.badRows, context), setAside_(*options_.table, context) {
    if (options_.checksOrder)
        order_.emplace(*options_.table, options_.key, 1, context.stop);
}

bool KeyedInput::read(KeyedBatch& batch) {
    dropIfOversized(batch, batchBytes_);
    if (!reader_.read(rows_)) {
        if (options_.listsLinesSetAside)
            setAside_.finish();
        if (options_.atEnd)
            std::exchange(options_.atEnd, nullptr)();
        return false;
    }
    if (options_.stopsAtLateValue && reader_.counts().hasLateValues)
        throw LateValue();
    encoder_.encode(rows_, batch.keys);
    blankKeys_ += encoder_.countBlanks(batch.keys);
    if (options_.rekey)
        options_.rekey(rows_, batch.keys);
    rejects_.settle(rows_);
    if (options_.listsLinesSetAside)
        setAside_.see(rows_);
    stopAtQuestions(rows_);
    if (order_) {
        order_->check(rows_, batch.keys);
        if (order_->rowsOutOfOrder() > 0)
            throw Failure(Failure::Kind::Data, order_->messages());
    }

    progress_->advance(rows_.findings.work, rows_.size());
    options_.currencies.check(rows_);
    tallies_.try_emplace(rows_.origin().table, options_.totals).first->second.add(rows_);
    outOfScope_.add(rows_.findings);
    if (options_.aliases)
        takeAliases(batch.keys);

    options_.projection.apply(rows_, batch.rows);
    dropIfOversized(rows_, batchBytes_);
    return true;
}

void KeyedInput::takeAliases(StringColumn& keys) {
    KeyAliases::Finder finder(*options_.aliases);
    StringColumn taken;
    for (std::size_t row = 0; row < keys.size(); ++row) {
        const std::optional<std::string_view> alias = finder.aliasOf(keys[row]);
        taken.add(alias.value_or(keys[row]));
        if (alias)
            aliased_.add(rows_.rowText(row));
    }
    keys = std::move(taken);
}

Tally KeyedInput::tally() const {
    Tally all(options_.totals);
    for (const auto& [file, tally] : tallies_)
        all = {all.rows() + tally.rows(), plus(all.sums(), tally.sums())};
    return all;
}

Tally KeyedInput::tallyOf(const QString& file) const {
    return tallies_.contains(file) ? tallies_.at(file) : Tally(options_.totals);
}

RowCounts KeyedInput::counts() const {
    RowCounts counts = reader_.counts();
    counts.rejected = rejects_.count();
    counts.blankKeys = blankKeys_;
    return counts;
}

} // namespace interfile
