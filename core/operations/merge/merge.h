#pragma once

#include "core/job/operation.h"

namespace interfile {

/// Stacks two tables in key order.
struct Merge final : OperationOf<Merge> {
    Traits traits() const override;
    Wording wording() const override;
    void bind(Planning& planning) const override;
    void run(Pipeline& pipeline) const override;
};

} // namespace interfile
