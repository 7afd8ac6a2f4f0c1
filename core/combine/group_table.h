#pragma once

#include "core/combine/grouping.h"

namespace interfile {

/// Groups of rows, each with its count and its sums. All of a group lies in one record, so that adding a row to it
/// takes one trip to memory.
class Groups {
public:
    /// Where a group's record lies. It is never 0.
    using Place = std::uint32_t;
    static constexpr Place first = 1;

    /// `shape` must outlive this. Memory is reserved and not yet touched.
    Groups(const GroupShape& shape, std::size_t reserved);

    /// Adds a group with its first row. These two throw a Failure for a sum past 38 digits.
    Place start(std::string_view key, std::string_view row);
    void add(Place group, std::string_view row);
    void clear() { units_.resize(first); }

    Place next(Place group) const;
    Place end() const { return static_cast<Place>(units_.size()); }
    std::size_t footprint() const { return units_.span().size_bytes(); }
    void prefetch(Place group) const;

    /// It lies in a Buffer.
    std::string_view key(Place group) const;
    std::int64_t rowCount(Place group) const { return units_[group].rows; }
    /// The group's row of the result. It lies in a Buffer, until the next change or call.
    std::string_view rowOf(Place group);

private:
    /// A record's first unit. The sums follow, then the key, and then the key's cells.
    struct alignas(Decimal) Head {
        std::int64_t rows;
        std::uint32_t keySize;
        std::uint32_t cellsSize;
    };

    std::size_t unitsOf(const Head& head) const;
    std::span<Decimal> sumsOf(Place group);

    const GroupShape& shape_;
    std::size_t keyOffset_;
    Buffer<Head> units_;
    Bytes scratch_;
};

/// Groups that are found by their keys, as many as fit in some memory.
class GroupTable {
public:
    GroupTable(const GroupShape& shape, std::size_t memory);

    /// Once the table is full it takes no new key any more. `refused` is replaced with the rows that have one.
    void add(const KeyedBatch& rows, std::vector<std::size_t>& refused);

    std::size_t size() const { return size_; }
    Groups& groups() { return groups_; }

private:
    struct Slot {
        std::uint32_t hash;
        /// 0 in a free slot.
        Groups::Place group;
    };

    Slot& slotAt(std::size_t position) { return slots_[position & (slots_.size() - 1)]; }
    /// The key's slot, or the free one where it belongs.
    Slot& slotOf(std::string_view key, std::uint32_t hash);
    void prefetchGroup(std::uint32_t hash);
    void resize(std::size_t count);

    std::size_t memory_;
    Groups groups_;
    std::size_t size_ = 0;
    /// A power of two of them, of which at most half are used.
    Buffer<Slot> slots_;
    std::vector<std::uint32_t> hashes_;
};

} // namespace interfile
