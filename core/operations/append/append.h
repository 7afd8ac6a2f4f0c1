#pragma once

#include "core/job/operation.h"

namespace interfile {

/// Stacks any number of tables, one after the other.
struct Append final : OperationOf<Append> {
    Traits traits() const override;
    Wording wording() const override;
    void bind(Planning& planning) const override;
    void run(Pipeline& pipeline) const override;
};

} // namespace interfile
