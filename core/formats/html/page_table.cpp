#include "core/formats/html/page_table.h"

#include "core/base/limits.h"
#include "core/base/wording.h"
#include "core/formats/grid/cell_kinds.h"
#include "core/formats/grid/size_limits.h"
#include "core/table/formula_text.h"

#include <QRegularExpression>

namespace interfile::html {
namespace {

/// As in a spreadsheet. A table with more is no part of the cell that it stands in.
constexpr std::size_t longestTextOfCell = 32'767;

/// A page has only text, so this stands for the difference that a workbook makes between a number and a text.
bool mayBeAmount(std::string_view text) {
    static const QRegularExpression withCents(R"(\A\D{0,4}\d[\d\s\x{a0}'.,]*[.,]\d\d\D{0,4}\z)");
    const bool isCode = text.starts_with('0') && std::ranges::all_of(text, isDigit);
    const CellKind kind = kindOfCell(text);
    return !isCode && (isNumber(kind) || (kind == CellKind::Text && toQString(text).contains(withCents)));
}

} // namespace

PageTable::PageTable(FoundTable table, const Place& place)
    : place_(place), found_(std::make_shared<FoundTable>(std::move(table))), draft_(place) {
    found_->sheet->format = Dialect::Format::WebPage;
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
    // So long a foot is a body under the wrong name.
    if (constexpr std::size_t longestFoot = 1000; waitingRows_.size() > longestFoot) {
        for (const Row& row : std::exchange(waitingRows_, {}))
            place(row);
        isInFoot_ = false;
    }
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

std::shared_ptr<FoundTable> PageTable::finish(Cell* outer) {
    startGroup(false);
    for (const Row& row : waitingRows_)
        place(row);
    found_->sheet->finish();
    if (outer == nullptr)
        return found_;
    const bool isShort = wholeText_.size() <= longestTextOfCell;
    outer->framesGrid |= found_->wideRows > 1 || framesGrid_ || !isShort;
    if (isShort) {
        outer->shown.endLine();
        outer->shown.addVerbatim(wholeText_.text());
        outer->shown.endLine();
        outer->tables.push_back(found_);
    }
    return found_;
}

bool PageTable::framesGrid() const {
    return framesGrid_ || (cell_ && cell_->framesGrid) || (row_ && std::ranges::any_of(row_->cells, &Cell::framesGrid));
}

void PageTable::checkLength() const {
    if (cell_ && row_->bytes + cell_->shown.size() > maxRowBytes)
        throw rowTooLong(place_.at(draft_.row().line + 1));
}

/// A row with nothing but another table's rows leaves them to that table.
void PageTable::place(const Row& row) {
    const auto hasText = [](const Cell& cell) { return !isBlank(cell.shown.text()); };
    const bool hasOneText = std::ranges::count_if(row.cells, hasText) == 1;
    const auto isOnlyFrame = [&](const Cell& cell) {
        return hasOneText && !cell.hasOwnText &&
               std::ranges::any_of(cell.tables, [](const auto& table) { return table->wideRows > 0; });
    };
    draft_.start(draft_.row().line + 1, row.isHidden);
    std::size_t column = 0;
    std::int64_t filled = 0;
    for (const Cell& cell : row.cells) {
        column = covered_.firstFree(column, draft_.row().line);
        if (!row.isHidden && !takesRoom(cell, column))
            continue;
        const bool isFrame = isOnlyFrame(cell);
        placeCell(cell, isFrame ? std::string_view() : withoutFormulaQuotes(cell.shown.text()), column);
        for (const auto& table : cell.tables)
            table->isInCell = !isFrame && table->wideRows <= 1;
        framesGrid_ |= cell.framesGrid || isFrame;
        filled += cell.framesGrid || isFrame || !hasText(cell) ? 0 : 1;
        column += cell.columns;
    }
    wholeText_.endLine();
    found_->cells += filled;
    found_->wideRows += filled > 1 ? 1 : 0;
    found_->sheet->add(draft_.row());
}

/// A column that is hidden throughout is read. A hidden cell in another would push its row's cells from their names.
bool PageTable::takesRoom(const Cell& cell, std::size_t column) {
    if (cell.isHidden)
        return column >= areShown_.size() || !areShown_[column];
    if (cell.columns == 1 && column < maxFields) {
        areShown_.resize(std::max(areShown_.size(), column + 1));
        areShown_[column] = true;
    }
    return true;
}

void PageTable::placeCell(const Cell& cell, std::string_view text, std::size_t column) {
    if (cell.value.addTo(draft_, column, text))
        found_->sheet->format = Dialect::Format::WebPageWithValues;
    if (cell.lines > 1) {
        const std::int64_t line = draft_.row().line;
        found_->sheet->merged.push_back({line, line + cell.lines - 1, column});
        covered_.cover(column, cell.columns, line + cell.lines - 1);
        if (mayBeAmount(text))
            draft_.noteNumber(column);
    }
    if (wholeText_.size() <= longestTextOfCell) {
        wholeText_.addVerbatim(text);
        wholeText_.add(" ");
    }
}

void PageTable::endMerges() {
    std::vector<MergedRange>& merged = found_->sheet->merged;
    for (; firstMerge_ < merged.size(); ++firstMerge_)
        merged[firstMerge_].lastLine = std::min(merged[firstMerge_].lastLine, draft_.row().line);
    covered_.clear();
}

} // namespace interfile::html
