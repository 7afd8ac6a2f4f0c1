#pragma once

#include "core/base/message.h"
#include "core/table/number.h"

namespace interfile {

/// A number in a total row, beside the sum of the rows that it stands for.
struct StatedTotal {
    QString field;
    Decimal stated;
    Decimal sum;
    bool ties = false;
    /// Whether it repeats the value above it, as a running balance does.
    bool isBalance = false;
};

/// A row in which a file states its own totals. It is evidence, and no part of the table.
struct TotalRow {
    Place place;
    QStringList cells;
    /// At least one.
    std::vector<StatedTotal> totals;
    /// Whether the user has said to leave it out, whatever it states.
    bool isAnswered = false;
    /// Whether it counts among the skipped lines of a footer.
    bool isInFooter = false;
    /// The one of `totals` by which it disagrees with the rows, if it does. The reader decides that, since it depends
    /// on the fields that the job sums.
    std::optional<std::size_t> dispute;
};

} // namespace interfile
