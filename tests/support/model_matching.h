#pragma once

#include "core/job/step.h"
#include "tests/support/model_table.h"

namespace interfile::test {

/// What an update, a join or a link gives, worked out by comparing every row with every other.
struct ModelOutcome {
    /// Whether a repeated key stops the run.
    bool isRefused = false;
    ModelTable result;
    PerSide<ModelTable> unmatched;
    /// Of an update: the key's cells, `field`, `old` and `new`.
    ModelTable changes;
    PerSide<std::int64_t> matched;
    std::int64_t superseded = 0;
    std::int64_t changedRows = 0;
};

/// The tables' fields have the same names only where they are keys or, for an update, are carried.
ModelOutcome modelMatching(const Step& step, const ModelKey& key, const PerSide<ModelTable>& tables);

} // namespace interfile::test
