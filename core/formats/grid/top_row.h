#pragma once

#include "core/base/message.h"
#include "core/formats/grid/cell_kinds.h"

#include <span>
#include <string>

namespace interfile {

/// A row from the top of a file or a sheet, with at least one cell that is not blank.
struct TopRow {
    std::int64_t line = 0;
    std::vector<std::string> cells;

    CellKind kindAt(std::size_t column) const {
        return column < cells.size() ? kindOfCell(cells[column]) : CellKind::Blank;
    }
    /// The one after its last, since a cell may hold line breaks.
    std::int64_t nextLine() const;
    std::size_t filledCount() const;
    /// The cells up to the last filled one.
    std::size_t extent() const;
    bool hasValue() const;
    bool isRule() const;
    QuotedRow asEvidence() const;
};

using TopRows = std::span<const TopRow>;

/// Whether `line` has a date or a number, and in each column the same kind of value as `row`.
bool isLikeRow(const TopRow& line, const TopRow& row);

// Each of these holds the first of `rows` against the few below it.

/// Whether it has an amount or a date where they have one, or where there are none.
bool looksLikeData(TopRows rows);

/// Whether it is surely a header: it is no data, and one of its names heads numbers or dates.
bool standsOutAsHeader(TopRows rows);

/// Whether it has text where they have nothing but numbers or dates.
bool hasTextAboveValues(TopRows rows);

} // namespace interfile
