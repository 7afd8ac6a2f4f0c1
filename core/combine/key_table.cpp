#include "core/combine/key_table.h"

namespace interfile {

bool KeyTable::load(KeyedSource& source, const std::stop_token& stop) {
    for (KeyedBatch batch; source.read(batch);) {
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
    records_.findAll(primary, [&](std::size_t row, Record* last) {
        if (last == nullptr)
            sink.primaryAlone(primary.rows[row]);
        else
            pairAll(primary.rows[row], *last, sink, stop);
    });
}

inline void KeyTable::pairAll(std::string_view primary, Record& last, MatchSink& sink, const std::stop_token& stop) {
    if (last.hits++ == 0) {
        for (Record* record = &last; !record->isMatched; record = &records_.next(*record))
            record->isMatched = true;
    }
    Record* record = policy_.partners == MatchPolicy::Partners::Last ? &last : &records_.next(last);
    sink.pair(primary, record->row(), true);
    while (record != &last && policy_.partners == MatchPolicy::Partners::All) {
        throwIfStopped(stop);
        record = &records_.next(*record);
        sink.pair(primary, record->row(), false);
    }
}

FateCounts KeyTable::settle(MatchSink& sink, const std::stop_token& stop) {
    if (policy_.countsKeys)
        countKeys(sink, stop);
    FateCounts counts;
    RowComparison comparison(policy_.mustAgreeIn);
    records_.forEach(stop, [&](const Record& record, std::size_t row) {
        const Fate fate = record.isLinked ? policy_.fateOf(record.isMatched, record.isChosen) : Fate::Unmatched;
        if (fate == Fate::Superseded && !policy_.mustAgreeIn.empty() &&
            comparison.differ(records_.next(*records_.lastWith(record.key())).row(), record.row()))
            throw RepeatedKey(static_cast<std::int64_t>(row));
        ++counts[fate];
        if (policy_.reports(fate))
            sink.settleSecondary(record.row(), fate);
    });
    return counts;
}

void KeyTable::countKeys(MatchSink& sink, const std::stop_token& stop) {
    records_.forEach(stop, [&](const Record& last, std::size_t /*row*/) {
        if (!last.isLinked || &records_.next(last) > &last)
            return;
        std::int64_t rows = 1;
        for (const Record* other = &records_.next(last); other != &last; other = &records_.next(*other))
            ++rows;
        sink.countKey(records_.next(last).row(), {last.hits, rows});
    });
}

} // namespace interfile
