#pragma once

#include "core/job/operation.h"

namespace interfile {

/// One table as it is.
struct Export final : OperationOf<Export> {
    Traits traits() const override;
    Wording wording() const override;
    void bind(Planning& planning) const override;
    void run(Pipeline& pipeline) const override;
};

} // namespace interfile
