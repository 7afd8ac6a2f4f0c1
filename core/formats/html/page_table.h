#pragma once

#include "core/formats/html/shown_text.h"
#include "core/formats/html/stored_values.h"
#include "core/formats/sheet/covered_columns.h"
#include "core/formats/sheet/stored_sheet.h"

namespace interfile::html {

/// A table of a page, once it has ended.
struct FoundTable {
    std::shared_ptr<StoredSheet> sheet;
    /// Among the page's tables, by where each starts.
    std::size_t position = 0;
    /// Those with text. One that only frames a grid does not count.
    std::int64_t cells = 0;
    std::size_t columns = 0;
    /// Whether several of its rows have several cells with text.
    bool isGrid = false;
    /// Whether it is only a way to lay out the text of another table's cell.
    bool isInCell = false;
};

/// Lays out the cells of one table on a sheet, as a browser does. Each start ends what must end before it, since pages
/// may leave out end tags.
class PageTable {
public:
    struct Cell {
        ShownText shown;
        StoredValue value;
        std::size_t columns = 1;
        std::int64_t lines = 1;
        bool framesGrid = false;
    };

    PageTable(const std::shared_ptr<RowStore>& store, const Place& place, std::size_t position, bool isVisible);

    /// Of a head, a body or a foot. No cell is merged beyond its group, and the foot comes last wherever it stands.
    void startGroup(bool isFoot);
    void startRow(bool isHidden);
    void endRow();
    void startCell(Cell cell);
    void endCell();
    /// Gives its text, unless that is long, to the `outer` cell that it stands in.
    FoundTable finish(Cell* outer);

    /// Null between cells.
    Cell* cell() { return cell_ ? &*cell_ : nullptr; }
    bool isInRow() const { return row_.has_value(); }
    /// Whether it only lays out the page, around other tables.
    bool framesGrid() const;
    /// Throws a Failure if the present row has grown past the limit.
    void checkLength() const;

private:
    struct Row {
        std::vector<Cell> cells;
        std::size_t bytes = 0;
        bool isHidden = false;
    };

    void place(const Row& row);
    void endMerges();

    Place place_;
    FoundTable found_;
    RowDraft draft_;
    CoveredColumns covered_;
    /// Where the present group's start, among those of the sheet.
    std::size_t firstMerge_ = 0;
    int rowsWithSeveralCells_ = 0;
    bool framesGrid_ = false;
    ShownText wholeText_;

    bool isInFoot_ = false;
    /// Those of a foot.
    std::vector<Row> waitingRows_;
    std::optional<Row> row_;
    std::optional<Cell> cell_;
};

} // namespace interfile::html
