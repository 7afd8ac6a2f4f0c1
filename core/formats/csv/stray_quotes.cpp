#include "core/formats/csv/stray_quotes.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/formats/grid/cell_kinds.h"
#include "core/table/answers.h"

namespace interfile::csv {
namespace {

bool holdsQuote(const ScannedRow& line, std::size_t cell) {
    return line.raw(cell).find('"') != std::string_view::npos;
}

/// Whether `sure` has a number or date in `cell`, and each of `others` has text there.
bool isOnlyValue(const ScannedRow& sure, std::span<const ScannedRow> others, std::size_t cell) {
    return isValue(kindOfCell(sure.raw(cell))) && std::ranges::all_of(others, [cell](const ScannedRow& line) {
               return kindOfCell(line.raw(cell)) == CellKind::Text;
           });
}

/// The cells before the first quote and after the last are cells on either reading, so the rest are judged by them.
bool valuesFit(std::span<const ScannedRow> lines, std::size_t fieldCount) {
    for (std::size_t cell = 0; cell < fieldCount && !holdsQuote(lines.front(), cell); ++cell) {
        if (isOnlyValue(lines.front(), lines.subspan(1), cell))
            return false;
    }
    for (std::size_t cell = fieldCount; cell > 0 && !holdsQuote(lines.back(), cell - 1); --cell) {
        if (isOnlyValue(lines.back(), lines.first(lines.size() - 1), cell - 1))
            return false;
    }
    return true;
}

QuotedRow asEvidence(const ScannedRow& line, std::int64_t number) {
    QuotedRow row{number};
    for (std::size_t cell = 0; cell < line.size(); ++cell)
        row.cells << toQString(line.raw(cell));
    return row;
}

bool hasQuotedCellOnOneLine(const ScannedRow& row) {
    for (std::size_t cell = 0; cell < row.size(); ++cell) {
        if (const auto content = row.inQuotes(cell); content && countLineBreaks(*content) == 0)
            return true;
    }
    return false;
}

} // namespace

std::optional<Message> strayQuotesQuestion(const ScannedRow& row, Syntax syntax, std::size_t fieldCount,
                                           const Place& place) {
    if (std::cmp_less(std::ranges::count(row.text(), syntax.delimiter), 2 * (fieldCount - 1)))
        return std::nullopt;
    syntax.hasQuotes = false;
    Bytes text;
    text.append(row.text());
    text.push('\n');
    Scan scan;
    scanScalar(viewOf(text), syntax, scan);
    std::vector<ScannedRow> lines;
    for (std::size_t index = 0; index < scan.rows.size(); ++index) {
        const ScannedRow line(viewOf(text), syntax, scan, index);
        if (line.isBlankFrom(0) || line.isRuledLine())
            continue;
        if (line.size() < fieldCount || !line.isBlankFrom(fieldCount))
            return std::nullopt;
        lines.push_back(line);
    }
    if (lines.size() < 2 || !valuesFit(lines, fieldCount))
        return std::nullopt;
    const std::int64_t lastLine = place.line + static_cast<std::int64_t>(scan.rows.size()) - 1;
    return question(place,
                    QObject::tr("A quote on this line and one on line %1 make one row of %2 lines, each of which "
                                "would be a whole row without them. Are the quotes part of the text?")
                        .arg(QString::number(lastLine), grouped(std::ssize(lines))),
                    {answering(Answer::QuotesAreText), answering(Answer::QuotesEncloseCells)},
                    {asEvidence(lines.front(), place.line), asEvidence(lines.back(), lastLine)});
}

bool hasOrdinaryQuotedCell(ChunkReader& chunks, Syntax syntax, const std::stop_token& stop) try {
    for (Chunk chunk; chunks.read(chunk);) {
        throwIfStopped(stop);
        const std::string_view text = viewOf(chunk.text);
        const std::size_t rows = text.find('"') == std::string_view::npos ? 0 : chunk.scan.rows.size();
        for (std::size_t index = 0; index < rows; ++index) {
            if (hasQuotedCellOnOneLine({text, syntax, chunk.scan, index}))
                return true;
        }
    }
    return false;
} catch (const Failure& failure) {
    // Broken text further down is for the reader to report, when it gets there.
    if (failure.kind() != Failure::Kind::Data)
        throw;
    return false;
}

} // namespace interfile::csv
