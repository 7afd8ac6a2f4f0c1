#include "core/combine/record_table.h"

#include "core/base/limits.h"
#include "core/io/huge_pages.h"

#include <bit>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace interfile {
namespace {

/// At most half are used.
std::size_t slotsFor(std::size_t rows) {
    return std::bit_ceil(2 * rows + 1);
}

} // namespace

RecordTable::RecordTable(std::size_t memory, std::size_t likelySize)
    : memory_(memory), reserved_(std::min(memory, 8 * likelySize + mebibyte)) {
    // Memory that is reserved and never touched costs nothing, and spares the copying.
    reserveInHugePages(words_, reserved_ / sizeof(std::uint64_t));
    words_.resize(firstPosition);
}

bool RecordTable::tryToAdd(const KeyedBatch& batch) {
    const std::size_t bytes = words_.span().size_bytes() + batch.footprint() + batch.size() * sizeof(Record);
    if ((bytes > reserved_ ? 2 * bytes : bytes) + slotsFor(rows_ + batch.size()) * sizeof(Slot) > memory_)
        return false;
    for (std::size_t row = 0; row < batch.size(); ++row) {
        const Record header{.next = 0,
                            .isLinked = 0,
                            .isChosen = 0,
                            .isMatched = 0,
                            .hits = 0,
                            .keySize = static_cast<std::uint32_t>(batch.keys[row].size()),
                            .rowSize = static_cast<std::uint32_t>(batch.rows[row].size())};
        auto* record = new (words_.extend(header.length())) Record(header);
        char* text = reinterpret_cast<char*>(record + 1);
        std::memcpy(text, batch.keys[row].data(), header.keySize);
        std::memcpy(text + header.keySize, batch.rows[row].data(), header.rowSize);
    }
    rows_ += batch.size();
    return true;
}

std::uint64_t RecordTable::hashOf(std::string_view key) {
    return XXH3_64bits(key.data(), key.size());
}

void RecordTable::makeSlots() {
    reserveInHugePages(slots_, slotsFor(rows_));
    std::fill_n(slots_.extend(slotsFor(rows_)), slotsFor(rows_), Slot{0});
}

void RecordTable::hashAll(const StringColumn& keys) {
    hashes_.resize(keys.size() + 2 * lookAhead);
    for (std::size_t row = 0; row < keys.size(); ++row)
        hashes_[row] = hashOf(keys[row]);
}

RecordTable::Record* RecordTable::link(std::size_t position, std::uint64_t hash) {
    Record& record = recordAt(position);
    Record* last = recordIn(std::exchange(slotOf(record.key(), hash), (hash & ~positionMask) | position));
    record.isLinked = true;
    record.next = (last != nullptr ? last->next : position) & positionMask;
    if (last != nullptr)
        last->next = position & positionMask;
    return last;
}

} // namespace interfile
