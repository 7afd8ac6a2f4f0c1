#pragma once

#include "core/formats/csv/scanner.h"
#include "core/table/row_text.h"

namespace interfile::csv {

/// What stands between the quotes of a cell that is properly quoted, with its own quotes still doubled.
std::optional<std::string_view> quotedContent(std::string_view rawCell);

/// A view of one row of a Scan.
class ScannedRow {
public:
    ScannedRow(std::string_view text, Syntax syntax, const Scan& scan, std::size_t index)
        : text_(text.data()), syntax_(syntax) {
        const std::size_t first = index == 0 ? 0 : scan.rows[index - 1].end;
        cells_ = starts_ = scan.starts.span().subspan(first, scan.rows[index].end - first + 1);
        if (syntax.framed) [[unlikely]]
            cells_ = insideFrame(text_, starts_);
    }

    std::size_t size() const { return cells_.size() - 1; }
    /// Of the cells, with those outside a frame, and then of the next row.
    std::span<const std::uint32_t> starts() const { return starts_; }
    /// As in the file, without the line end.
    std::string_view text() const { return withoutReturn(between(starts_.front(), starts_.back())); }
    std::string_view lineEnd() const { return {text().end(), text_ + starts_.back()}; }

    /// As in the file, with its quotes but without padding.
    [[gnu::always_inline]] std::string_view raw(std::size_t cell) const {
        std::string_view raw = between(cells_[cell], cells_[cell + 1]);
        if (syntax_.aligned) [[unlikely]]
            return trimmed(raw);
        if (syntax_.padded && cell > 0)
            consume(raw, " ");
        return cell + 1 == size() ? withoutReturn(raw) : raw;
    }

    /// The `quotedContent` of the cell, if the syntax has quotes.
    std::optional<std::string_view> inQuotes(std::size_t cell) const {
        return syntax_.hasQuotes ? quotedContent(raw(cell)) : std::nullopt;
    }

    /// The cell's text. The result lies in the scanned text or in `scratch`.
    std::string_view value(std::size_t cell, Bytes& scratch) const;

    /// Whether the cells from `first` on hold nothing but white space.
    bool isBlankFrom(std::size_t first) const;

    /// Whether the row is a line drawn with dashes, which may have any number of cells.
    bool isRuledLine() const;

    /// How many lines below the row's first is the first quote that does not close properly.
    std::int64_t lineOfBrokenQuote() const;

private:
    static std::span<const std::uint32_t> insideFrame(const char* text, std::span<const std::uint32_t> starts);

    std::string_view between(std::uint32_t start, std::uint32_t next) const {
        return {text_ + start, next - start - 1};
    }

    static std::string_view withoutReturn(std::string_view text) {
        return text.ends_with('\r') ? text.substr(0, text.size() - 1) : text;
    }

    const char* text_;
    Syntax syntax_;
    std::span<const std::uint32_t> starts_;
    /// The part of `starts_` that is inside any frame.
    std::span<const std::uint32_t> cells_;
};

} // namespace interfile::csv
