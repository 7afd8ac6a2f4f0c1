#pragma once

#include "core/base/read_ahead.h"
#include "core/sort/external_sort.h"

namespace interfile {

/// Merges the runs of a sort on a thread of its own, where the context has threads.
class SortedAhead final : public KeyedSource {
public:
    /// `sort` has all its rows, and must outlive this.
    SortedAhead(ExternalSort& sort, const Context& context) : rows_(&sort) {
        if (context.resources.usesThreads())
            rows_ = &thread_.emplace(sort, context.resources.batchBytes());
    }

    bool read(KeyedBatch& batch) override { return rows_->read(batch); }

private:
    std::optional<ReadAhead<KeyedBatch>> thread_;
    KeyedSource* rows_;
};

} // namespace interfile
