#pragma once

#include "core/combine/findings.h"
#include "core/sort/row_pile.h"

namespace interfile {

/// How a PartitionedMatch divides its rows and its budget.
struct PartitionPlan {
    PartitionPlan(std::size_t secondarySize, const Resources& resources);

    /// A block of each partition is in memory while rows are dealt.
    std::size_t memoryForDealing() const { return partitions * blockBytes / 4 * 5; }

    std::size_t shelfMemory;
    /// For the partitions that are being matched.
    std::size_t memory;
    std::size_t threads;
    std::size_t partitions = 0;
    std::size_t blockBytes = 0;
};

/// A hash join for a secondary that does not fit in memory.
///
/// The secondary's rows and the primary's keys are numbered, and dealt to partitions on the disk by the hash of their
/// key. The partitions are then matched side by side, each in memory. Their rows have kept their order, so their
/// findings need only be merged. A partition that is still too large, as where one key has most rows, is sorted.
class PartitionedMatch {
public:
    /// `policy`, `sink` and `context` must outlive it.
    PartitionedMatch(const PartitionPlan& plan, const MatchPolicy& policy, MatchSink& sink, const Context& context);

    /// Each row in turn. Both lie in Buffers.
    void addSecondary(std::string_view key, std::string_view row) { deal(Side::Secondary, key, row); }
    /// Reads the primary, twice. The outcome is that of `match`.
    FateCounts match(MatchInputs& inputs) &&;

private:
    void deal(Side side, std::string_view key, std::string_view row);
    void closePiles(Side side);
    std::vector<RowPile> findAll(Spool& spool);
    /// Empty if the partition does not fit in `memory`.
    std::optional<RowPile> findInMemory(std::size_t partition, std::size_t memory, Spool& spool);
    RowPile findOnDisk(std::size_t partition, Spool& spool);
    std::int64_t bytesOf(std::size_t partition) const;

    const Context& context_;
    PartitionPlan plan_;
    SharedFindings shared_;
    std::optional<Spool> dealt_;
    PerSide<std::vector<RowPile>> piles_;
    PerSide<std::int64_t> rows_;
};

} // namespace interfile
