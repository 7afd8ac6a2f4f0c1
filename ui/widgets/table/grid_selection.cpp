#include "ui/widgets/table/grid_selection.h"

namespace interfile {

void GridSelection::selectTo(CellPosition corner) {
    const std::vector<std::size_t>& layout = rows_->view().layout;
    const auto [left, right] =
        std::minmax({std::ranges::find(layout, anchor.field), std::ranges::find(layout, corner.field)});
    areas_.clear();
    for (const std::size_t field : std::ranges::subrange(left, std::next(right))) {
        if (!areas_.empty() && areas_.back().lastField + 1 == field)
            areas_.back().lastField = field;
        else
            areas_.push_back({std::min(anchor.row, corner.row), std::max(anchor.row, corner.row), field, field});
    }
}

void GridSelection::selectWhole(std::size_t firstField, std::size_t lastField) {
    areas_ = {{.firstField = firstField, .lastField = lastField}};
}

void GridSelection::take(const QItemSelection& inWindow) {
    std::vector<Area> areas;
    for (const QItemSelectionRange& range : inWindow) {
        const auto same = std::ranges::find(areas_, range, [this](const Area& area) { return partInWindow(area); });
        areas.push_back(same == areas_.end() ? areaOf(range) : *same);
    }
    areas_ = std::move(areas);
}

/// An anchor outside the window is at its edge for Qt, so a range that touches that edge goes on to it.
GridSelection::Area GridSelection::areaOf(const QItemSelectionRange& range) const {
    Area area{rows_->firstRow() + range.top(), rows_->firstRow() + range.bottom(),
              static_cast<std::size_t>(range.left()), static_cast<std::size_t>(range.right())};
    if (range.top() == 0)
        area.firstRow = std::min<qint64>(area.firstRow, anchor.row);
    if (range.bottom() == rows_->rowCount() - 1)
        area.lastRow = std::max<qint64>(area.lastRow, anchor.row);
    return area;
}

void GridSelection::keepWholeFields() {
    std::erase_if(areas_, [](const Area& area) { return area.lastRow != CellRun::toTheEnd; });
}

QItemSelectionRange GridSelection::partInWindow(const Area& area) const {
    const qint64 top = std::max<qint64>(area.firstRow - rows_->firstRow(), 0);
    const qint64 bottom = std::min<qint64>(area.lastRow - rows_->firstRow(), rows_->rowCount() - 1);
    if (top > bottom)
        return {};
    return {rows_->index(static_cast<int>(top), static_cast<int>(area.firstField)),
            rows_->index(static_cast<int>(bottom), static_cast<int>(area.lastField))};
}

QItemSelection GridSelection::inWindow() const {
    QItemSelection selection;
    for (const Area& area : areas_) {
        if (const QItemSelectionRange range = partInWindow(area); range.isValid())
            selection.append(range);
    }
    return selection;
}

std::vector<CellRun> GridSelection::cells() const {
    std::vector<CellRun> runs;
    for (const Area& area : areas_) {
        for (std::size_t field = area.firstField; field <= area.lastField; ++field) {
            if (!rows_->view().fields[field].isHidden)
                runs.push_back({field, area.firstRow, area.lastRow});
        }
    }
    return runs;
}

} // namespace interfile
