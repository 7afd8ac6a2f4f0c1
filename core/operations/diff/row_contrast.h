#pragma once

#include "core/combine/cell_comparison.h"
#include "core/combine/row_cells.h"

namespace interfile {

/// Compares the rows of two versions of a table.
class RowContrast {
public:
    /// `fields` must outlive this.
    explicit RowContrast(std::span<const ComparedField> fields);

    /// The greatest among the rows' cells. Unless that is none, the cells and each field's contrast can be asked for.
    Contrast of(std::string_view primary, std::string_view secondary);
    RowCells& cells(Side side) { return cells_[side]; }
    std::span<const Contrast> byField() const { return contrasts_; }

    /// Appends bytes that two rows share if they agree in every field without a tolerance, whatever their currencies.
    /// Neither these nor those of `appendRank` are ever the start of another row's.
    void appendClass(Side side, std::string_view row, Bytes& out);
    /// For the same row: bytes that order a class by its tolerated values, and are equal for rows that are.
    void appendRank(Side side, Bytes& out);
    /// For two rows of a class that come in the order of their ranks: whether `earlier` can be within the tolerance of
    /// any row from `later` on.
    bool isInReach(Side earlierSide, std::string_view earlier, Side laterSide, std::string_view later);

private:
    CellValue valueIn(Side side, const ComparedField& field) {
        return valueOfCell(cells_[side][field.position[side]], field, side);
    }

    std::span<const ComparedField> fields_;
    /// Whether rows of the same text are the same.
    bool areLaidOutAlike_;
    PerSide<RowCells> cells_;
    std::vector<Contrast> contrasts_;
};

} // namespace interfile
