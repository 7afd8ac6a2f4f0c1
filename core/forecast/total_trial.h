#pragma once

#include "core/io/context.h"
#include "core/table/table.h"

#include <QHash>

namespace interfile {

/// Fields that might be control totals, in a step's tables.
struct TotalTrial {
    struct Total {
        QString name;
        /// Of a field of numbers whose format is not in doubt.
        PerSide<std::optional<std::size_t>> position;

        bool operator==(const Total&) const = default;
    };

    PerSide<SharedTable> tables;
    std::vector<Total> totals;

    bool operator==(const TotalTrial&) const = default;
};

/// By a total's name, the first value that cannot be summed: it is no number, or in a second currency.
using TotalFaults = QHash<QString, Message>;

/// Reads all rows. Throws Failure or Cancelled.
TotalFaults tryTotals(const TotalTrial& trial, const Context& context);

} // namespace interfile
