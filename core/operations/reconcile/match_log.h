#pragma once

#include "core/base/spelling.h"
#include "core/combine/numbering.h"
#include "core/combine/row_group.h"
#include "core/sort/external_sort.h"

namespace interfile {

enum class MatchRule : std::uint8_t { Reference, Amount, Sum, Tolerance, Combination, Manual };

template <>
inline constexpr auto spellings<MatchRule> =
    std::array{"reference", "amount", "sum", "tolerance", "combination", "manual"};

struct Match {
    /// Why it is only suggested.
    enum class Doubt : std::uint8_t { None, Rivals, ReferencesDiffer, Combination, PerhapsRejected };

    /// The number of its first primary row.
    std::int64_t first = 0;
    /// If it is in one that is never confirmed, it has rivals.
    std::int64_t cluster = -1;
    MatchRule rule = MatchRule::Amount;
    Doubt doubt = Doubt::None;
    bool isDecided = false;
};

/// Holds the rows of both tables while the rules make matches of their numbers, and then brings the two together.
class MatchLog {
public:
    static constexpr std::int64_t noRow = -1;
    /// Each side's rows in their order. They lie in Buffers, and last for the call.
    using Visitor = std::function<void(const Match&, const PerSide<std::vector<std::string_view>>&)>;

    /// The rows get `rowMemory`, and each of two sorts gets `sortMemory`. `likelySize` is about that of both tables.
    MatchLog(std::size_t rowMemory, std::size_t sortMemory, std::size_t likelySize, const Context& context);

    /// All of the primary's, and then all of the secondary's, before any match.
    void hold(Side side, const StringColumn& rows);

    /// One or two rows of a match. Those of a side come in their order.
    void add(const Match& match, PerSide<std::int64_t> rows);
    std::int64_t newCluster() { return clusters_++; }
    void confirm(std::int64_t cluster) { confirmed_.insert(cluster); }

    /// In the order of their first primary rows. It can be called once.
    void forEachMatch(const Visitor& visit);
    void forEachOpenRow(Side side, const std::function<void(std::string_view)>& visit);

private:
    struct Entry {
        Match match;
        PerSide<std::int64_t> rows;
    };

    std::string_view rowInMemory(Side side, std::int64_t number) const {
        const auto index = static_cast<std::size_t>(number);
        return {text_.data() + starts_[side][index], starts_[side][index + 1] - starts_[side][index]};
    }
    void moveToDisk();
    static void addEntry(ExternalSort& sort, std::int64_t key, const Entry& entry, std::string_view row = {});
    void attachRows();
    /// With the doubt that its cluster leaves.
    Match judged(Match match) const;
    void prefetch(const KeyedBatch& entries, std::size_t index) const;

    std::size_t rowMemory_;
    std::size_t sortMemory_;
    const Context& context_;
    Bytes text_;
    PerSide<Buffer<std::size_t>> starts_;
    /// These hold the rows instead, once they have outgrown their memory.
    PerSide<std::optional<RowGroup>> onDisk_;
    PerSide<std::optional<ExternalSort>> byRow_;
    ExternalSort byMatch_;
    PerSide<NumberSet> taken_;
    std::int64_t clusters_ = 0;
    NumberSet confirmed_;
};

} // namespace interfile
