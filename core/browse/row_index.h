#pragma once

#include "core/base/limits.h"
#include "core/browse/arranged_rows.h"
#include "core/io/spool.h"
#include "core/table/table.h"

#include <condition_variable>
#include <mutex>

namespace interfile {

/// Reaches any row of a table by reading one small block. It keeps an entry for each block and no rows: a block is read
/// again from its file or, where reading cannot start in the middle or the rows are arranged, from a temporary copy.
///
/// One thread builds it while any others use what is there so far.
class RowIndex {
public:
    static constexpr std::size_t listedBadRows = 20;

    /// What has been met so far.
    struct Tally {
        /// Bad ones included.
        std::int64_t rows = 0;
        std::int64_t badRows = 0;
        /// At most `listedBadRows`.
        std::vector<Message> firstBadRows;
        /// Those that only a whole reading shows. Empty before the end.
        std::vector<Message> notes;
        /// The first that the rows have raised.
        std::optional<Message> question;
        /// Left out, since the arrangement's test can be neither passed nor failed by them.
        std::int64_t untestedRows = 0;
        /// Whether the table has been read to its end.
        bool isWhole = false;
    };

    explicit RowIndex(SharedTable table, std::size_t blockBytes = 64 * kibibyte)
        : table_(std::move(table)), blockBytes_(blockBytes) {}
    /// Of the rows that `arrangement` picks, in its order. Of the tally it keeps only the counts of rows.
    RowIndex(SharedTable table, Arrangement arrangement, std::size_t blockBytes = 64 * kibibyte)
        : table_(std::move(table)), arrangement_(std::move(arrangement)), blockBytes_(blockBytes) {}

    /// Reads the whole table, once. Throws Failure or Cancelled, and the rows before that point stay in reach.
    void build(const Context& context);

    const Table& table() const { return *table_; }
    bool isArranged() const { return !arrangement_.isEmpty(); }
    Tally tally() const;
    std::size_t blockCount() const;
    /// The block that holds `row`, which must have been counted.
    std::size_t blockOfRow(std::int64_t row) const;

    // The rest waits or reads, and throws Failure or Cancelled.

    /// Waits until the block has been counted. Returns false if building ended before it.
    bool awaitBlock(std::size_t block, const std::stop_token& stop) const;
    RowBlock readBlock(std::size_t block, const std::stop_token& stop) const;
    /// The last row that starts on or before `line`, or else the first row. Empty for a table without rows. Not for
    /// arranged rows.
    std::optional<std::int64_t> rowAtLine(std::int64_t line, const std::stop_token& stop) const;

private:
    struct Entry {
        std::int64_t firstRow = 0;
        std::size_t rowCount = 0;
        std::int64_t firstLine = 0;
        /// Empty for a block that lies in the spool.
        std::optional<Bookmark> bookmark;
        std::int64_t spoolOffset = 0;
    };

    void indexTable(const Context& context);
    void indexArranged(const Context& context);
    void add(const RowBatch& batch, const Context& context);
    void keepFirstOf(const std::vector<Message>& questions);
    void enter(Entry entry);
    std::int64_t spool(const RowBlock& block, const Context& context);
    void end(bool isWhole);
    RowBlock emptyBlock(std::int64_t firstRow) const;
    void readFromFile(const Entry& entry, RowBlock& block, const std::stop_token& stop) const;

    SharedTable table_;
    Arrangement arrangement_;
    std::size_t blockBytes_;
    /// Made before the first entry that points into it.
    std::optional<Spool> spool_;

    mutable std::mutex mutex_;
    mutable std::condition_variable_any grown_;
    std::vector<Entry> entries_;
    Tally tally_;
    bool hasEnded_ = false;
};

} // namespace interfile
