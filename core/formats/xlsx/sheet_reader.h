#pragma once

#include "core/base/string_column.h"
#include "core/formats/xlsx/cell_text.h"
#include "core/formats/xlsx/column_sums.h"
#include "core/formats/xlsx/workbook.h"

namespace interfile::xlsx {

/// The cells of a row that are not empty.
struct SheetRow {
    std::int64_t line = 0;
    /// Ascending, from 0.
    std::vector<std::size_t> columns;
    StringColumn texts;
    /// For each cell, whether it is stored and shown as a number.
    std::vector<bool> areNumbers;
    /// The first, or the first that cannot be part of a running total.
    std::optional<ColumnSum> sum;
    bool isHidden = false;
    /// The first with a formula that no spreadsheet has yet worked out.
    std::optional<std::size_t> columnWithoutResult;

    /// Copies the line, the cells and the sum into the memory that this has.
    void assign(const SheetRow& other);
};

/// A sheet's rows, as a stream. It leaves out those that hold nothing but white space.
class SheetReader final : private XmlReader {
public:
    /// `workbook` must outlive the reader.
    SheetReader(const Workbook& workbook, const Sheet& sheet, std::stop_token stop);

    /// Lasts until the next call. Null at the end. Throws Failure or Cancelled.
    const SheetRow* next();

    /// From 0 to 1.
    double shareRead() const { return part().shareRead(); }

private:
    enum class CellType { Number, SharedString, Boolean, IsoDate, Text };

    void open(const XmlTag& tag) override;
    void close(std::string_view name) override;
    void addText(std::string_view text) override;

    void startRow(const XmlTag& tag);
    void startCell(const XmlTag& tag);
    void endCell();
    bool lacksResult(std::string_view value) const;
    void examineFormula();
    /// Returns whether it is a number.
    bool appendValue(std::string_view value, Bytes& out) const;
    void endRow();
    Failure damaged(const QString& detail) const;
    Failure rowTooLong() const;

    const Workbook& workbook_;
    std::stop_token stop_;
    SheetRow row_;
    bool inRows_ = false;
    bool inRow_ = false;
    bool hasRow_ = false;
    ColumnSumFinder sums_;

    /// Of the cell that is being read.
    std::size_t nextColumn_ = 0;
    bool inCell_ = false;
    CellType type_ = CellType::Number;
    const FormatCode* format_ = nullptr;
    bool hasFormula_ = false;
    bool inFormula_ = false;
    Formula formula_;
    bool hasValue_ = false;
    CellText text_;
};

} // namespace interfile::xlsx
