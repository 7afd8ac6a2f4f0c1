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
    /// Whether its rows stand outside any table element, as they do after an end tag that has come too soon.
    bool isStray = false;
    /// Those with text. One that frames a grid does not count.
    std::int64_t cells = 0;
    /// Those with several cells with text. A table with more than one is a grid.
    std::int64_t wideRows = 0;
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
        bool isHidden = false;
        bool hasOwnText = false;
        bool framesGrid = false;
        /// Those whose text it has taken.
        std::vector<std::shared_ptr<FoundTable>> tables;
    };

    PageTable(FoundTable table, const Place& place);

    /// Of a head, a body or a foot. No cell is merged beyond its group, and the foot comes last wherever it stands.
    void startGroup(bool isFoot);
    void startRow(bool isHidden);
    void endRow();
    void startCell(Cell cell);
    void endCell();
    /// Gives its text, unless that is long, to the `outer` cell that it stands in.
    std::shared_ptr<FoundTable> finish(Cell* outer);

    /// Null between cells.
    Cell* cell() { return cell_ ? &*cell_ : nullptr; }
    bool isStray() const { return found_->isStray; }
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
    bool takesRoom(const Cell& cell, std::size_t column);
    void placeCell(const Cell& cell, std::string_view text, std::size_t column);
    void endMerges();

    Place place_;
    std::shared_ptr<FoundTable> found_;
    RowDraft draft_;
    CoveredColumns covered_;
    /// Where the present group's start, among those of the sheet.
    std::size_t firstMerge_ = 0;
    /// Those in which a cell that is displayed has started.
    std::vector<bool> areShown_;
    bool framesGrid_ = false;
    ShownText wholeText_;

    bool isInFoot_ = false;
    /// Those of a foot.
    std::vector<Row> waitingRows_;
    std::optional<Row> row_;
    std::optional<Cell> cell_;
};

} // namespace interfile::html
