#pragma once

#include "core/io/context.h"
#include "core/table/table.h"

namespace interfile {

/// The different values of a field, to choose from.
struct FieldValues {
    static constexpr std::size_t mostListed = 10'000;

    struct Value {
        /// Empty for all blanks.
        QString text;
        std::int64_t rows = 0;

        bool operator==(const Value&) const = default;
    };

    /// In the order in which a view sorts them.
    std::vector<Value> values;
    /// If not, they are the first that the table has. Their counts are exact even so.
    bool areAll = true;
};

/// Among the rows that pass `test`, which may be empty. Throws Failure or Cancelled.
FieldValues valuesOf(const SharedTable& table, std::size_t field, const QString& test, const Context& context);

} // namespace interfile
