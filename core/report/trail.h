#pragma once

#include "core/pipeline/summary.h"

namespace interfile {

/// One table that a step has read, or one of the many that it gathers.
struct Intake {
    Side side = Side::Primary;
    QString path;
    std::int64_t read = 0;
    /// Under the table's name: the rows that its sums cover, which are those read unless some were left out.
    Account::Line summed;
};

std::vector<Intake> intakesOf(const Summary& summary);

/// Throws a Failure unless the last of `steps` has read each earlier result as that was written: as many rows and, in
/// the fields that it reads as they are, the same sums.
void checkStepsTie(std::span<const Summary> steps);

} // namespace interfile
