#pragma once

#include "core/formats/sheet/cell_name.h"

#include <map>
#include <string>
#include <vector>

namespace interfile {

/// A formula that is nothing but a SUM or SUBTOTAL of cells above it in its own column.
struct ColumnSum {
    std::int64_t column = 0;
    /// The first line of a range such as `B$2:B7`, which grows when it is copied down; otherwise 0. Where the next row
    /// has an equal sum, they are a running total.
    std::int64_t growsFrom = 0;

    bool operator==(const ColumnSum&) const = default;
};

/// As in Excel. The rest of a longer one is not looked at.
inline constexpr std::size_t longestFormula = 8192;

/// A cell's formula, as a sheet stores it.
struct Formula {
    /// Empty in all but the first of the cells that share it.
    std::string text;
    std::optional<std::uint32_t> sharedAs;
};

/// A formula in OpenDocument's syntax, such as `of:=SUM([.B2:.B7];[.B9])`, in Excel's: `=SUM(B2:B7,B9)`.
Formula fromOpenFormula(std::string_view text);

/// Tells which formulas of a sheet are column sums. It must see them in their order.
class ColumnSumFinder {
public:
    std::optional<ColumnSum> see(const Formula& formula, std::int64_t column, std::int64_t line);

private:
    /// What a formula adds up, and where it stands.
    struct Terms {
        std::vector<CellRange> ranges;
        std::int64_t column = 0;
        std::int64_t line = 0;

        std::optional<ColumnSum> copiedTo(std::int64_t toColumn, std::int64_t toLine) const;
    };

    std::map<std::uint32_t, Terms> shared_;
};

} // namespace interfile
