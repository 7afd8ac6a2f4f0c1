#pragma once

#include "core/job/operation.h"

namespace interfile {

/// Carries the secondary's values into the primary, and adds its new rows.
struct Update final : OperationOf<Update> {
    struct FieldRule {
        /// Of the primary.
        QString field;
        SetRule rule = SetRule::Overwrite;
    };

    /// For the fields that have no rule of their own.
    SetRule set = SetRule::Overwrite;
    std::vector<FieldRule> fieldRules;

    Traits traits() const override;
    Wording wording() const override;
    void describe(Options& options) override;
    void bind(Planning& planning) const override;
    void run(Pipeline& pipeline) const override;
};

} // namespace interfile
