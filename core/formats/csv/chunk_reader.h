#pragma once

#include "core/formats/csv/piece_reader.h"
#include "core/formats/csv/scanned_row.h"
#include "core/table/row_batch.h"

namespace interfile::csv {

/// Whole rows of a file, scanned.
struct Chunk {
    Bytes text;
    Scan scan;
    /// Of the first row.
    Bookmark start;
    /// Whether its last row ends the file, and the file has no line end there.
    bool endsMidLine = false;
};

/// Cuts a file's text into chunks. It refuses what makes the rest of the file unreadable: invalid text, a quote that
/// never closes, and a row past the limit.
class ChunkReader {
public:
    /// `start.line` is the number of the line at `start.offset`, which is a row's start.
    ChunkReader(const InputFile& file, const Encoding& encoding, Syntax syntax, Bookmark start, std::size_t bytes,
                std::size_t threads = 1);

    /// Replaces `chunk` with at least one row, and about `bytes` of them. False at the end.
    bool read(Chunk& chunk);

    /// How many of the file's bytes have been used.
    std::int64_t position() const { return piece_.position; }

private:
    void scanAnew(Chunk& chunk, bool hasPiece);
    void scanText(Chunk& chunk, bool hasMore) const;
    void refuseBrokenText(const Chunk& chunk) const;
    std::int64_t countLines(const Chunk& chunk) const;
    [[noreturn]] void refuseOpenQuote(std::int64_t line) const;

    Place place_;
    Encoding encoding_;
    Syntax syntax_;
    PieceReader pieces_;
    PieceReader::Piece piece_;
    /// The start of a row that the last chunk did not finish.
    Bytes rest_;
    Bookmark next_;
};

} // namespace interfile::csv
