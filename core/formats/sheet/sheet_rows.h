#pragma once

#include "core/formats/sheet/workbook.h"

#include <map>

namespace interfile {

/// Where on its sheet a table's rows are.
struct Area {
    std::int64_t firstLine = 0;
    std::size_t firstColumn = 0;
    std::size_t columns = 0;
    /// Those in the upper rows of a header of several, which are merged down wherever the header is repeated.
    QStringList upperNames;

    bool hasColumn(std::size_t column) const { return column >= firstColumn && column - firstColumn < columns; }
};

/// Turns the rows of a sheet's area into row text.
class SheetRows final : public Source<RowBatch> {
public:
    /// `file` and `sheet` must outlive the source.
    SheetRows(const InputFile& file, const Sheet& sheet, Area area, Answers answers, const ReadRequest& request);

    bool read(RowBatch& batch) override;

private:
    /// A value that is merged over the rows below it.
    struct MergedValue {
        MergedRange range;
        std::string text;
        bool isAmount = false;
    };

    /// Returns false for a bad row.
    bool add(const SheetRow& row, RowBatch& batch);
    QString faultOf(const SheetRow& row) const;
    void addCells(const SheetRow& row, RowBatch& batch);
    std::span<const MergedRange> mergesStartingOn(std::int64_t line);
    void followMerges(const SheetRow& row);
    std::string_view mergedInto(std::size_t column, const SheetRow& row, RowBatch& batch);
    void noteSum(const SheetRow& row, RowBatch& batch);

    const InputFile& file_;
    const Sheet& sheet_;
    std::unique_ptr<SheetReader> reader_;
    Area area_;
    Answers answers_;
    ReadRequest request_;
    std::int64_t nextLine_;
    std::int64_t reportedWork_ = 0;
    bool hasEnded_ = false;

    /// The area's last row before the present one.
    SheetRow above_;
    /// By their first lines. They are read only when needed, since some formats list them after the last row.
    std::optional<std::vector<MergedRange>> merges_;
    /// Those that reach the present row, by column.
    std::map<std::size_t, MergedValue> mergedValues_;
    bool hasAsked_ = false;
    /// Whether the last of the summing lines may yet turn out to start a running total.
    bool isSumInDoubt_ = false;
};

} // namespace interfile
