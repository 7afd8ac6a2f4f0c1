#pragma once

#include "core/formats/grid/top_row.h"
#include "core/formats/sheet/workbook.h"

#include <map>

namespace interfile {

/// The first rows of a sheet that have text, from which its table's header and columns are found.
class SheetTop {
public:
    /// Reads about a mebibyte of cells from below the first `skip` lines.
    SheetTop(SheetReader& reader, std::int64_t skip);

    bool isEmpty() const { return rows_.empty(); }

    /// Every row, as it would be if the table started in column A and had no empty columns. A title or a remark may
    /// stand anywhere, and only widens its own row.
    std::vector<TopRow> compacted() const;

    /// The leftmost column with text in the rows from `first` on.
    std::size_t firstColumn(std::size_t first) const;
    /// The rows from `first` on, all of one width, from their `firstColumn`.
    std::vector<TopRow> tableFrom(std::size_t first) const;

private:
    struct Row {
        std::int64_t line = 0;
        /// By column, and only those that are not blank.
        std::map<std::size_t, std::string> cells;
    };

    std::vector<Row> rows_;
    std::size_t width_ = 0;
};

} // namespace interfile
