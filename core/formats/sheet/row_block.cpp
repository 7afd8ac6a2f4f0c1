#include "core/formats/sheet/row_block.h"

#include "core/base/plain_bytes.h"

namespace interfile {
namespace {

/// A row is this, then its RowRarities if it has any, a BlockCell for each cell, and their texts.
struct BlockRow {
    std::int64_t line = 0;
    std::uint32_t cells = 0;
    bool hasRarities = false;
};

struct RowRarities {
    std::int64_t count = 1;
    std::optional<ColumnSum> sum;
    std::optional<std::size_t> columnWithoutResult;
    std::optional<RowBatch::Oddity> abruptEnd;
    bool isHidden = false;

    bool operator==(const RowRarities&) const = default;
};

struct BlockCell {
    std::uint32_t end = 0;
    std::uint16_t column = 0;
    bool isNumber = false;
};
static_assert(sizeof(BlockCell) == bytesOfBlockCell);

} // namespace

void appendToBlock(Bytes& block, const SheetRow& row, std::int64_t count) {
    const RowRarities rarities{count, row.sum, row.columnWithoutResult, row.abruptEnd, row.isHidden};
    const BlockRow head{row.line, static_cast<std::uint32_t>(row.columns.size()), rarities != RowRarities()};
    appendPlain(block, head);
    if (head.hasRarities)
        appendPlain(block, rarities);
    for (std::size_t cell = 0; cell < head.cells; ++cell) {
        appendPlain(block, BlockCell{row.texts.offsets[cell + 1], static_cast<std::uint16_t>(row.columns[cell]),
                                     row.areNumbers[cell]});
    }
    appendFromBuffer(block, viewOf(row.texts.bytes).substr(0, row.texts.offsets.back()));
}

std::int64_t takeFromBlock(std::string_view& block, SheetRow& row) {
    const auto head = takePlain<BlockRow>(block);
    const RowRarities rarities = head.hasRarities ? takePlain<RowRarities>(block) : RowRarities();
    row.line = head.line;
    row.sum = rarities.sum;
    row.columnWithoutResult = rarities.columnWithoutResult;
    row.abruptEnd = rarities.abruptEnd;
    row.isHidden = rarities.isHidden;
    row.columns.resize(head.cells);
    row.areNumbers.resize(head.cells);
    row.texts.clear();
    for (std::size_t index = 0; index < head.cells; ++index) {
        const auto cell = takePlain<BlockCell>(block);
        row.columns[index] = cell.column;
        row.areNumbers[index] = cell.isNumber;
        row.texts.offsets.push(cell.end);
    }
    appendFromBuffer(row.texts.bytes, block.substr(0, row.texts.offsets.back()));
    block.remove_prefix(row.texts.offsets.back());
    return rarities.count;
}

} // namespace interfile
