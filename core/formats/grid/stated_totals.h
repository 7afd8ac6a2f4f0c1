#pragma once

#include "core/table/table.h"

namespace interfile {

/// A line that is, or may be, a total row.
struct TotalCandidate {
    enum class Kind {
        Sure,
        Named,      ///< Its label may as well be a name. If it is dated, another total may show that it is a row.
        Unlabelled, ///< A total only if it ties, and all like it do.
        Hinted,     ///< A total only if it ties, and even then in doubt unless another total bears it out.
    };

    std::int64_t line = 0;
    Kind kind = Kind::Sure;
    bool isDated = false;
};

struct StatedTotals {
    std::vector<TotalRow> rows;
    /// A last row without a label, only some of whose numbers are the sums of the rows above.
    std::optional<QuotedRow> halfTied;
    /// The first of `rows` that may as well be data whose number is a sum by chance.
    std::optional<QuotedRow> doubtful;
};

/// Reads `file` once, and holds each number of the total rows against the sums of the rows above it: back to the top,
/// or to an earlier total row. The lines that are `skipped` count in no sum. Both lists are ascending, and the last
/// unlabelled candidate must be followed by a sure one, or be the table's last row. `declarations` may give a
/// field's decimal mark; otherwise it is the one that reads more of its values. Throws Failure or Cancelled.
StatedTotals tieTotals(const TableFile& file, std::span<const TotalCandidate> candidates,
                       std::span<const std::int64_t> skipped, const std::vector<bool>& hasStatedNumber,
                       const std::vector<FieldDeclaration>& declarations, const std::stop_token& stop);

} // namespace interfile
