#include "core/formats/csv/delimited_file.h"

#include "core/base/failure.h"
#include "core/formats/csv/row_reader.h"
#include "core/formats/csv/single_field.h"
#include "core/formats/csv/syntax_finder.h"
#include "core/formats/grid/header.h"
#include "core/formats/grid/header_finder.h"
#include "core/io/encoding_trial.h"

namespace interfile::csv {
namespace {

constexpr std::size_t readingStep = 64 * kibibyte;

/// The first rows of a file that are not empty.
struct Top {
    std::vector<TopRow> rows;
    /// For each row: where it starts, where the next line does, and the empty lines above it in all.
    std::vector<Bookmark> starts;
    std::vector<Bookmark> ends;
    std::vector<std::int64_t> emptyLinesAbove;
    std::vector<std::string> lineEnds;
};

/// The start of the line after the first `count`, or the end of the text.
Bookmark skipLines(TextStream stream, std::int64_t count, const std::stop_token& stop) {
    Bookmark at{0, 1};
    char previous = 0;
    for (Bytes text; count > 0 && stream.appendTo(text, readingStep); text.clear()) {
        throwIfStopped(stop);
        for (const char character : viewOf(text)) {
            const bool endsLineEnd = character == '\n' && previous == '\r';
            if (at.line > count && !endsLineEnd)
                return at;
            at.line += (character == '\n' || character == '\r') && !endsLineEnd ? 1 : 0;
            ++at.offset;
            previous = character;
        }
    }
    return at;
}

/// Enough whole lines to find the syntax from.
Bytes readHead(TextStream stream) {
    constexpr std::int64_t fewestLines = 8;
    Bytes head;
    while (head.size() < readingStep || (head.size() < 2 * mebibyte && countLineBreaks(viewOf(head)) < fewestLines)) {
        if (!stream.appendTo(head, std::max(readingStep, head.size()))) {
            head.push('\n');
            break;
        }
    }
    return head;
}

std::string_view firstLineOf(const Bytes& head) {
    return viewOf(head).substr(0, viewOf(head).find_first_of("\r\n"));
}

/// Outside EBCDIC the character is mostly a damaged ellipsis, and ends lines only where nothing else does.
bool endsLinesWithNextLine(const Bytes& head, const Encoding& encoding) {
    const std::string_view text = trimmed(viewOf(head));
    return text.find(nextLine) != std::string_view::npos && (encoding.isEbcdic() || countLineBreaks(text) == 0);
}

/// The greatest, or 0 unless they all have as many cells.
std::size_t extentOfLikeRows(TopRows rows) {
    const auto hasOtherWidth = [&](const TopRow& row) { return row.cells.size() != rows.front().cells.size(); };
    return std::ranges::any_of(rows, hasOtherWidth) ? 0 : std::ranges::max_element(rows, {}, &TopRow::extent)->extent();
}

bool addsNothing(const ScannedRow& row, std::size_t usualWidth, std::size_t usualExtent) {
    return usualExtent > 1 && row.size() == usualWidth && row.isBlankFrom(usualExtent) &&
           row.text().find("\\\"") == std::string_view::npos;
}

class DelimitedFile final : public TableFile {
public:
    DelimitedFile(InputFile file, const ReadOptions& options, const std::stop_token& stop) : file_(std::move(file)) {
        info_ = {.place = file_.place(), .size = file_.size()};
        layout_.encoding = encodingOf(file_, options.encoding);
        const Bookmark start = findSyntax(options, stop);
        const Top top = readTop(start, stop);
        if (top.rows.empty()) {
            throw Failure(Failure::Kind::Data,
                          {file_.place(), options.skip > 0 ? QObject::tr("The file is empty below the skipped lines.")
                                                           : QObject::tr("The file is empty.")});
        }
        const std::size_t header = passTitles(top.rows, options, info_);
        settleHeader(top, header, options);
        if (options.areReused && !options.hasHeader && options.skip > 0)
            checkLastSkippedLine(*options.skip, top.rows[header], stop);
        skippedLines_ = top.rows[header].line - 1 - leadingEmptyLines_;
        info_.dialect = {.isCompressed = layout_.encoding.isCompressed,
                         .encoding = {layout_.encoding.name, !options.encoding.isEmpty() && !layout_.encoding.hasMark},
                         .hasByteOrderMark = layout_.encoding.hasMark,
                         .delimiter = {layout_.syntax.delimiter, options.delimiter.has_value()},
                         .hasSpaceAfterDelimiter = layout_.syntax.padded,
                         .lineEnd = top.lineEnds[header],
                         .skip = {options.skip.value_or(top.rows[header].line - 1), options.skip.has_value()},
                         .hasHeader = options.hasHeader};
        if (!options.delimiter && !options.isVerbatim && info_.fields.size() == 1) {
            if (const auto doubt = singleFieldQuestion(std::span(top.rows).subspan(header), file_.place()))
                info_.questions.push_back(*doubt);
        }
    }

    const TableInfo& info() const override { return info_; }
    std::int64_t skippedLines() const override { return skippedLines_; }
    std::int64_t leadingEmptyLines() const override { return leadingEmptyLines_; }
    void verifyUnchanged() const override { file_.verifyUnchanged(); }

    std::unique_ptr<Source<RowBatch>> rows(const ReadRequest& request) const override {
        return std::make_unique<RowReader>(file_, layout_, request);
    }

private:
    /// Returns where the rows start: below the skipped lines and a `sep=` line.
    Bookmark findSyntax(const ReadOptions& options, const std::stop_token& stop) {
        Bytes head = readHead({file_, layout_.encoding});
        layout_.encoding.translatesNextLine = endsLinesWithNextLine(head, layout_.encoding);
        if (layout_.encoding.translatesNextLine)
            head = readHead({file_, layout_.encoding});
        refuseIfNotText(firstLineOf(head));
        const std::optional<char> declared = options.isVerbatim ? std::nullopt : declaredDelimiter(firstLineOf(head));
        const std::int64_t skipped = std::max<std::int64_t>(options.skip.value_or(0), declared ? 1 : 0);
        const Bookmark start = skipLines({file_, layout_.encoding}, skipped, stop);
        if (skipped > 0)
            head = readHead({file_, layout_.encoding, start.offset});
        layout_.syntax = syntaxOf(viewOf(head), options.delimiter ? options.delimiter : declared, options);
        layout_.doubtsQuotes = !options.isVerbatim && !options.answers.has(Answer::QuotesEncloseCells);
        return start;
    }

    void refuseIfNotText(std::string_view firstLine) const {
        if (firstLine.find('\0') != std::string_view::npos) {
            throw Failure(Failure::Kind::Data,
                          askingForEncoding(
                              file_.place().at(1),
                              QObject::tr("The line holds zero bytes. Either this is not a text file, or it is UTF-16 "
                                          "without a byte-order mark."),
                              layout_.encoding.hasMark ? std::string_view() : firstLine));
        }
    }

    /// Far from the top, rows show no more than the table's width and a backslash before a quote. Those that add
    /// nothing are not kept, unless any does.
    Top readTop(const Bookmark first, const std::stop_token& stop, bool keepsAll = false) const {
        constexpr std::size_t enoughRows = 1000;
        constexpr std::size_t mostCells = 200'000;
        Bookmark start = first;
        std::size_t usualExtent = 0;
        Top top;
        ChunkReader chunks(file_, layout_.encoding, layout_.syntax, start, readingStep);
        std::int64_t emptyLines = 0;
        std::size_t cells = 0;
        std::size_t bytes = 0;
        Bytes scratch;
        for (Chunk chunk; cells < mostCells && bytes < mebibyte && chunks.read(chunk);) {
            throwIfStopped(stop);
            for (std::size_t index = 0; index < chunk.scan.rows.size(); ++index) {
                const ScannedRow row(viewOf(chunk.text), layout_.syntax, chunk.scan, index);
                const Bookmark end{chunk.start.offset + row.starts().back(),
                                   start.line + 1 + chunk.scan.rows[index].lineBreaks};
                const Bookmark own = std::exchange(start, end);
                if (row.isBlankFrom(0)) {
                    ++emptyLines;
                    continue;
                }
                cells += row.size();
                bytes += row.text().size();
                if (top.rows.size() == enoughRows && !keepsAll) {
                    if (usualExtent == 0)
                        usualExtent = extentOfLikeRows(std::span(top.rows).last(enoughRows * 2 / 3));
                    if (!addsNothing(row, top.rows.back().cells.size(), usualExtent))
                        return readTop(first, stop, true);
                    continue;
                }
                TopRow& added = top.rows.emplace_back(TopRow{own.line});
                for (std::size_t cell = 0; cell < std::min(row.size(), maxFields + 1); ++cell)
                    added.cells.emplace_back(row.value(cell, scratch));
                top.starts.push_back(own);
                top.ends.push_back(end);
                top.emptyLinesAbove.push_back(emptyLines);
                top.lineEnds.emplace_back(layout_.encoding.translatesNextLine ? nextLine : row.lineEnd());
            }
        }
        return top;
    }

    /// A title need not be readable as a row.
    void checkLastSkippedLine(std::int64_t line, const TopRow& firstRow, const std::stop_token& stop) {
        const auto read = attempt([&] { return readTop(skipLines({file_, layout_.encoding}, line - 1, stop), stop); });
        throwIfStopped(stop);
        if (const auto* failure = std::get_if<Failure>(&read);
            failure != nullptr && failure->kind() == Failure::Kind::System)
            throw Failure(*failure);
        if (const auto* top = std::get_if<Top>(&read);
            top != nullptr && !top->rows.empty() && top->rows.front().line == line)
            doubtSkippedLine(top->rows.front(), firstRow, info_);
    }

    void settleHeader(const Top& top, std::size_t header, const ReadOptions& options) {
        const auto rows = std::span(top.rows).subspan(header);
        const std::size_t taken = readHeader(rows, options, info_);
        layout_.fieldCount = info_.fields.size();
        layout_.firstRow = taken > 0 ? top.ends[header + taken - 1] : top.starts[header];
        leadingEmptyLines_ = top.emptyLinesAbove[header];
    }

    InputFile file_;
    TableInfo info_;
    Layout layout_;
    std::int64_t skippedLines_ = 0;
    std::int64_t leadingEmptyLines_ = 0;
};

} // namespace

std::unique_ptr<const TableFile> openDelimitedFile(const InputFile& file, const ReadOptions& options,
                                                   const std::stop_token& stop) {
    return std::make_unique<DelimitedFile>(file, options, stop);
}

} // namespace interfile::csv
