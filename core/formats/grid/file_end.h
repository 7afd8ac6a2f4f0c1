#pragma once

#include "core/table/row_batch.h"

#include <limits>

namespace interfile {

/// What the last rows of a file are. From the top down: the table, remarks, and the footer that the user named.
struct FileEnd {
    static constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

    /// The table's last row, which may be a total.
    std::int64_t lastLine = 0;
    /// Whether that has a number, and a cell that is nothing but a word for a total.
    bool endsInTotal = false;
    /// Whether it has a number, and a blank where the rows above have none, and starts with no number of its own.
    bool endsWithGap = false;

    std::vector<QuotedRow> remarks;
    /// Whether they may as well be rows.
    bool areRemarksInDoubt = false;
    /// The footer that would leave them out.
    std::int64_t footerWithRemarks = 0;

    std::vector<QuotedRow> footer;
    /// The lines in it that are total rows.
    std::vector<std::int64_t> footerTotals;
    /// Its last row that looks like the table's.
    std::optional<std::size_t> dataInFooter;

    std::int64_t footerLine() const { return footer.empty() ? never : footer.front().line; }
};

/// `lastRows` end with `footer` rows that the user has said to leave out.
FileEnd judgeEnd(const RowBatch& lastRows, std::int64_t footer);

} // namespace interfile
