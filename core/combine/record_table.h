#pragma once

#include "core/base/failure.h"
#include "core/sort/key_encoder.h"
#include "core/sort/keyed_batch.h"

namespace interfile {

/// Rows in memory, found by key.
///
/// Each row is one record with its key, and the records lie in the table's order. A slot of the hash table leads to the
/// last record of a key, and each record to the key's next, the last one back to the first. A look-up thus costs two
/// cache misses, and `findAll` overlaps those of many rows.
class RecordTable {
public:
    /// Followed by the key and the row. The flags and `hits` start at zero, and but for the first are the user's.
    struct Record {
        std::uint64_t next : 61;
        std::uint64_t isLinked : 1;
        std::uint64_t isChosen : 1;
        std::uint64_t isMatched : 1;
        std::int64_t hits;
        std::uint32_t keySize;
        std::uint32_t rowSize;

        std::string_view key() const { return {reinterpret_cast<const char*>(this + 1), keySize}; }
        std::string_view row() const { return {key().end(), rowSize}; }
        /// In words, with the text.
        std::size_t length() const { return (sizeof(Record) + keySize + rowSize + 7) / 8; }
    };

    /// A table goes by its lowest and its highest 24 bits, as long as it has fewer than millions of rows.
    static std::uint64_t hashOf(std::string_view key);

    /// `likelySize` is about that of the rows.
    RecordTable(std::size_t memory, std::size_t likelySize);

    /// Adds all of the rows, or none if that would take more than its memory.
    bool tryToAdd(const KeyedBatch& batch);
    /// After the last rows: links all records but those with `blankKey`. `linked` gets each, with its number and with
    /// the one before it that has its key, or null.
    template <typename Linked>
    void index(std::string_view blankKey, const std::stop_token& stop, const Linked& linked);

    /// Calls `found(row, last)` for each row of `batch`, with the last record that has its key, or null.
    template <typename Found>
    void findAll(const KeyedBatch& batch, const Found& found);
    Record* lastWith(std::string_view key) { return recordIn(slotOf(key, hashOf(key))); }
    Record& next(const Record& record) { return recordAt(record.next); }

    /// Calls `visit(record, number)` for each, in their order.
    template <typename Visit>
    void forEach(const std::stop_token& stop, const Visit& visit);
    std::size_t size() const { return rows_; }
    std::size_t footprint() const { return words_.span().size_bytes() + slots_.span().size_bytes(); }

private:
    /// The top bits of a key's hash above the position of its last record, or 0.
    using Slot = std::uint64_t;

    static constexpr int positionBits = 40;
    static constexpr std::uint64_t positionMask = (std::uint64_t{1} << positionBits) - 1;
    /// No record is at 0, so that a free slot can be.
    static constexpr std::size_t firstPosition = 1;
    /// How many rows ahead of its use memory is fetched.
    static constexpr std::size_t lookAhead = 12;
    static constexpr std::size_t rowsBetweenStopChecks = 1 << 16;

    static bool hasTagOf(Slot slot, std::uint64_t hash) { return (slot ^ hash) >> positionBits == 0; }
    Record& recordAt(std::size_t position) { return *reinterpret_cast<Record*>(&words_[position]); }
    Record* recordIn(Slot slot) { return slot == 0 ? nullptr : &recordAt(slot & positionMask); }
    void makeSlots();
    void hashAll(const StringColumn& keys);
    /// Returns the key's record before this one.
    Record* link(std::size_t position, std::uint64_t hash);

    /// The key's slot, or the free one where it belongs.
    Slot& slotOf(std::string_view key, std::uint64_t hash) {
        for (std::size_t at = hash;; ++at) {
            Slot& slot = slots_[at & (slots_.size() - 1)];
            if (slot == 0 || (hasTagOf(slot, hash) && compareKeys(recordIn(slot)->key(), key) == 0))
                return slot;
        }
    }

    std::size_t memory_;
    std::size_t reserved_;
    Buffer<std::uint64_t> words_;
    std::size_t rows_ = 0;
    Buffer<Slot> slots_;
    std::vector<std::uint64_t> hashes_;
};

template <typename Linked>
void RecordTable::index(std::string_view blankKey, const std::stop_token& stop, const Linked& linked) {
    makeSlots();
    hashes_.resize(lookAhead);
    std::size_t position = firstPosition;
    std::size_t ahead = firstPosition;
    for (std::size_t turn = 0; turn < rows_ + lookAhead; ++turn) {
        if (turn % rowsBetweenStopChecks == 0)
            throwIfStopped(stop);
        std::uint64_t& hash = hashes_[turn % lookAhead];
        if (turn >= lookAhead) {
            Record& record = recordAt(position);
            if (blankKey.empty() || record.key() != blankKey)
                linked(record, turn - lookAhead, link(position, hash));
            position += record.length();
        }
        if (turn < rows_) {
            hash = hashOf(recordAt(ahead).key());
            __builtin_prefetch(&slots_[hash & (slots_.size() - 1)]);
            ahead += recordAt(ahead).length();
        }
    }
}

template <typename Found>
void RecordTable::findAll(const KeyedBatch& batch, const Found& found) {
    hashAll(batch.keys);
    const std::size_t mask = slots_.size() - 1;
    const std::size_t lastWord = std::min<std::size_t>(words_.size() / (rows_ + 1), 16);
    for (std::size_t row = 0; row < batch.size(); ++row) {
        __builtin_prefetch(&slots_[hashes_[row + 2 * lookAhead] & mask]);
        const std::uint64_t coming = hashes_[row + lookAhead];
        std::size_t at = coming & mask;
        while (slots_[at] != 0 && !hasTagOf(slots_[at], coming))
            at = (at + 1) & mask;
        // The look-up itself can start there.
        hashes_[row + lookAhead] = (coming & ~positionMask) | at;
        for (const std::size_t word : {std::size_t{0}, lastWord / 2, lastWord})
            __builtin_prefetch(&words_[slots_[at] & positionMask] + word);
        found(row, recordIn(slotOf(batch.keys[row], hashes_[row])));
    }
}

template <typename Visit>
void RecordTable::forEach(const std::stop_token& stop, const Visit& visit) {
    std::size_t position = firstPosition;
    for (std::size_t row = 0; row < rows_; ++row) {
        if (row % rowsBetweenStopChecks == 0)
            throwIfStopped(stop);
        Record& record = recordAt(position);
        position += record.length();
        visit(record, row);
    }
}

} // namespace interfile
