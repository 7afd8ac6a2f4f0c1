#pragma once

#include "core/formats/sheet/workbook.h"
#include "core/formats/xls/cell_record.h"

#include <set>

namespace interfile::xls {

/// What one pass over a sheet's records finds. Programs may write cells in any order, and what is said of rows, merges
/// and shared formulas stands apart from them.
struct SheetIndex {
    /// Records that follow each other, and whose cells are all of one row.
    struct Run {
        std::uint32_t start = 0;
        std::uint32_t end = 0;
        std::uint16_t row = 0;
    };

    /// `position` is that of the sheet's first record. Throws Failure or Cancelled.
    SheetIndex(const Globals& globals, std::int64_t position, const std::stop_token& stop);

    /// Whether a formula's result is only what a program that cannot work it out has stored in its place.
    bool isPlaceholder(const StoredFormula& formula) const;

    /// By row, and within it as they were written.
    std::vector<Run> runs;
    std::set<std::uint16_t> hiddenRows;
    std::vector<MergedRange> merged;
    /// The tokens of each.
    std::map<FormulaPlace, std::string> sharedFormulas;
    bool asksForRecalculation = false;
    bool trustsZeros = false;
    bool trustsEmptyTexts = false;
};

} // namespace interfile::xls
