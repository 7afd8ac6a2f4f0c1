#pragma once

#include "core/combine/matching.h"
#include "core/combine/record_table.h"

namespace interfile {

/// Matches by a hash table of the secondary's rows.
///
/// The last record of a key counts the primary rows that have it. From the first of those on, the key's first record,
/// if that is another, counts the records after it.
class KeyTable {
    using Record = RecordTable::Record;

public:
    /// Those of one primary row, in their order.
    class Partners {
    public:
        std::string_view first() const { return first_.row(); }
        /// How many follow the first.
        std::int64_t further() const { return &first_ == &last_ ? 0 : first_.hits; }
        /// Whether no primary row has had them before.
        bool areNew() const { return areNew_; }

        /// Calls `visit(row)` for each that follows the first, for as long as it returns true.
        template <typename Visit>
        void forEachFurther(const Visit& visit) const {
            for (const Record* record = &first_; record != &last_;) {
                record = &records_.next(*record);
                if (!visit(record->row()))
                    return;
            }
        }

    private:
        friend KeyTable;
        Partners(RecordTable& records, const Record& first, const Record& last, bool areNew)
            : records_(records), first_(first), last_(last), areNew_(areNew) {}

        RecordTable& records_;
        const Record& first_;
        const Record& last_;
        bool areNew_;
    };

    /// `policy` must outlive the table.
    KeyTable(const MatchPolicy& policy, std::size_t memory, std::size_t likelySize)
        : policy_(policy), records_(memory, likelySize) {}

    /// Reads all of `source`, or returns false as soon as that would take more than its memory. `batch` then has the
    /// rows that were one batch too many.
    bool load(KeyedSource& source, KeyedBatch& batch, const std::stop_token& stop);
    /// Calls `visit(key, row)` for each row that was loaded.
    template <typename Visit>
    void forEachLoaded(const std::stop_token& stop, const Visit& visit) {
        records_.forEach(stop,
                         [&](const Record& record, std::size_t /*number*/) { visit(record.key(), record.row()); });
    }

    /// Calls `paired(row, partners)` or `alone(row)` for each row of `primary`.
    template <typename Paired, typename Alone>
    void find(const KeyedBatch& primary, const Paired& paired, const Alone& alone) {
        records_.findAll(primary, [&](std::size_t row, Record* last) {
            if (last == nullptr)
                alone(primary.rows[row]);
            else
                paired(primary.rows[row], hit(*last));
        });
    }
    /// The same for a sink.
    void match(const KeyedBatch& primary, MatchSink& sink, const std::stop_token& stop);
    /// After the last row of the primary.
    FateCounts settle(MatchSink& sink, const std::stop_token& stop);

private:
    Partners hit(Record& last) {
        using enum MatchPolicy::Partners;
        Record& first = records_.next(last);
        const bool isFirstHit = last.hits++ == 0;
        if (isFirstHit) {
            last.isMatched = true;
            for (Record* record = &first; record != &last; record = &records_.next(*record), ++first.hits)
                record->isMatched = true;
        }
        return {records_, policy_.partners == Last ? last : first,
                policy_.partners == Last || policy_.partners == All ? last : first, isFirstHit};
    }

    /// Tells the sink what the policy counts of the key that ends with `last`.
    void count(const Record& last, MatchSink& sink);

    const MatchPolicy& policy_;
    RecordTable records_;
};

} // namespace interfile
