#pragma once

#include "core/job/operation.h"
#include "core/sort/key_part.h"
#include "core/table/decimal.h"

namespace interfile {

/// Which rows are near: by the secondary's day less the primary's.
struct DaySpan {
    int least = 0;
    int most = 0;

    /// As the secondary sees it.
    DaySpan reversed() const { return {-most, -least}; }
    /// "3 days either way".
    QString inWords() const;
    bool operator==(const DaySpan&) const = default;
};

/// Matches the transactions of two tables, each row once.
struct Reconcile final : OperationOf<Reconcile> {
    static constexpr int longestSpan = 36'500;
    static constexpr int largestCombination = 5;

    NamedPair amount;
    /// Whether the secondary's sign is reversed.
    bool opposite = false;
    /// This and the next two are unused where they have no name.
    NamedPair date;
    KeyPart reference;
    PerSide<QString> group;
    DaySpan days;
    std::optional<Decimal> tolerance;
    /// The most rows that may together match one.
    std::optional<std::int64_t> combinations;

    Traits traits() const override;
    Wording wording() const override;
    void describe(Options& options) override;
    void bind(Planning& planning) const override;
    void run(Pipeline& pipeline) const override;
    std::vector<Alternative> alternatives() const override;
    void swapSides() override;
};

} // namespace interfile
