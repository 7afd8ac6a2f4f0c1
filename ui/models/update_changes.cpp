#include "ui/models/update_changes.h"

#include "core/base/failure.h"
#include "core/io/context.h"

namespace interfile {
namespace {

constexpr std::int64_t rowsPerLook = 4096;

/// In order.
std::vector<CellPosition> changesFromRow(const UpdateChanges& changes, std::int64_t first,
                                         const std::stop_token& stop) {
    throwIfStopped(stop);
    std::vector<CellPosition> cells;
    for (const ChangeMarks::Mark& mark : changes.marks->inRows(first, rowsPerLook))
        cells.push_back({mark.row, mark.field});
    for (auto row = std::max(first, changes.firstAddedRow); row < std::min(first + rowsPerLook, changes.rows); ++row)
        cells.push_back({row});
    std::ranges::sort(cells);
    return cells;
}

} // namespace

std::optional<CellPosition> UpdateChanges::after(std::optional<CellPosition> from, const std::stop_token& stop) const {
    for (std::int64_t first = from ? from->row : 0; first < rows; first += rowsPerLook) {
        const std::vector<CellPosition> cells = changesFromRow(*this, first, stop);
        if (const auto next = from ? std::ranges::upper_bound(cells, *from) : cells.begin(); next != cells.end())
            return *next;
    }
    return from ? after({}, stop) : std::nullopt;
}

std::optional<CellPosition> UpdateChanges::before(std::optional<CellPosition> from, const std::stop_token& stop) const {
    for (std::int64_t end = from ? from->row + 1 : rows; end > 0; end -= rowsPerLook) {
        const std::vector<CellPosition> cells = changesFromRow(*this, end - rowsPerLook, stop);
        if (const auto next = from ? std::ranges::lower_bound(cells, *from) : cells.end(); next != cells.begin())
            return *std::prev(next);
    }
    return from ? before({}, stop) : std::nullopt;
}

CellFinder UpdateChanges::finder(const std::stop_token& stop) const {
    std::vector<bool> hasChanges(static_cast<std::size_t>(rows));
    for (std::int64_t first = 0; first < rows; first += rowsPerLook) {
        for (const CellPosition& cell : changesFromRow(*this, first, stop))
            hasChanges[static_cast<std::size_t>(cell.row)] = true;
    }
    return [changes = *this, hasChanges = std::move(hasChanges)](const RowBlock& block) {
        std::vector<CellPosition> cells;
        for (std::int64_t row = block.firstRow; row < block.endRow(); ++row) {
            const std::int64_t position = block.position(row);
            if (position >= changes.firstAddedRow) {
                cells.push_back({row});
            } else if (hasChanges[static_cast<std::size_t>(position)]) {
                for (const ChangeMarks::Mark& mark : changes.marks->inRows(position, 1))
                    cells.push_back({row, mark.field});
            }
        }
        std::ranges::sort(cells);
        return cells;
    };
}

} // namespace interfile
