#include "core/formats/csv/scanned_row.h"

#include "core/formats/grid/cell_kinds.h"
#include "core/io/text_stream.h"
#include "core/table/formula_text.h"

namespace interfile::csv {

std::optional<std::string_view> quotedContent(std::string_view rawCell) {
    rawCell = trimmed(rawCell);
    if (!consume(rawCell, "\""))
        return std::nullopt;
    std::size_t closing = rawCell.find('"');
    while (closing != std::string_view::npos && rawCell.substr(closing).starts_with("\"\""))
        closing = rawCell.find('"', closing + 2);
    if (closing == std::string_view::npos || closing + 1 < rawCell.size())
        return std::nullopt;
    return rawCell.substr(0, closing);
}

std::span<const std::uint32_t> ScannedRow::insideFrame(const char* text, std::span<const std::uint32_t> starts) {
    const auto isFrameAt = [&](std::size_t cell) {
        return trimmed({text + starts[cell], starts[cell + 1] - starts[cell] - 1}).empty();
    };
    if (starts.size() > 2 && isFrameAt(0))
        starts = starts.subspan(1);
    if (starts.size() > 2 && isFrameAt(starts.size() - 2))
        starts = starts.first(starts.size() - 1);
    return starts;
}

std::string_view ScannedRow::value(std::size_t cell, Bytes& scratch) const {
    const auto content = inQuotes(cell);
    const std::string_view text = content ? undoubleQuotes(*content, scratch) : raw(cell);
    return syntax_.unwrapsText ? withoutFormulaQuotes(text) : text;
}

bool ScannedRow::isRuledLine() const {
    std::string line(text());
    std::ranges::replace(line, syntax_.delimiter, ',');
    return isRule(line);
}

bool ScannedRow::isBlankFrom(std::size_t first) const {
    for (std::size_t cell = first; cell < size(); ++cell) {
        if (!isBlank(inQuotes(cell).value_or(raw(cell))))
            return false;
    }
    return true;
}

std::int64_t ScannedRow::lineOfBrokenQuote() const {
    std::int64_t lines = 0;
    for (std::size_t cell = 0; cell < size(); ++cell) {
        const std::int64_t inCell = countLineBreaks(raw(cell));
        if (inCell > 0 && !inQuotes(cell))
            break;
        lines += inCell;
    }
    return lines;
}

} // namespace interfile::csv
