#pragma once

#include "core/formats/sheet/cell_format.h"
#include "core/formats/sheet/workbook.h"

namespace interfile {

/// Makes the rows of one sheet from their cells, the same way for every format. Each call throws a Failure for a row or
/// a cell that is out of order, or past a limit.
class RowDraft {
public:
    explicit RowDraft(Place place) : place_(std::move(place)) {}

    void start(std::int64_t line, bool isHidden);

    void addText(std::size_t column, std::string_view text);
    /// `stored` is a number as programs write it. Its format may make it a date or a time.
    void addNumber(std::size_t column, std::string_view stored, const FormatCode& format, DateSystem system);
    void addIsoDate(std::size_t column, std::string_view value, CellFormat format);
    void addTime(std::size_t column, double days, CellFormat format);
    /// `append` adds the cell's text to the bytes that it is given, and returns whether that is a number.
    template <typename Append>
    void add(std::size_t column, const Append& append) {
        endCell(column, append(row_.texts.bytes));
    }
    /// Copies the cell in `column` into the `count` cells to its right.
    void repeat(std::size_t column, std::size_t count);

    /// That the text in `column`, which was added last, stands for a number.
    void noteNumber(std::size_t column);
    void noteFormula(std::size_t column, const Formula& formula);
    void noteMissingResult(std::size_t column) { row_.columnWithoutResult = row_.columnWithoutResult.value_or(column); }
    void noteFullSheet() { row_.abruptEnd = RowBatch::Oddity::FillsItsSheet; }

    const SheetRow& row() const { return row_; }

    /// For the text of a cell that is still being gathered.
    void refuseIfTooLong(std::size_t bytes) const;
    Failure damaged(const QString& detail) const;

private:
    void endCell(std::size_t column, bool isNumber);

    Place place_;
    SheetRow row_;
    ColumnSumFinder sums_;
};

} // namespace interfile
