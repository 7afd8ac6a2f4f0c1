#include "core/formats/csv/scanner.h"
#include "core/io/text_stream.h"

namespace interfile::csv {
namespace {

class RowScanner {
public:
    RowScanner(std::string_view text, Syntax syntax, Scan& result)
        : text_(text), syntax_(syntax), result_(result), at_(result.length()) {}

    bool scanRow() {
        const std::size_t cellsBefore = result_.starts.size();
        if (syntax_.aligned)
            worsen(Scan::Shape::Requoted);
        while (scanCell(result_.starts.size() > cellsBefore)) {
            const bool endsRow = text_[at_] != syntax_.delimiter;
            at_ += text_.substr(at_).starts_with("\r\n") ? 2U : 1U;
            result_.starts.push(static_cast<std::uint32_t>(at_));
            if (endsRow) {
                row_.end = static_cast<std::uint32_t>(result_.starts.size() - 1);
                result_.rows.push(row_);
                return true;
            }
        }
        result_.starts.resize(cellsBefore);
        return false;
    }

private:
    bool at(char character) const { return at_ < text_.size() && text_[at_] == character; }
    bool atBoundary() const { return at(syntax_.delimiter) || at('\n') || at('\r'); }
    bool atWhiteSpace() const { return (at(' ') || at('\t')) && !at(syntax_.delimiter); }
    void worsen(Scan::Shape shape) { row_.shape = std::max(row_.shape, shape); }

    /// Stops at the cell's delimiter or line break. False if the text ends first.
    bool scanCell(bool followsDelimiter) {
        if (syntax_.padded && followsDelimiter && at(' ')) {
            ++at_;
            worsen(Scan::Shape::Requoted);
        }
        if (syntax_.hasQuotes && reachesQuote() && !scanQuoted())
            return false;
        for (; at_ < text_.size() && !atBoundary(); ++at_) {
            if (at('"') || at(','))
                worsen(Scan::Shape::Requoted);
        }
        return at_ < text_.size();
    }

    /// Passes what may stand before an opening quote.
    bool reachesQuote() {
        const std::size_t start = at_;
        while (atWhiteSpace())
            ++at_;
        if (at('=') && syntax_.unwrapsText && atWrappedText())
            ++at_;
        if (at('"') && at_ > start)
            worsen(Scan::Shape::Requoted);
        return at('"');
    }

    /// Whether the rest of the cell is `="..."`, on one line.
    bool atWrappedText() const {
        if (!text_.substr(at_).starts_with("=\""))
            return false;
        const std::size_t closing = text_.find_first_of("\"\r\n", at_ + 2);
        if (closing >= text_.size() - 1 || text_[closing] != '"')
            return false;
        const char next = text_[closing + 1];
        return next == syntax_.delimiter || next == '\r' || next == '\n';
    }

    bool scanQuoted() {
        const std::size_t opening = at_;
        std::size_t closing = text_.find('"', opening + 1);
        while (closing != std::string_view::npos && text_.substr(closing).starts_with("\"\""))
            closing = text_.find('"', closing + 2);
        if (closing == std::string_view::npos) {
            result_.openQuote = opening;
            return false;
        }
        const std::string_view content = text_.substr(opening + 1, closing - opening - 1);
        const auto lineBreaks = static_cast<std::uint32_t>(countLineBreaks(content));
        row_.lineBreaks += lineBreaks;
        if (content.find_first_of(",\"\r\n") == std::string_view::npos)
            worsen(Scan::Shape::Requoted);

        for (at_ = closing + 1; atWhiteSpace(); ++at_)
            worsen(Scan::Shape::Requoted);
        if (!atBoundary()) {
            const bool spansCells = content.find(syntax_.delimiter) != std::string_view::npos;
            worsen(lineBreaks > 0 ? Scan::Shape::RunawayQuote
                                  : (spansCells ? Scan::Shape::TextAfterQuote : Scan::Shape::Requoted));
        }
        return true;
    }

    std::string_view text_;
    Syntax syntax_;
    Scan& result_;
    std::size_t at_;
    Scan::Row row_{};
};

} // namespace

bool scanOneRow(std::string_view text, Syntax syntax, Scan& result) {
    return RowScanner(text, syntax, result).scanRow();
}

void scanScalar(std::string_view text, Syntax syntax, Scan& result) {
    result.clear();
    while (scanOneRow(text, syntax, result)) {
    }
    markWrappedText(text, syntax, result);
}

void markWrappedText(std::string_view text, Syntax syntax, Scan& result) {
    constexpr std::string_view opening = R"(="")";
    text = text.substr(0, syntax.unwrapsText ? result.length() : 0);
    std::size_t row = 0;
    for (std::size_t at = 0; (at = text.find(opening, at)) != std::string_view::npos; ++at) {
        while (result.starts[result.rows[row].end] <= at)
            ++row;
        result.rows[row].shape = std::max(result.rows[row].shape, Scan::Shape::Requoted);
    }
}

} // namespace interfile::csv
