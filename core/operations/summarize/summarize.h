#pragma once

#include "core/job/operation.h"

namespace interfile {

/// One row for each key: its fields as they first appear, the number of its rows, and the sum of each total.
struct Summarize final : OperationOf<Summarize> {
    Traits traits() const override;
    Wording wording() const override;
    void bind(Planning& planning) const override;
    void run(Pipeline& pipeline) const override;
};

} // namespace interfile
