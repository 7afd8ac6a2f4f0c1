#include "core/combine/key_table.h"

#include "core/base/failure.h"
#include "core/io/huge_pages.h"
#include "core/sort/key_encoder.h"

#include <bit>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace interfile {
namespace {

constexpr int positionBits = 40;
constexpr std::uint64_t positionMask = (std::uint64_t{1} << positionBits) - 1;
/// No record is at 0, so that a free slot can be.
constexpr std::size_t firstPosition = 1;
/// How many rows ahead of its use memory is fetched.
constexpr std::size_t lookAhead = 12;
constexpr std::size_t rowsBetweenStopChecks = 1 << 16;

std::uint64_t hashOf(std::string_view key) {
    return XXH3_64bits(key.data(), key.size());
}

bool hasTagOf(std::uint64_t slot, std::uint64_t hash) {
    return (slot ^ hash) >> positionBits == 0;
}

/// At most half are used.
std::size_t slotsFor(std::size_t rows) {
    return std::bit_ceil(2 * rows + 1);
}

} // namespace

bool KeyTable::load(KeyedSource& source, std::size_t memory, std::size_t likelySize, const std::stop_token& stop) {
    // Memory that is reserved and never touched costs nothing, and spares the copying.
    const std::size_t reserved = std::min(memory, 8 * likelySize + mebibyte);
    reserveInHugePages(words_, reserved / sizeof(std::uint64_t));
    words_.resize(firstPosition);
    for (KeyedBatch batch; source.read(batch);) {
        const std::size_t bytes = words_.span().size_bytes() + batch.footprint() + batch.size() * sizeof(Record);
        if ((bytes > reserved ? 2 * bytes : bytes) + slotsFor(rows_ + batch.size()) * sizeof(Slot) > memory)
            return false;
        for (std::size_t row = 0; row < batch.size(); ++row)
            append(batch.keys[row], batch.rows[row]);
    }
    index(stop);
    return true;
}

void KeyTable::append(std::string_view key, std::string_view row) {
    const Record header{.next = 0,
                        .isLinked = 0,
                        .isChosen = 0,
                        .isMatched = 0,
                        .hits = 0,
                        .keySize = static_cast<std::uint32_t>(key.size()),
                        .rowSize = static_cast<std::uint32_t>(row.size())};
    auto* record = new (words_.extend(header.length())) Record(header);
    std::ranges::copy(row, std::ranges::copy(key, reinterpret_cast<char*>(record + 1)).out);
    ++rows_;
}

void KeyTable::index(const std::stop_token& stop) {
    reserveInHugePages(slots_, slotsFor(rows_));
    std::fill_n(slots_.extend(slotsFor(rows_)), slotsFor(rows_), Slot{0});
    hashes_.resize(lookAhead);
    std::size_t position = firstPosition;
    std::size_t ahead = firstPosition;
    for (std::size_t turn = 0; turn < rows_ + lookAhead; ++turn) {
        if (turn % rowsBetweenStopChecks == 0)
            throwIfStopped(stop);
        std::uint64_t& hash = hashes_[turn % lookAhead];
        if (turn >= lookAhead) {
            if (!link(position, hash) && policy_.partners == MatchPolicy::Partners::Only)
                throw RepeatedKey(static_cast<std::int64_t>(turn - lookAhead));
            position += recordAt(position).length();
        }
        if (turn < rows_) {
            hash = hashOf(recordAt(ahead).key());
            __builtin_prefetch(&slots_[hash & (slots_.size() - 1)]);
            ahead += recordAt(ahead).length();
        }
    }
}

bool KeyTable::link(std::size_t position, std::uint64_t hash) {
    Record& record = recordAt(position);
    if (record.key() == policy_.blankKey)
        return true;
    Slot& slot = slotOf(record.key(), hash);
    const std::size_t lastPosition = std::exchange(slot, (hash & ~positionMask) | position) & positionMask;
    record.isLinked = true;
    record.isChosen = true;
    record.next = position & positionMask;
    if (lastPosition == 0)
        return true;
    Record& last = recordAt(lastPosition);
    record.next = last.next;
    last.next = position & positionMask;
    (policy_.partners == MatchPolicy::Partners::Last ? last : record).isChosen = false;
    return false;
}

inline KeyTable::Slot& KeyTable::slotOf(std::string_view key, std::uint64_t hash) {
    for (std::size_t at = hash;; ++at) {
        Slot& slot = slots_[at & (slots_.size() - 1)];
        if (slot == 0 || (hasTagOf(slot, hash) && compareKeys(recordAt(slot & positionMask).key(), key) == 0))
            return slot;
    }
}

const KeyTable::Record& KeyTable::firstWith(std::string_view key) {
    return recordAt(recordAt(slotOf(key, hashOf(key)) & positionMask).next);
}

void KeyTable::match(const KeyedBatch& primary, MatchSink& sink, const std::stop_token& stop) {
    hashes_.resize(primary.size() + 2 * lookAhead);
    for (std::size_t row = 0; row < primary.size(); ++row)
        hashes_[row] = hashOf(primary.keys[row]);
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t row = 0; row < primary.size(); ++row) {
        __builtin_prefetch(&slots_[hashes_[row + 2 * lookAhead] & mask]);
        const std::uint64_t coming = hashes_[row + lookAhead];
        std::size_t at = coming & mask;
        while (slots_[at] != 0 && !hasTagOf(slots_[at], coming))
            at = (at + 1) & mask;
        __builtin_prefetch(&words_[slots_[at] & positionMask]);
        __builtin_prefetch(&words_[slots_[at] & positionMask] + 7);
        if (const Slot slot = slotOf(primary.keys[row], hashes_[row]); slot == 0)
            sink.primaryAlone(primary.rows[row]);
        else
            pairAll(primary.rows[row], recordAt(slot & positionMask), sink, stop);
    }
}

inline void KeyTable::pairAll(std::string_view primary, Record& last, MatchSink& sink, const std::stop_token& stop) {
    if (last.hits++ == 0) {
        for (Record* record = &last; !record->isMatched; record = &recordAt(record->next))
            record->isMatched = true;
    }
    Record* record = policy_.partners == MatchPolicy::Partners::Last ? &last : &recordAt(last.next);
    sink.pair(primary, record->row(), true);
    while (record != &last && policy_.partners == MatchPolicy::Partners::All) {
        throwIfStopped(stop);
        record = &recordAt(record->next);
        sink.pair(primary, record->row(), false);
    }
}

FateCounts KeyTable::settle(MatchSink& sink, const std::stop_token& stop) {
    if (policy_.countsKeys)
        countKeys(sink);
    FateCounts counts;
    RowComparison comparison(policy_.mustAgreeIn);
    std::size_t position = firstPosition;
    for (std::size_t row = 0; row < rows_; ++row) {
        if (row % rowsBetweenStopChecks == 0)
            throwIfStopped(stop);
        const Record& record = recordAt(position);
        const Fate fate = record.isLinked ? policy_.fateOf(record.isMatched, record.isChosen) : Fate::Unmatched;
        if (fate == Fate::Superseded && !policy_.mustAgreeIn.empty() &&
            comparison.differ(firstWith(record.key()).row(), record.row()))
            throw RepeatedKey(static_cast<std::int64_t>(row));
        ++counts[fate];
        if (policy_.reports(fate))
            sink.settleSecondary(record.row(), fate);
        position += record.length();
    }
    return counts;
}

void KeyTable::countKeys(MatchSink& sink) {
    for (std::size_t position = firstPosition; position < words_.size(); position += recordAt(position).length()) {
        const Record& last = recordAt(position);
        if (!last.isLinked || last.next > position)
            continue;
        std::int64_t rows = 1;
        for (std::size_t other = last.next; other != position; other = recordAt(other).next)
            ++rows;
        sink.countKey(recordAt(last.next).row(), {last.hits, rows});
    }
}

} // namespace interfile
