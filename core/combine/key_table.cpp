#include "core/combine/key_table.h"

namespace interfile {

bool KeyTable::load(KeyedSource& source, KeyedBatch& batch, const std::stop_token& stop) {
    while (source.read(batch)) {
        if (!records_.tryToAdd(batch))
            return false;
    }
    records_.index(policy_.blankKey, stop, [this](Record& record, std::size_t row, Record* before) {
        record.isChosen = true;
        if (before == nullptr)
            return;
        if (policy_.partners == MatchPolicy::Partners::Only)
            throw RepeatedKey(static_cast<std::int64_t>(row));
        (policy_.partners == MatchPolicy::Partners::Last ? *before : record).isChosen = false;
    });
    return true;
}

void KeyTable::match(const KeyedBatch& primary, MatchSink& sink, const std::stop_token& stop) {
    const auto paired = [&](std::string_view row, const Partners& partners) {
        sink.pair(row, partners.first(), true);
        if (partners.further() == 0)
            return;
        if (policy_.countsFurtherPairs && !partners.areNew()) {
            sink.countFurtherPairs(Side::Primary, row, partners.further());
            return;
        }
        partners.forEachFurther([&](std::string_view partner) {
            throwIfStopped(stop);
            sink.pair(row, partner, false);
            return true;
        });
    };
    find(primary, paired, [&](std::string_view row) { sink.primaryAlone(row); });
}

FateCounts KeyTable::settle(MatchSink& sink, const std::stop_token& stop) {
    FateCounts counts;
    RowComparison comparison(policy_.mustAgreeIn);
    const bool countsKeys = policy_.countsRepeats || policy_.countsFurtherPairs;
    records_.forEach(stop, [&](const Record& record, std::size_t row) {
        const Fate fate = record.isLinked ? policy_.fateOf(record.isMatched, record.isChosen) : Fate::Unmatched;
        if (fate == Fate::Superseded && !policy_.mustAgreeIn.empty() &&
            comparison.differ(records_.next(*records_.lastWith(record.key())).row(), record.row()))
            throw RepeatedKey(static_cast<std::int64_t>(row));
        ++counts[fate];
        if (policy_.reports(fate))
            sink.settleSecondary(record.row(), fate);
        if (countsKeys && record.isLinked && &records_.next(record) <= &record)
            count(record, sink);
    });
    return counts;
}

void KeyTable::count(const Record& last, MatchSink& sink) {
    const bool countsPairs =
        policy_.countsFurtherPairs && policy_.partners == MatchPolicy::Partners::All && last.hits > 1;
    const Record& first = records_.next(last);
    std::int64_t rows = 1;
    for (const Record* record = &first; record != &last; ++rows) {
        record = &records_.next(*record);
        if (countsPairs)
            sink.countFurtherPairs(Side::Secondary, record->row(), last.hits - 1);
    }
    if (policy_.countsRepeats && std::max(last.hits, rows) > 1)
        sink.countRepeat(first.row(), {last.hits, rows});
}

} // namespace interfile
