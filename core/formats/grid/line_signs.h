#pragma once

#include "core/table/table.h"

#include <set>

namespace interfile {

/// What a line below the header may be, other than a row.
enum class Sign {
    None,
    Rule,
    Heading,     ///< The header or a title, again.
    OtherHeader, ///< The header's names, in other places.
    RowCount,    ///< `(2 rows affected)`.
    Total,       ///< Surely, as a workbook's sum of the cells above is.
    Label,       ///< A number, a word for a total, and a blank where every row so far has a value.
    Numbers,     ///< Nothing but numbers, and such a blank.
    FullLabel,   ///< A word for a total in a table's only text field, so that there is nothing to leave blank.
};

/// Looks at each line of one file in turn. It runs over every row that is read, and so spends only a few instructions
/// on one that has no sign.
class LineSigns {
public:
    explicit LineSigns(const TableInfo& file);

    Sign of(const RowBatch& rows, std::size_t row);
    bool areIn(const RowBatch& rows);

    /// Whether every row with a number and no sign has filled the field so far.
    bool isAlwaysFilled(std::size_t field) const { return std::ranges::binary_search(alwaysFilled_, field); }
    bool hasSeenRows() const { return hasSeenRows_; }

private:
    void expect(const QString& firstCell);
    bool leavesBlank(const RowBatch& rows, std::size_t row) const;
    /// Passes over the rows whose first bytes rule out every sign, which is most rows of most tables.
    std::size_t afterPlainRows(const RowBatch& rows, std::size_t row) const;
    bool hasLengthOfHeading(std::string_view cell) const;
    bool mayStartHeading(std::string_view cell) const;
    Sign signOfText(const RowBatch& rows, std::size_t row) const;
    Sign signOfNumbers(const RowBatch& rows, std::size_t row);
    /// `firstAfterText` is the field after the row's last text or date.
    void takeAsRow(const RowBatch& rows, std::size_t row, std::size_t firstAfterText);

    /// For each first byte, a bit for each length of a cell with which a heading or a rule may start.
    std::array<std::uint64_t, 256> headingStarts_{};
    std::set<std::string> firstCells_;
    std::set<QString> headerLines_;
    /// Without their digits, which count pages.
    std::set<QString> titleLines_;
    std::set<QString> names_;
    std::vector<std::size_t> alwaysFilled_;
    bool hasSeenRows_ = false;
    bool hasOneTextField_ = false;
    /// Since the last that was taken as a row.
    int rowsWithoutNumber_ = 0;
    int rowsOfNumbers_ = 0;
    Bytes scratch_;
};

} // namespace interfile
