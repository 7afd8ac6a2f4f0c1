#pragma once

#include "core/base/message.h"
#include "core/base/string_column.h"
#include "core/table/row_text.h"
#include "core/table/total_row.h"

#include <map>
#include <memory>

namespace interfile {

/// A row that cannot be used. It stops the run, or goes to the rejects file.
struct BadRow {
    Message reason;
    /// The row as it was read, without its line end.
    std::string text;
    /// Its row text when it was condemned, after the conversions until then. Empty if it could not be split into cells.
    std::string cells{};
};

/// Where reading a file can start again.
struct Bookmark {
    std::int64_t offset = 0;
    std::int64_t line = 0;
};

/// Consecutive rows of one file, as row text with the start of every cell. Views into it last until it is changed, and
/// have a Buffer's slack behind them.
class RowBatch {
public:
    /// Something about a row that was read all the same, and gets a note.
    enum class Oddity {
        TooFewCells,
        CutOff, ///< Too few cells, and the file ends there without a line end.
        TextOutsideFields,
        Hidden,        ///< In a workbook, by hand or by a filter.
        FilledDown,    ///< It has taken the value of a cell that is merged over it.
        FillsItsSheet, ///< The last that a sheet can hold, so more may have been lost.
        EndsItsPage,   ///< The last of a web page that stops before its table is closed, so more may have been lost.
    };

    struct OddRow {
        std::int64_t line;
        Oddity oddity;
        /// How many the row has, if they are too few.
        std::size_t cells = 0;
    };

    /// A line that is no row, and what it is instead.
    struct OtherLine {
        QuotedRow row;
        QString reason;
    };

    /// What the reader met among the rows.
    struct Findings {
        std::vector<BadRow> badRows;
        std::vector<OddRow> oddRows;
        std::vector<Message> notes;
        /// No result may rest on these rows before they are answered.
        std::vector<Message> questions;
        /// Ascending. The rows that have a workbook's SUM or SUBTOTAL of the cells above them.
        std::vector<std::int64_t> summingLines;
        /// Set aside, as are the lines that were `skipped`.
        std::vector<TotalRow> totalRows;
        std::int64_t skipped = 0;
        /// Those of both kinds that stood among these rows, if the request `quotesOtherLines`.
        std::vector<OtherLine> otherLines;
        std::int64_t emptyLines = 0;
        std::int64_t outOfScope = 0;
        /// Those of them that are not bad, if the scope was asked to keep them and there are any.
        std::shared_ptr<RowBatch> rowsOutOfScope;
        /// For each of the table's conversions, in their order, the cells that it changed.
        std::vector<std::int64_t> changedValues;
        /// By the line of each row that a conversion has condemned, that conversion's place in this order.
        std::map<std::int64_t, std::size_t> failedConversions;
        /// Bytes of the file that the batch stands for.
        std::int64_t work = 0;
        /// Where the batch starts, if the file can be read from there.
        std::optional<Bookmark> bookmark;
        /// Set by a TableReader, since two files of a table may have one name.
        bool startsFile = false;
    };

    /// The three arrays that hold the rows.
    struct Storage {
        Bytes text;
        /// Of every cell, row by row, and then the end of the text.
        Buffer<std::uint32_t> starts;
        Buffer<std::int64_t> lines;
    };

    Findings findings;
    Storage storage;

    /// Empties the batch for rows of `fieldCount` cells from the file at `origin`.
    void reset(std::size_t fieldCount, const Place& origin);

    const Place& origin() const { return origin_; }
    void setOrigin(const Place& origin) { origin_ = origin; }
    std::size_t fieldCount() const { return fieldCount_; }
    std::size_t size() const { return storage.lines.size(); }
    std::int64_t goodAndBadRows() const { return std::ssize(storage.lines) + std::ssize(findings.badRows); }
    std::size_t footprint() const { return storage.text.size() + storage.starts.span().size_bytes(); }
    std::size_t memory() const { return storage.text.memory() + asRead_.text.memory(); }

    /// The line of the file on which the row starts.
    std::int64_t line(std::size_t row) const { return storage.lines[row]; }
    /// With its line feed.
    std::string_view rowText(std::size_t row) const { return between(row * fieldCount_, (row + 1) * fieldCount_); }

    /// `count` stored cells with the commas between them.
    std::string_view stored(std::size_t row, std::size_t field, std::size_t count = 1) const {
        std::string_view cells = between(row * fieldCount_ + field, row * fieldCount_ + field + count);
        cells.remove_suffix(1);
        return cells;
    }

    /// The result lies in the batch or in `scratch`.
    std::string_view cell(std::size_t row, std::size_t field, Bytes& scratch) const {
        return cellText(stored(row, field), scratch);
    }

    /// For messages and windows, not for loops over a table.
    QString cellString(std::size_t row, std::size_t field) const;
    QuotedRow quoted(std::size_t row) const;

    void addCell(std::string_view text) {
        appendStored(storage.text, text);
        endCell();
    }

    /// `stored` must lie in another Buffer.
    void addStoredCell(std::string_view stored) {
        appendFromBuffer(storage.text, stored);
        endCell();
    }

    /// Ends a row of at most `fieldCount` cells, filling it up with blanks.
    void endRow(std::int64_t line);
    /// `text` is one row with the batch's fields, and lies in another Buffer.
    void addRow(std::string_view text, std::int64_t line) {
        while (!text.empty())
            addStoredCell(takeStoredCell(text));
        endRow(line);
    }
    /// Copies a row of another batch with the same fields.
    void addRow(const RowBatch& from, std::size_t row);

    /// Takes the rows of `rewritten`, which are some of these with other cells, and leaves it memory to use again.
    void rewrite(RowBatch& rewritten);
    /// Rewrites the rows with the fields at `positions`.
    void reorder(std::span<const std::size_t> positions, RowBatch& scratch);

    /// Keeps the first `count` rows.
    void truncate(std::size_t count);
    /// `rows` are ascending.
    void remove(std::span<const std::size_t> rows);
    /// Records the row as bad, for the caller to `remove` when it has finished with the batch. Of its place,
    /// `reason` needs only the field.
    void condemn(std::size_t row, Message reason);

    /// Hands over the text of the rows without copying it. The batch must be reset before its next use.
    void moveRowsTo(StringColumn& rows);

private:
    std::string_view between(std::size_t first, std::size_t last) const {
        return {storage.text.data() + storage.starts[first], storage.starts[last] - storage.starts[first]};
    }

    std::string_view textAsRead(std::size_t row) const;

    void endCell() {
        storage.text.push(',');
        storage.starts.push(static_cast<std::uint32_t>(storage.text.size()));
    }

    Place origin_;
    std::size_t fieldCount_ = 0;
    /// The rows before they were first rewritten, by which a bad one is listed. Without fields until then.
    Storage asRead_;
    std::size_t fieldCountAsRead_ = 0;
};

} // namespace interfile
