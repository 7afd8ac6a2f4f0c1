#include "core/formats/csv/chunk_reader.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/formats/grid/size_limits.h"
#include "core/table/answers.h"

namespace interfile::csv {

ChunkReader::ChunkReader(const InputFile& file, const Encoding& encoding, Syntax syntax, Bookmark start,
                         std::size_t bytes, std::size_t threads)
    : place_(file.place()), encoding_(encoding), syntax_(syntax),
      pieces_({file, encoding, start.offset}, syntax, bytes, threads), next_(start) {}

bool ChunkReader::read(Chunk& chunk) {
    chunk.start = next_;
    chunk.endsMidLine = false;
    if (const bool hasPiece = pieces_.read(piece_); hasPiece && piece_.isWhole && rest_.empty()) [[likely]] {
        std::swap(chunk.text, piece_.text);
        std::swap(chunk.scan, piece_.scan);
    } else {
        scanAnew(chunk, hasPiece);
    }
    next_ = {next_.offset + static_cast<std::int64_t>(chunk.text.size()), next_.line + countLines(chunk)};
    return !chunk.scan.rows.empty();
}

/// Joins the unfinished row with the piece that was just read, and with as many more as it takes to finish a row.
void ChunkReader::scanAnew(Chunk& chunk, bool hasPiece) {
    constexpr std::size_t npos = std::string_view::npos;
    constexpr std::size_t pastLimit = maxRowBytes + 3;
    chunk.text.resize(0);
    chunk.text.append(rest_.span());
    bool hasNewLine = viewOf(rest_).find_first_of("\r\n") != npos;
    for (std::size_t nextScan = 0;; hasPiece = pieces_.read(piece_)) {
        if (hasPiece)
            chunk.text.append(piece_.text.span());
        hasNewLine |= hasPiece && (viewOf(piece_.text).ends_with('\n') || viewOf(piece_.text).find('\r') != npos);
        if (hasPiece && chunk.text.size() < (hasNewLine ? nextScan : pastLimit))
            continue;
        scanText(chunk, hasPiece);
        if (!hasPiece || !chunk.scan.rows.empty() || chunk.text.size() >= pastLimit)
            break;
        // Growing by a share keeps the work on a long row linear.
        nextScan = std::min(chunk.text.size() / 4 * 5, pastLimit);
    }
    refuseBrokenText(chunk);

    rest_.clear();
    rest_.append(chunk.text.span().subspan(chunk.scan.length()));
    chunk.text.resize(chunk.scan.length());
}

void ChunkReader::scanText(Chunk& chunk, bool hasMore) const {
    // A line feed in the mark's place could pair with a CR before it.
    if (!hasMore && viewOf(chunk.text).ends_with(endOfFileMark))
        chunk.text.back() = '\r';
    chunk.endsMidLine = !hasMore && !chunk.text.empty() && chunk.text.back() != '\n' && chunk.text.back() != '\r';
    if (chunk.endsMidLine)
        chunk.text.push('\n');
    std::string_view text = viewOf(chunk.text);
    // The LF that belongs to a last CR may be still to come.
    if (hasMore && text.ends_with('\r'))
        text.remove_suffix(1);
    scan(text, syntax_, chunk.scan);
}

void ChunkReader::refuseBrokenText(const Chunk& chunk) const {
    const std::string_view text = viewOf(chunk.text);
    const auto lineAt = [&](std::size_t offset) { return next_.line + countLineBreaks(text.substr(0, offset)); };
    const bool isStuck = chunk.scan.rows.empty() && !text.empty();

    const std::size_t checked = isStuck ? text.find_last_of("\r\n") + 1 : chunk.scan.length();
    if (const auto invalid = firstInvalidLine(text.substr(0, checked)))
        throw Failure(Failure::Kind::Data,
                      invalidTextMessage(place_.at(lineAt(*invalid)), encoding_, text.substr(*invalid)));
    if (isStuck && chunk.scan.openQuote && text.size() <= maxRowBytes)
        refuseOpenQuote(lineAt(*chunk.scan.openQuote));
    if (isStuck || (!text.empty() && ScannedRow(text, syntax_, chunk.scan, 0).text().size() > maxRowBytes)) {
        Message reason = rowTooLong(place_.at(next_.line)).messages().front();
        if (isStuck && chunk.scan.openQuote) {
            reason.text +=
                QObject::tr(" A quote opens on line %1 and may never close.").arg(lineAt(*chunk.scan.openQuote));
            reason.fixes = {answering(Answer::QuotesAreText)};
        }
        throw Failure(Failure::Kind::Data, reason);
    }
}

std::int64_t ChunkReader::countLines(const Chunk& chunk) const {
    std::int64_t lines = 0;
    for (std::size_t index = 0; index < chunk.scan.rows.size(); ++index) {
        const Scan::Row row = chunk.scan.rows[index];
        if (row.shape == Scan::Shape::RunawayQuote) [[unlikely]] {
            refuseOpenQuote(next_.line + lines +
                            ScannedRow(viewOf(chunk.text), syntax_, chunk.scan, index).lineOfBrokenQuote());
        }
        lines += 1 + row.lineBreaks;
    }
    return lines;
}

void ChunkReader::refuseOpenQuote(std::int64_t line) const {
    throw Failure(Failure::Kind::Data,
                  {place_.at(line),
                   QObject::tr("A quote opens a cell on this line and never closes it. Close it or "
                               "remove it; a quote inside a quoted cell is written twice."),
                   {answering(Answer::QuotesAreText)}});
}

} // namespace interfile::csv
