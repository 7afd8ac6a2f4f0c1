#pragma once

#include "core/plan/plan.h"

#include <atomic>

namespace interfile {

/// Sees to it that an update erases no value with a cell that a row of the secondary merely lacks.
///
/// Rows are matched without their lines, so the run itself only watches for short ones. If there are any, the tables
/// are matched once more.
class ShortRowGuard {
public:
    /// Both must outlive the guard.
    ShortRowGuard(const Step& step, const Plan& plan) : step_(step), plan_(plan) {}

    /// The secondary, with a stage that looks on if the job needs one.
    SharedTable watching(const SharedTable& secondary) const;
    /// After the run has read `tables`. Throws the question as a Failure.
    void check(const PerSide<SharedTable>& tables, const Context& context) const;

private:
    const Step& step_;
    const Plan& plan_;
    std::shared_ptr<std::atomic<bool>> hasShortRows_ = std::make_shared<std::atomic<bool>>(false);
};

} // namespace interfile
