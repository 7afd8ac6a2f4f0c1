#pragma once

#include "core/base/buffer.h"
#include "core/formats/xlsx/draft_workbook.h"
#include "core/formats/xlsx/output_column.h"

#include <functional>

namespace interfile::xlsx {

/// Says that a table, such as "the result", has more rows than a sheet holds.
QString tooManyRows(const QString& content);

/// One table on its way to a sheet, under a frozen header with filters. It takes the rows twice, as whole rows of row
/// text: it must `see` all of them before it is started, since any may turn its field into text.
class TableSheet {
public:
    /// For a cell, by its row below the header and its field, both from 0. It is asked row by row.
    using Looks = std::function<CellLook(std::int64_t row, std::size_t field)>;

    /// `content` is what messages call the table: "the result". `advice` follows the reason why a sheet cannot hold it.
    TableSheet(const Fields& fields, QString content, QString advice);

    /// The cells after the field at `position` are values of whichever of `fields` that field names in their row.
    void typeCellsByName(std::size_t position, const Fields& fields);

    /// Throws a Failure for a table that a sheet cannot hold whole, and a question for a field whose format is in
    /// doubt.
    void see(std::string_view rows);
    /// About the cells that it has seen.
    std::vector<Message> notes() const;

    /// Starts a sheet of this name, with `remark` at the foot of its pages.
    DraftSheet& start(DraftWorkbook& workbook, const QString& name, const QString& remark = {}) const;
    void write(DraftSheet& draft, std::string_view rows, const Looks& looks = {});

private:
    [[noreturn]] void refuse(const QString& reason) const;
    void examineFields() const;
    /// Text would touch a number or a date to its left.
    std::uint8_t indentOf(std::size_t position) const;
    void refuseIfTooLong(std::string_view cell, const Field& field) const;
    /// The column that decides how `cell` is written. It must be asked for every cell, in their order.
    OutputColumn& judgeOf(std::size_t position, std::string_view cell);

    QString content_;
    QString advice_;
    std::vector<OutputColumn> columns_;
    std::optional<std::size_t> naming_;
    std::map<std::string, OutputColumn, std::less<>> named_;
    /// The one of those that the present row names.
    OutputColumn* namedInRow_ = nullptr;
    /// Those seen, with the header.
    std::int64_t lines_ = 0;
    std::int64_t rowsWritten_ = 0;
    Bytes scratch_;
};

} // namespace interfile::xlsx
