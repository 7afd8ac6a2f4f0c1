#pragma once

#include "core/formats/csv/chunk_reader.h"
#include "core/table/table.h"

namespace interfile::csv {

/// What is known about a delimited file before its rows are read.
struct Layout {
    Encoding encoding;
    Syntax syntax;
    std::size_t fieldCount = 0;
    /// The line below the header.
    Bookmark firstRow;
    /// Whether quotes that may have swallowed rows are a question.
    bool doubtsQuotes = false;
};

/// Turns the rows of a delimited file into row text, doing as little as each needs: a chunk that is row text already is
/// handed on as it is, a row with stored cells is copied whole, and only the others are rebuilt cell by cell.
class RowReader final : public Source<RowBatch> {
public:
    RowReader(const InputFile& file, const Layout& layout, const ReadRequest& request);

    bool read(RowBatch& batch) override;

private:
    ScannedRow rowAt(std::size_t index) const { return {viewOf(chunk_.text), layout_.syntax, chunk_.scan, index}; }
    bool isEmpty(const ScannedRow& row) const;
    bool isRowText() const;
    void handOnChunk(RowBatch& batch);
    void addRow(const ScannedRow& row, Scan::Shape shape, RowBatch& batch);
    void examineQuotes(const ScannedRow& row, RowBatch& batch);
    void noteShortRow(const ScannedRow& row, RowBatch& batch) const;
    void copyRow(const ScannedRow& row, RowBatch& batch) const;
    void rebuildRow(ScannedRow row, RowBatch& batch);
    void addBadRow(const ScannedRow& row, const QString& reason, RowBatch& batch) const;

    InputFile file_;
    Place place_;
    Layout layout_;
    std::size_t batchBytes_;
    std::stop_token stop_;
    ChunkReader chunks_;
    Chunk chunk_;
    std::size_t nextRow_ = 0;
    std::int64_t line_ = 0;
    std::int64_t reportedPosition_ = 0;
    Bytes scratch_;
};

} // namespace interfile::csv
