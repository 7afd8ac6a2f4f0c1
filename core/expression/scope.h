#pragma once

#include "core/table/table.h"

namespace interfile {

/// Which of a table's rows take part, in the table's own order.
struct Scope {
    /// The range's first row, from 1, and how many rows it has.
    std::int64_t from = 1;
    std::optional<std::int64_t> count;
    /// Ends the range at its first row that fails. Empty for no test.
    QString whileTest;
    /// Filters what is left.
    QString ifTest;

    bool operator==(const Scope&) const = default;
};

/// `table` with only the rows in scope; its readers count the others. Reads nothing. Throws Failure for a test in
/// error. With `keepsOthers` each batch has them among its findings, so that they can be summed.
SharedTable withScope(const SharedTable& table, const Scope& scope, bool keepsOthers = false);

} // namespace interfile
