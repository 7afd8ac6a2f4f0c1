#pragma once

#include "core/base/side.h"
#include "tests/support/model_table.h"

#include <optional>

namespace interfile::test {

/// What a row means to a reconciliation. Whatever the job does not use has the value that it has here.
struct ModelEntry {
    /// Empty for a blank key that matches nothing.
    std::optional<int> account = 0;
    /// With the sign by which it is compared.
    std::optional<qint64> cents;
    std::optional<int> day = 0;
    int minute = 0;
    QString reference;
    QString group;
};

struct ModelReconcileRules {
    /// Of the secondary's day less the primary's.
    int leastDays = 0;
    int mostDays = 0;
    std::optional<qint64> toleratedCents;
    std::size_t largestCombination = 0;
    bool acceptsLikely = false;
};

struct ModelMatch {
    /// Ascending positions in each table.
    PerSide<std::vector<std::size_t>> rows;
    QString rule;
    bool isSuggested = false;
    bool isLikely = true;
    qint64 difference = 0;
};

/// The matches of a reconciliation in the order of its result, worked out by comparing every row with every other.
std::vector<ModelMatch> modelReconcile(const ModelReconcileRules& rules,
                                       const PerSide<std::vector<ModelEntry>>& entries);

} // namespace interfile::test
