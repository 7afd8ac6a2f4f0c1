#pragma once

#include "core/job/operation.h"

namespace interfile {

/// One table in key order.
struct Sort final : OperationOf<Sort> {
    Traits traits() const override;
    Wording wording() const override;
    void bind(Planning& planning) const override;
    void run(Pipeline& pipeline) const override;
};

} // namespace interfile
