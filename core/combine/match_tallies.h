#pragma once

#include "core/combine/matching.h"
#include "core/combine/row_output.h"
#include "core/combine/tally.h"

namespace interfile {

/// Both tables' rows, by what became of them.
struct FateTallies {
    /// Of the secondary, only the rows that the policy reports.
    PerSide<std::array<Tally, 3>> byFate;
    /// A side's rows, each once for every pair that it is in.
    PerSide<Tally> paired;
    /// The same for those of the pairs that were only counted.
    PerSide<Tally> onlyCounted;

    const Tally& of(Side side, Fate fate) const { return byFate[side][static_cast<std::size_t>(fate)]; }
};

/// Stands before an operation, tallies each table's rows by their fate, and lists them where asked.
class MatchTallies final : public MatchSink, public FateTallies {
public:
    /// Any may be null.
    struct Lists {
        PerSide<RowOutput*> unmatched;
        RowOutput* superseded = nullptr;
    };

    /// All must outlive this.
    MatchTallies(MatchSink& operation, const PerSide<Tally::SummedFields>& totals, Lists lists)
        : operation_(operation), lists_(lists) {
        for (const Side side : bothSides) {
            byFate[side].fill(Tally(totals[side]));
            paired[side] = onlyCounted[side] = Tally(totals[side]);
        }
    }

    void pair(std::string_view primary, std::string_view secondary, bool isFirstPartner) override {
        if (isFirstPartner)
            settle(Side::Primary, Fate::Matched, primary);
        paired.primary.add(primary);
        paired.secondary.add(secondary);
        operation_.pair(primary, secondary, isFirstPartner);
    }

    void primaryAlone(std::string_view row) override {
        settle(Side::Primary, Fate::Unmatched, row);
        operation_.primaryAlone(row);
    }

    void settleSecondary(std::string_view row, Fate fate) override {
        settle(Side::Secondary, fate, row);
        operation_.settleSecondary(row, fate);
    }

    void countFurtherPairs(Side side, std::string_view row, std::int64_t pairs) override {
        paired[side].add(row, pairs);
        onlyCounted[side].add(row, pairs);
    }

private:
    void settle(Side side, Fate fate, std::string_view row) {
        byFate[side][static_cast<std::size_t>(fate)].add(row);
        if (fate == Fate::Unmatched && lists_.unmatched[side] != nullptr)
            lists_.unmatched[side]->add(row);
        if (fate == Fate::Superseded && lists_.superseded != nullptr)
            lists_.superseded->add(row);
    }

    MatchSink& operation_;
    Lists lists_;
};

} // namespace interfile
