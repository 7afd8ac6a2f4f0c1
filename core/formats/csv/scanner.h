#pragma once

#include "core/base/buffer.h"

#include <cstdint>
#include <optional>

namespace interfile::csv {

struct Syntax {
    char delimiter = ',';
    /// Whether a space after each delimiter is padding and no part of the cell.
    bool padded = false;
    /// Whether the cells are laid out in columns, so that all white space around them is padding.
    bool aligned = false;
    /// Whether a delimiter stands before a row's first cell and after its last. Such cells are aligned too.
    bool framed = false;
    /// If not, a quote is an ordinary character everywhere.
    bool hasQuotes = true;
    /// Whether `="007"`, by which programs keep a spreadsheet from making a number, stands for `007`.
    bool unwrapsText = true;
};

/// The rows and cells of a piece of delimited text. Rows end at LF, CRLF or CR outside quotes. A quote opens a cell
/// only at its start, or after white space; anywhere else it is an ordinary character.
struct Scan {
    /// In rising order of trouble.
    enum class Shape : std::uint8_t {
        Stored,         ///< Every cell is already in its stored form.
        Requoted,       ///< Some cell needs quotes added, or quotes or padding removed.
        TextAfterQuote, ///< Text follows a closing quote, and a delimiter precedes it: the cell's end is unclear.
        RunawayQuote,   ///< The same with a line break: the quote has probably swallowed rows.
    };

    struct Row {
        /// The row's cells are `starts[previous row's end]` up to here. `starts[end]` is where the next row starts.
        std::uint32_t end;
        /// Inside quotes.
        std::uint32_t lineBreaks;
        Shape shape;

        bool operator==(const Row&) const = default;
    };

    /// Where each cell starts, and then where the unfinished rest does. A cell ends one byte before the next start; the
    /// CR of a CRLF is still part of it.
    Buffer<std::uint32_t> starts;
    Buffer<Row> rows;
    /// Where the quote is, if the rest is unfinished because one is open.
    std::optional<std::size_t> openQuote;

    /// The length of the whole rows.
    std::size_t length() const { return starts.back(); }

    void clear() {
        starts.clear();
        starts.push(0);
        rows.clear();
        openQuote.reset();
    }
};

/// Finds the whole rows in `text`, which starts at a row and lies in a Buffer. A CR at its very end ends a row.
void scan(std::string_view text, Syntax syntax, Scan& result);

/// The same, a byte at a time. This is the definition that `scan` is tested against.
void scanScalar(std::string_view text, Syntax syntax, Scan& result);

/// The last step of a scan. A cell such as `"=""007"""` has the quotes that it needs, and yet is not in its stored
/// form.
void markWrappedText(std::string_view text, Syntax syntax, Scan& result);

/// Adds the row at `result.length()`. Returns false if the text ends first.
bool scanOneRow(std::string_view text, Syntax syntax, Scan& result);

} // namespace interfile::csv
