#pragma once

#include "core/table/table.h"

#include <map>

namespace interfile {

/// What became of a table's lines.
struct RowCounts {
    /// Rows below the header, bad ones included.
    std::int64_t read = 0;
    /// Titles, skipped lines and footers.
    std::int64_t skipped = 0;
    std::int64_t emptyLines = 0;
    std::int64_t rejected = 0;
    std::int64_t outOfScope = 0;
    std::int64_t blankKeys = 0;
    /// Where rows are matched, these four divide the rows that are neither rejected nor out of scope.
    std::int64_t matched = 0;
    std::int64_t suggested = 0;
    std::int64_t unmatched = 0;
    std::int64_t superseded = 0;
    /// For each of the table's conversions, the cells that it changed.
    std::vector<std::int64_t> changedValues;
    /// In the order of the files and their lines. They are not among the rows `read`.
    std::vector<TotalRow> totalRows;
    /// Whether any row had too few cells.
    bool hasShortRows = false;
    /// Sheets that are exactly full, and so probably cut off.
    std::int64_t fullSheets = 0;
    /// Web pages that stop before their table is closed.
    std::int64_t unfinishedPages = 0;
    /// Whether a field that the first rows left open has shown a value of a new kind, by which it must be judged again.
    bool hasLateValues = false;
    /// The rows `read`, by the name of their file.
    std::map<QString, std::int64_t> readByFile;

    std::int64_t takingPart() const { return read - rejected - outOfScope; }
    /// Without those of a footer, which are `skipped`.
    std::int64_t totalRowsSetAside() const { return std::ranges::count(totalRows, false, &TotalRow::isInFooter); }
};

/// A table's rows in file order, and through its stages. Bad rows and questions come in each batch's findings, for the
/// caller to settle.
class TableReader final : public Source<RowBatch> {
public:
    /// `table` must outlive the reader.
    TableReader(const Table& table, ReadRequest request);

    bool read(RowBatch& batch) override;

    /// Final once `read` has returned false.
    const RowCounts& counts() const { return counts_; }
    /// What reading showed beyond the table's own notes. Final once `read` has returned false.
    const std::vector<Message>& notes() const { return notes_; }

private:
    struct OddityCount {
        std::int64_t firstLine = 0;
        std::int64_t count = 0;
    };

    void account(RowBatch& batch);
    void judgeTotals(RowBatch::Findings& findings);
    void watchOpenFields(const RowBatch& batch);
    void accountForStages(const RowBatch::Findings& findings);
    void finishFile();

    const Table& table_;
    ReadRequest request_;
    std::vector<std::unique_ptr<RowStage>> stages_;
    std::size_t nextFile_ = 0;
    std::int64_t readInEarlierFiles_ = 0;
    std::unique_ptr<Source<RowBatch>> rows_;
    std::vector<std::size_t> openFields_;
    std::map<RowBatch::Oddity, OddityCount> oddities_;
    RowCounts counts_;
    std::vector<Message> notes_;
};

/// Throws the first of the batch's questions, if it has any. Whoever makes a result of the rows calls this.
void stopAtQuestions(const RowBatch& batch);

} // namespace interfile
