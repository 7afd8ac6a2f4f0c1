#pragma once

#include "core/io/context.h"
#include "core/sort/key_part.h"
#include "core/table/table_reader.h"

namespace interfile {

struct SampledKey {
    /// Orders as the key does, also against the other table's.
    std::string encoded;
    /// The key's cells, for people.
    QString label;
};

struct OrderSurvey {
    /// `rejected` counts the bad rows, which the rest of the survey leaves out.
    RowCounts counts;
    std::int64_t rowsOutOfOrder = 0;
    /// The first ten rows that sort before the row above them. The first has the fixes: a key option that the rows do
    /// follow, if there is one, and a presort.
    std::vector<Message> outOfOrder;
    /// The first ten.
    std::vector<Message> badRows;
    std::vector<Message> notes;
    /// The first that the rows raise.
    std::vector<Message> questions;
    /// A few thousand keys, evenly spread over the file, in key order.
    std::vector<SampledKey> sample;
};

/// Reads the whole table and checks its order. Throws Failure or Cancelled.
OrderSurvey surveyOrder(const Table& table, const Key& key, const Context& context);

} // namespace interfile
