#include "core/expression/filled_cells.h"

namespace interfile::expression {

void FilledCells::take(const RowBatch& rows) {
    if (std::exchange(file_, rows.origin()) != rows.origin() || rows.findings.startsFile)
        above_.reset();
    scratch_.clear();
    if (above_)
        scratch_.append(viewOf(texts_).substr(std::exchange(above_->start, 0), above_->size));
    texts_.swap(scratch_);

    cells_.clear();
    const std::vector<BadRow>& badRows = rows.findings.badRows;
    auto nextBad = badRows.begin();
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (; nextBad != badRows.end() && nextBad->reason.place.line < rows.line(row); ++nextBad)
            pass(*nextBad, rows.findings);
        cells_.push_back(fill(rows.stored(row, field_)));
    }
    for (; nextBad != badRows.end(); ++nextBad)
        pass(*nextBad, rows.findings);
}

FilledCells::Cell FilledCells::fill(std::string_view stored) {
    const std::string_view text = cellText(stored, scratch_);
    const bool hasValue = !isBlank(text);
    if (!hasValue && above_)
        return *above_;
    const Cell own{texts_.size(), text.size()};
    texts_.append(text);
    if (hasValue)
        above_ = own;
    return own;
}

void FilledCells::pass(const BadRow& row, const RowBatch::Findings& findings) {
    // A row that was condemned before the conversions may have its cells in another order or format.
    const auto failed = findings.failedConversions.find(row.reason.place.line);
    if (failed == findings.failedConversions.end() || failed->second < conversions_) {
        above_ = Cell{.hidingLine = row.reason.place.line};
        return;
    }
    std::string_view rest = row.cells;
    for (std::size_t field = 0; field < field_; ++field)
        takeStoredCell(rest);
    fill(takeStoredCell(rest));
}

} // namespace interfile::expression
