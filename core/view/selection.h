#pragma once

#include "core/browse/row_index.h"

#include <limits>

namespace interfile {

/// Cells of one field that lie below each other.
struct CellRun {
    /// Takes in however many rows there turn out to be.
    static constexpr std::int64_t toTheEnd = std::numeric_limits<std::int64_t>::max();

    std::size_t field = 0;
    std::int64_t firstRow = 0;
    std::int64_t lastRow = toTheEnd;

    auto operator<=>(const CellRun&) const = default;
};

/// What selected cells come to. Only those of number fields are summed.
struct SelectionFigures {
    /// Those that are not blank.
    std::int64_t cells = 0;
    std::int64_t numbers = 0;
    /// Cells of number fields that are neither numbers nor blank, such as N/A.
    std::int64_t misfits = 0;
    /// They are in none of the other figures.
    std::int64_t badRows = 0;
    /// Empty without numbers, or with `whyNoSum`.
    std::optional<Decimal> sum;
    QString whyNoSum;
};

/// Runs may overlap, and each cell counts once. Follows an index that is still being built. Throws Cancelled, or a
/// Failure if any of the rows cannot be read.
SelectionFigures figuresOf(const RowIndex& index, std::vector<CellRun> runs, const std::stop_token& stop);

} // namespace interfile
