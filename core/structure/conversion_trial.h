#pragma once

#include "core/io/context.h"
#include "core/table/read_options.h"
#include "core/table/table.h"

namespace interfile {

/// What a conversion does to a table's real values.
struct ConversionTrial {
    struct Example {
        /// The file and line.
        Place place;
        /// Empty for a computed field.
        QString before;
        QString after;
    };

    std::int64_t rows = 0;
    std::int64_t changed = 0;
    /// Of the results.
    std::int64_t blank = 0;
    /// Would be bad rows.
    std::int64_t unreadable = 0;
    /// The first ten different values that change, or if none does, the first ten.
    std::vector<Example> examples;
    /// The first ten.
    std::vector<Message> failures;
};

/// Tries each conversion on its own, in one pass over `table`, or over its first `mostRows`. Throws Failure or
/// Cancelled.
std::vector<ConversionTrial> tryConversions(const Table& table, const std::vector<Conversion>& conversions,
                                            const Context& context, std::optional<std::int64_t> mostRows = {});

} // namespace interfile
