#include "core/formats/html/page_table.h"

#include "core/base/limits.h"
#include "core/formats/grid/header.h"

namespace interfile::html {
namespace {

/// As in a spreadsheet. A table with more is no part of the cell that it stands in.
constexpr std::size_t longestTextOfCell = 32'767;

/// Pages write `="007"` so that Excel keeps the zeros.
std::string_view withoutFormulaQuotes(std::string_view text) {
    const bool isQuoted = text.starts_with("=\"") && text.find('"', 2) == text.size() - 1;
    return isQuoted ? text.substr(2, text.size() - 3) : text;
}

} // namespace

PageTable::PageTable(const std::shared_ptr<RowStore>& store, const Place& place, std::size_t position, bool isVisible)
    : place_(place), found_{std::make_shared<StoredSheet>(store), position}, draft_(place) {
    found_.sheet->format = Dialect::Format::WebPage;
    found_.sheet->isVisible = isVisible;
}

void PageTable::startGroup(bool isFoot) {
    endRow();
    endMerges();
    isInFoot_ = isFoot;
}

void PageTable::startRow(bool isHidden) {
    endRow();
    row_ = Row{.isHidden = isHidden};
}

void PageTable::endRow() {
    endCell();
    if (row_ && isInFoot_)
        waitingRows_.push_back(std::move(*row_));
    else if (row_)
        place(*row_);
    row_.reset();
}

void PageTable::startCell(Cell cell) {
    endCell();
    if (!row_)
        row_.emplace();
    refuseTooManyFields(row_->cells.size() + 1, place_.at(draft_.row().line + 1));
    cell_ = std::move(cell);
}

void PageTable::endCell() {
    if (!cell_)
        return;
    row_->bytes += cell_->shown.size();
    row_->cells.push_back(std::move(*cell_));
    cell_.reset();
}

FoundTable PageTable::finish(Cell* outer) {
    startGroup(false);
    for (const Row& row : waitingRows_)
        place(row);
    found_.sheet->finish();
    found_.isGrid = rowsWithSeveralCells_ > 1;
    if (outer == nullptr)
        return found_;
    const bool isShort = wholeText_.size() <= longestTextOfCell;
    outer->framesGrid |= found_.isGrid || framesGrid_ || !isShort;
    if (isShort) {
        outer->shown.endLine();
        outer->shown.addVerbatim(wholeText_.text());
        outer->shown.endLine();
    }
    found_.isInCell = isShort && !found_.isGrid;
    return found_;
}

bool PageTable::framesGrid() const {
    return framesGrid_ || (cell_ && cell_->framesGrid) || (row_ && std::ranges::any_of(row_->cells, &Cell::framesGrid));
}

void PageTable::checkLength() const {
    if (cell_ && row_->bytes + cell_->shown.size() > maxRowBytes)
        throw rowTooLong(place_.at(draft_.row().line + 1));
}

void PageTable::place(const Row& row) {
    const std::int64_t line = draft_.row().line + 1;
    draft_.start(line, row.isHidden);
    std::size_t column = 0;
    std::int64_t filled = 0;
    for (const Cell& cell : row.cells) {
        column = covered_.firstFree(column, line);
        const std::string_view text = withoutFormulaQuotes(cell.shown.text());
        if (cell.value.addTo(draft_, column, text))
            found_.sheet->format = Dialect::Format::WebPageWithValues;
        if (cell.lines > 1) {
            found_.sheet->merged.push_back({line, line + cell.lines - 1, column});
            covered_.cover(column, cell.columns, line + cell.lines - 1);
        }
        if (wholeText_.size() <= longestTextOfCell) {
            wholeText_.addVerbatim(text);
            wholeText_.add(" ");
        }
        framesGrid_ |= cell.framesGrid;
        filled += cell.framesGrid || isBlank(text) ? 0 : 1;
        column += cell.columns;
    }
    wholeText_.endLine();
    found_.cells += filled;
    found_.columns = std::max(found_.columns, column);
    rowsWithSeveralCells_ += filled > 1 && rowsWithSeveralCells_ < 2 ? 1 : 0;
    found_.sheet->add(draft_.row());
}

void PageTable::endMerges() {
    std::vector<MergedRange>& merged = found_.sheet->merged;
    for (; firstMerge_ < merged.size(); ++firstMerge_)
        merged[firstMerge_].lastLine = std::min(merged[firstMerge_].lastLine, draft_.row().line);
    covered_.clear();
}

} // namespace interfile::html
