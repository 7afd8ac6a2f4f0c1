#pragma once

#include "core/combine/matching.h"

namespace interfile {

/// The secondary's rows in memory, found by key.
///
/// Each row is one record with its key, and the records lie in the table's order. A slot of the hash table leads to the
/// last record of a key, and each record to the key's next, the last one back to the first. A match thus costs two
/// cache misses, and `match` overlaps those of many rows.
class KeyTable {
public:
    /// `policy` must outlive the table.
    explicit KeyTable(const MatchPolicy& policy) : policy_(policy) {}

    /// Reads all of `source`, or returns false as soon as that would take more than `memory`.
    bool load(KeyedSource& source, std::size_t memory, std::size_t likelySize, const std::stop_token& stop);
    void match(const KeyedBatch& primary, MatchSink& sink, const std::stop_token& stop);
    /// After the last `match`.
    FateCounts settle(MatchSink& sink, const std::stop_token& stop);

private:
    /// Followed by the key and the row.
    struct Record {
        std::uint64_t next : 61;
        std::uint64_t isLinked : 1;
        std::uint64_t isChosen : 1;
        std::uint64_t isMatched : 1;
        /// In a key's last record, the primary rows that have the key.
        std::int64_t hits;
        std::uint32_t keySize;
        std::uint32_t rowSize;

        std::string_view key() const { return {reinterpret_cast<const char*>(this + 1), keySize}; }
        std::string_view row() const { return {key().end(), rowSize}; }
        /// In words, with the text.
        std::size_t length() const { return (sizeof(Record) + keySize + rowSize + 7) / 8; }
    };
    /// The top bits of a key's hash above the position of its last record, or 0.
    using Slot = std::uint64_t;

    Record& recordAt(std::size_t position) { return *reinterpret_cast<Record*>(&words_[position]); }
    void append(std::string_view key, std::string_view row);
    void index(const std::stop_token& stop);
    /// False if the key has a record already.
    bool link(std::size_t position, std::uint64_t hash);
    /// The key's slot, or the free one where it belongs.
    Slot& slotOf(std::string_view key, std::uint64_t hash);
    /// `key` is in the table.
    const Record& firstWith(std::string_view key);
    void pairAll(std::string_view primary, Record& last, MatchSink& sink, const std::stop_token& stop);
    void countKeys(MatchSink& sink);

    const MatchPolicy& policy_;
    Buffer<std::uint64_t> words_;
    std::size_t rows_ = 0;
    Buffer<Slot> slots_;
    std::vector<std::uint64_t> hashes_;
};

} // namespace interfile
