#pragma once

#include "core/job/operation.h"
#include "core/table/decimal.h"

namespace interfile {

/// What changed between two versions of a table. The primary is the older.
struct Diff final : OperationOf<Diff> {
    struct Tolerance {
        /// Of the primary. Empty for every field of numbers that has none of its own.
        QString field;
        Decimal amount;
    };

    /// The primary's fields that are not compared.
    QStringList ignored;
    std::vector<Tolerance> tolerances;

    Traits traits() const override;
    Wording wording() const override;
    void describe(Options& options) override;
    void bind(Planning& planning) const override;
    void run(Pipeline& pipeline) const override;
};

} // namespace interfile
