#pragma once

#include "core/combine/matching.h"
#include "core/combine/record_table.h"

namespace interfile {

/// Matches by a hash table of the secondary's rows. The last record of a key counts the primary rows that have it.
class KeyTable {
public:
    /// `policy` must outlive the table.
    KeyTable(const MatchPolicy& policy, std::size_t memory, std::size_t likelySize)
        : policy_(policy), records_(memory, likelySize) {}

    /// Reads all of `source`, or returns false as soon as that would take more than its memory.
    bool load(KeyedSource& source, const std::stop_token& stop);
    void match(const KeyedBatch& primary, MatchSink& sink, const std::stop_token& stop);
    /// After the last `match`.
    FateCounts settle(MatchSink& sink, const std::stop_token& stop);

private:
    using Record = RecordTable::Record;

    void pairAll(std::string_view primary, Record& last, MatchSink& sink, const std::stop_token& stop);
    void countKeys(MatchSink& sink, const std::stop_token& stop);

    const MatchPolicy& policy_;
    RecordTable records_;
};

} // namespace interfile
