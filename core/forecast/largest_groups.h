#pragma once

#include "core/table/table.h"

namespace interfile {

/// The groups of a summary whose figures in one field are furthest from zero.
struct Ranking {
    struct Group {
        /// In the summary, from 0.
        std::int64_t row = 0;
        QStringList key;
        Decimal figure;
    };

    /// Of the number of rows, or of a sum.
    QString field;
    /// The largest first. Equal ones keep their order.
    std::vector<Group> groups;
};

/// One ranking of at most `count` groups for each field after the summary's `keyFields`. Throws Failure or Cancelled.
std::vector<Ranking> largestGroups(const Table& summary, std::size_t keyFields, std::size_t count,
                                   const std::stop_token& stop);

} // namespace interfile
