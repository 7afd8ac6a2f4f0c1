#pragma once

#include "core/table/table.h"

namespace interfile {

/// A line that is, or may be, a total row.
struct TotalCandidate {
    std::int64_t line = 0;
    /// Otherwise only its numbers speak for it, and it is a total only if they, and those of all like it, tie.
    bool isSure = true;
};

struct StatedTotals {
    std::vector<TotalRow> rows;
    /// A last row without a label, only some of whose numbers are the sums of the rows above.
    std::optional<QuotedRow> halfTied;
};

/// Reads `file` once, and holds each number of the total rows against the sums of the rows above it: back to the top,
/// or to an earlier total row. The lines that are `skipped` count in no sum. Both lists are ascending, and the last
/// candidate that is not sure must be followed by one that is, or be the table's last row. `declarations` may give a
/// field's decimal mark; otherwise it is the one that reads more of its values. Throws Failure or Cancelled.
StatedTotals tieTotals(const TableFile& file, std::span<const TotalCandidate> candidates,
                       std::span<const std::int64_t> skipped, const std::vector<bool>& hasStatedNumber,
                       const std::vector<FieldDeclaration>& declarations, const std::stop_token& stop);

} // namespace interfile
