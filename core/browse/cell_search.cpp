#include "core/browse/cell_search.h"

#include "core/base/wording.h"

namespace interfile {
namespace {

/// One look at all of a block's row text spares most blocks the look at each cell.
bool mayHold(const RowBlock& block, const QString& text) {
    const QString stored = QString(text).replace('"', "\"\"");
    return toQString(viewOf(block.rows.storage.text)).contains(stored, Qt::CaseInsensitive);
}

std::optional<CellPosition> firstAfter(const std::vector<CellPosition>& cells, std::optional<CellPosition> after) {
    const auto next = after ? std::ranges::upper_bound(cells, *after) : cells.begin();
    return next == cells.end() ? std::nullopt : std::optional(*next);
}

std::optional<CellPosition> lastBefore(const std::vector<CellPosition>& cells, std::optional<CellPosition> before) {
    const auto next = before ? std::ranges::lower_bound(cells, *before) : cells.end();
    return next == cells.begin() ? std::nullopt : std::optional(*std::prev(next));
}

} // namespace

CellFinder cellsHolding(const QString& text, std::vector<std::size_t> fields) {
    return [text, fields = std::move(fields)](const RowBlock& block) {
        std::vector<CellPosition> cells;
        const std::int64_t end = mayHold(block, text) ? block.endRow() : block.firstRow;
        for (std::int64_t row = block.firstRow; row < end; ++row) {
            for (const std::size_t field : fields) {
                if (block.cell(row, field).contains(text, Qt::CaseInsensitive))
                    cells.push_back({row, field});
            }
        }
        return cells;
    };
}

CellFinder rowsWhere(RowCondition test) {
    return [test = std::move(test)](const RowBlock& block) {
        std::vector<CellPosition> cells;
        for (std::int64_t row = block.firstRow; row < block.endRow(); ++row) {
            if (test(block, row))
                cells.push_back({row});
        }
        return cells;
    };
}

std::optional<CellPosition> findCell(const RowIndex& index, const CellFinder& finder, std::optional<CellPosition> after,
                                     const std::stop_token& stop) {
    const std::size_t start = after ? index.blockOfRow(after->row) : 0;
    for (std::size_t block = start; index.awaitBlock(block, stop); ++block) {
        if (const auto found = firstAfter(finder(index.readBlock(block, stop)), after))
            return found;
    }
    for (std::size_t block = 0; after && block <= start && index.awaitBlock(block, stop); ++block) {
        if (const auto found = firstAfter(finder(index.readBlock(block, stop)), {}))
            return found;
    }
    return {};
}

std::optional<CellPosition> findCellBefore(const RowIndex& index, const CellFinder& finder,
                                           std::optional<CellPosition> before, const std::stop_token& stop) {
    const std::size_t start = before ? index.blockOfRow(before->row) : 0;
    for (std::size_t block = before ? start + 1 : 0; block-- > 0;) {
        if (const auto found = lastBefore(finder(index.readBlock(block, stop)), before))
            return found;
    }
    std::size_t end = start;
    while (index.awaitBlock(end, stop))
        ++end;
    for (std::size_t block = end; block-- > start;) {
        if (const auto found = lastBefore(finder(index.readBlock(block, stop)), {}))
            return found;
    }
    return {};
}

} // namespace interfile
