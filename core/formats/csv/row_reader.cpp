#include "core/formats/csv/row_reader.h"

#include "core/base/wording.h"
#include "core/formats/csv/stray_quotes.h"

#include <bit>
#include <numeric>

namespace interfile::csv {
namespace {

/// Copies a cell from one Buffer to another, sixteen bytes at a time, and returns whether it can do without quotes.
[[gnu::always_inline]] inline bool copiesAsStored(std::string_view cell, char* out) {
    using Lanes [[gnu::vector_size(16)]] = signed char;
    constexpr Lanes places{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    Lanes found{};
    for (std::size_t at = 0; at < cell.size(); at += sizeof(Lanes)) {
        Lanes bytes;
        std::memcpy(&bytes, cell.data() + at, sizeof bytes);
        std::memcpy(out + at, &bytes, sizeof bytes);
        const auto present = static_cast<signed char>(std::min(cell.size() - at, sizeof bytes));
        found |= ((bytes == ',') | (bytes == '"') | (bytes == '\n') | (bytes == '\r')) & (places < present);
    }
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(found);
    return (halves[0] | halves[1]) == 0;
}

QString whyTooWide(const ScannedRow& row, const Layout& layout) {
    return QObject::tr(
               "The row has %1 cells and the header names %2. A cell that holds the separator (%3) needs quotes "
               "around it.")
        .arg(QString::number(row.size()), QString::number(layout.fieldCount), delimiterName(layout.syntax.delimiter));
}

} // namespace

RowReader::RowReader(const InputFile& file, const Layout& layout, const ReadRequest& request)
    : file_(file), place_(file.place()), layout_(layout), batchBytes_(request.batchBytes), stop_(request.stop),
      chunks_(file, layout.encoding, layout.syntax, request.from.value_or(layout.firstRow), request.batchBytes,
              request.threads) {}

bool RowReader::read(RowBatch& batch) {
    if (nextRow_ == chunk_.scan.rows.size()) {
        nextRow_ = 0;
        if (!chunks_.read(chunk_))
            return false;
        line_ = chunk_.start.line;
    }
    batch.reset(layout_.fieldCount, place_);
    batch.findings.work = chunks_.position() - std::exchange(reportedPosition_, chunks_.position());
    if (layout_.encoding.isSeekable())
        batch.findings.bookmark = {chunk_.start.offset + rowAt(nextRow_).starts().front(), line_};

    if (nextRow_ == 0 && isRowText()) {
        handOnChunk(batch);
        return true;
    }
    // Filling short rows with blanks can make a chunk many times larger, so one may take several batches.
    for (; nextRow_ < chunk_.scan.rows.size() && batch.footprint() < 4 * batchBytes_ + 8; ++nextRow_) {
        const Scan::Row row = chunk_.scan.rows[nextRow_];
        if (row.lineBreaks > 0 && layout_.doubtsQuotes) [[unlikely]]
            examineQuotes(rowAt(nextRow_), batch);
        addRow(rowAt(nextRow_), row.shape, batch);
        line_ += 1 + row.lineBreaks;
    }
    return true;
}

bool RowReader::isEmpty(const ScannedRow& row) const {
    const char first = chunk_.text[row.starts().front()];
    const char firstInCell = chunk_.text[row.starts().front() + (first == '"' ? 1 : 0)];
    if (static_cast<unsigned char>(firstInCell) > '"' && firstInCell != layout_.syntax.delimiter) [[likely]]
        return false;
    if (row.text() == endOfFileMark)
        return true;
    // In a table of one field, a pair of quotes is how a blank cell differs from an empty line.
    return row.isBlankFrom(0) && (layout_.fieldCount > 1 || first != '"');
}

bool RowReader::isRowText() const {
    if (layout_.syntax.delimiter != ',')
        return false;
    const Scan& scan = chunk_.scan;
    const char* text = chunk_.text.data();
    for (std::size_t index = 0; index < scan.rows.size(); ++index) {
        const Scan::Row row = scan.rows[index];
        if (row.end != (index + 1) * layout_.fieldCount || row.shape != Scan::Shape::Stored || row.lineBreaks > 0)
            return false;
        const std::uint32_t start = scan.starts[row.end - layout_.fieldCount];
        const std::uint32_t end = scan.starts[row.end];
        // An empty row starts with a comma, a quote or white space.
        if (text[end - 1] != '\n' || (end - start > 1 && text[end - 2] == '\r') ||
            (static_cast<unsigned char>(text[start]) <= ',' && isEmpty(rowAt(index))))
            return false;
    }
    return true;
}

void RowReader::handOnChunk(RowBatch& batch) {
    nextRow_ = chunk_.scan.rows.size();
    batch.storage.text.swap(chunk_.text);
    batch.storage.starts.swap(chunk_.scan.starts);
    std::int64_t* lines = batch.storage.lines.extend(nextRow_);
    std::iota(lines, lines + nextRow_, line_);
}

void RowReader::addRow(const ScannedRow& row, Scan::Shape shape, RowBatch& batch) {
    if (isEmpty(row)) {
        ++batch.findings.emptyLines;
    } else if (shape == Scan::Shape::Stored && row.size() == layout_.fieldCount) {
        copyRow(row, batch);
    } else if (shape == Scan::Shape::TextAfterQuote) {
        addBadRow(
            row,
            QObject::tr("Text follows the quote that closes a cell. A quote inside a quoted cell is written twice."),
            batch);
    } else if (!row.isBlankFrom(layout_.fieldCount) && !row.isRuledLine()) {
        addBadRow(row, whyTooWide(row, layout_), batch);
    } else {
        rebuildRow(row, batch);
    }
}

/// Only the first row that is in doubt is asked about, since one answer settles the file.
void RowReader::examineQuotes(const ScannedRow& row, RowBatch& batch) {
    const auto doubt = strayQuotesQuestion(row, layout_.syntax, layout_.fieldCount, place_.at(line_));
    if (!doubt)
        return;
    layout_.doubtsQuotes = false;
    ChunkReader fromTop(file_, layout_.encoding, layout_.syntax, {0, 1}, 64 * kibibyte);
    if (!hasOrdinaryQuotedCell(fromTop, layout_.syntax, stop_))
        batch.findings.questions.push_back(*doubt);
}

void RowReader::noteShortRow(const ScannedRow& row, RowBatch& batch) const {
    using enum RowBatch::Oddity;
    const bool isCutOff = chunk_.endsMidLine && nextRow_ + 1 == chunk_.scan.rows.size();
    if (!row.isRuledLine())
        batch.findings.oddRows.push_back({line_, isCutOff ? CutOff : TooFewCells, row.size()});
}

void RowReader::copyRow(const ScannedRow& row, RowBatch& batch) const {
    auto& [text, starts, lines] = batch.storage;
    const std::uint32_t shift = static_cast<std::uint32_t>(text.size()) - row.starts().front();
    appendFromBuffer(text, row.text());
    text.push('\n');
    std::uint32_t* next = starts.extend(row.size());
    for (const std::uint32_t start : row.starts().subspan(1, row.size() - 1)) {
        text[start + shift - 1] = ',';
        *next++ = start + shift;
    }
    *next = static_cast<std::uint32_t>(text.size());
    lines.push(line_);
}

void RowReader::rebuildRow(ScannedRow row, RowBatch& batch) {
    Bytes& text = batch.storage.text;
    const std::size_t cells = std::min(row.size(), layout_.fieldCount);
    // Enough for every byte to be a quote that is doubled.
    text.reserve(text.size() + 2 * row.text().size() + 3 * cells);
    char* const first = text.data();
    char* out = first + text.size();
    std::uint32_t* starts = batch.storage.starts.extend(cells);
    const bool hasQuotes = layout_.syntax.hasQuotes;
    for (std::size_t cell = 0; cell < cells; ++cell) {
        const std::string_view raw = row.raw(cell);
        const bool inQuotes = raw.size() >= 2 && raw.front() == '"' && raw.back() == '"' && hasQuotes;
        if (const std::string_view bare = inQuotes ? raw.substr(1, raw.size() - 2) : raw; copiesAsStored(bare, out)) {
            out += bare.size();
        } else {
            text.resize(static_cast<std::size_t>(out - first));
            appendStored(text, row.value(cell, scratch_));
            out = first + text.size();
        }
        *out++ = ',';
        starts[cell] = static_cast<std::uint32_t>(out - first);
    }
    text.resize(static_cast<std::size_t>(out - first));
    if (row.size() < layout_.fieldCount)
        noteShortRow(row, batch);
    batch.endRow(line_);
}

void RowReader::addBadRow(const ScannedRow& row, const QString& reason, RowBatch& batch) const {
    batch.findings.badRows.push_back({{place_.at(line_), reason}, std::string(row.text())});
}

} // namespace interfile::csv
