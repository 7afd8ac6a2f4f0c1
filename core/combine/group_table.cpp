#include "core/combine/group_table.h"

#include "core/combine/tally.h"
#include "core/io/huge_pages.h"
#include "core/sort/key_encoder.h"
#include "core/table/decimal.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace interfile {
namespace {

/// A larger table would gain little on the sort, and could not be stopped at once while it grows.
constexpr std::size_t largestGroupTable = 256 * mebibyte;
/// How many rows ahead of its use a group is fetched. Its slot is fetched twice as far ahead.
constexpr std::size_t groupsAhead = 8;

} // namespace

Groups::Groups(const GroupShape& shape, std::size_t reserved)
    : shape_(shape), keyOffset_(sizeof(Head) + shape.amounts.size() * sizeof(Decimal)) {
    reserveInHugePages(units_, reserved / sizeof(Head));
    clear();
}

Groups::Place Groups::start(std::string_view key, std::string_view row) {
    std::string_view cells = row;
    for (std::size_t amount = 0; amount < shape_.amounts.size(); ++amount)
        takeStoredCell(cells);
    const Place group = end();
    const Head head{0, static_cast<std::uint32_t>(key.size()), static_cast<std::uint32_t>(cells.size())};
    Head* record = new (units_.extend(unitsOf(head))) Head(head);
    std::ranges::uninitialized_fill(sumsOf(group), Decimal());
    std::ranges::copy(cells, std::ranges::copy(key, reinterpret_cast<char*>(record) + keyOffset_).out);
    add(group, row);
    return group;
}

void Groups::add(Place group, std::string_view row) {
    ++units_[group].rows;
    const Field* amount = shape_.amounts.data();
    for (Decimal& sum : sumsOf(group)) {
        if (const auto number = readNumber(cellText(takeStoredCell(row), scratch_), amount->format.number))
            sum = exactSum(sum, number->value, amount->name);
        ++amount;
    }
}

Groups::Place Groups::next(Place group) const {
    return group + static_cast<Place>(unitsOf(units_[group]));
}

void Groups::prefetch(Place group) const {
    __builtin_prefetch(&units_[group]);
    __builtin_prefetch(reinterpret_cast<const char*>(&units_[group]) + keyOffset_ + sizeof(quint64) - 1);
}

std::string_view Groups::key(Place group) const {
    return {reinterpret_cast<const char*>(&units_[group]) + keyOffset_, units_[group].keySize};
}

std::string_view Groups::rowOf(Place group) {
    scratch_.clear();
    appendFromBuffer(scratch_, {key(group).end(), units_[group].cellsSize});
    scratch_.back() = ',';
    appendNumber(scratch_, {rowCount(group)});
    for (const Decimal& sum : sumsOf(group)) {
        scratch_.push(',');
        appendNumber(scratch_, sum);
    }
    scratch_.push('\n');
    return viewOf(scratch_);
}

std::size_t Groups::unitsOf(const Head& head) const {
    return (keyOffset_ + head.keySize + head.cellsSize + sizeof(Head) - 1) / sizeof(Head);
}

std::span<Decimal> Groups::sumsOf(Place group) {
    return {reinterpret_cast<Decimal*>(&units_[group] + 1), shape_.amounts.size()};
}

GroupTable::GroupTable(const GroupShape& shape, std::size_t memory)
    : memory_(std::min(memory, largestGroupTable)), groups_(shape, memory_) {
    resize(2);
}

void GroupTable::add(const KeyedBatch& rows, std::vector<std::size_t>& refused) {
    refused.clear();
    hashes_.resize(rows.size() + 2 * groupsAhead);
    for (std::size_t row = 0; row < rows.size(); ++row)
        hashes_[row] = static_cast<std::uint32_t>(XXH3_64bits(rows.keys[row].data(), rows.keys[row].size()));
    for (std::size_t row = 0; row < rows.size(); ++row) {
        __builtin_prefetch(&slotAt(hashes_[row + 2 * groupsAhead]));
        prefetchGroup(hashes_[row + groupsAhead]);
        Slot& slot = slotOf(rows.keys[row], hashes_[row]);
        if (slot.group != 0) [[likely]] {
            groups_.add(slot.group, rows.rows[row]);
        } else if (groups_.footprint() + slots_.span().size_bytes() >= memory_) {
            refused.push_back(row);
        } else {
            slot = {hashes_[row], groups_.start(rows.keys[row], rows.rows[row])};
            if (2 * ++size_ > slots_.size())
                resize(2 * slots_.size());
        }
    }
}

GroupTable::Slot& GroupTable::slotOf(std::string_view key, std::uint32_t hash) {
    for (std::size_t at = hash;; ++at) {
        Slot& slot = slotAt(at);
        if (slot.group == 0 || (slot.hash == hash && compareKeys(groups_.key(slot.group), key) == 0))
            return slot;
    }
}

void GroupTable::prefetchGroup(std::uint32_t hash) {
    std::size_t at = hash;
    while (slotAt(at).group != 0 && slotAt(at).hash != hash)
        ++at;
    groups_.prefetch(slotAt(at).group);
}

void GroupTable::resize(std::size_t count) {
    const Buffer<Slot> old = std::exchange(slots_, {});
    reserveInHugePages(slots_, count);
    std::fill_n(slots_.extend(count), count, Slot{});
    for (const Slot& slot : old.span()) {
        if (slot.group == 0)
            continue;
        std::size_t at = slot.hash;
        while (slotAt(at).group != 0)
            ++at;
        slotAt(at) = slot;
    }
}

} // namespace interfile
