#include "core/formats/csv/syntax_finder.h"

#include "core/formats/csv/scanned_row.h"
#include "core/formats/grid/cell_kinds.h"

#include <QByteArrayView>

#include <map>

namespace interfile::csv {
namespace {

constexpr std::size_t rowsExamined = 500;

/// Below this, fewer than a third of the rows have the character, and the file is one column that happens to hold it.
constexpr double leastPlausibility = 0.67;
/// On a tie the comma loses, since it is the one that text and numbers hold by nature.
constexpr std::array usualDelimiters{'\t', ';', '|', ','};

/// Of those that at least `fewestRows` rows have, the width with the most delimiters in all. That is the table's, even
/// below many titles. 0 if there is none.
std::size_t weightiestWidth(const std::map<std::size_t, std::size_t>& rowsOfWidth, std::size_t fewestRows) {
    std::size_t found = 0;
    std::size_t most = 0;
    for (const auto& [width, rows] : rowsOfWidth) {
        if (rows >= fewestRows && rows * (width - 1) > most) {
            most = rows * (width - 1);
            found = width;
        }
    }
    return found;
}

bool hasStrayQuote(const ScannedRow& row) {
    Bytes scratch;
    for (std::size_t cell = 0; cell < row.size(); ++cell) {
        if (!row.inQuotes(cell) && row.value(cell, scratch).find('"') != std::string_view::npos)
            return true;
    }
    return false;
}

/// The first rows of a text as one delimiter splits them, without empty and ruled lines.
class Split {
public:
    Split(std::string_view head, char delimiter, bool hasQuotes) {
        const Syntax syntax{.delimiter = delimiter, .hasQuotes = hasQuotes};
        scan_.clear();
        while (scan_.rows.size() < rowsExamined && scanOneRow(head, syntax, scan_)) {
        }
        for (std::size_t index = 0; index < scan_.rows.size(); ++index) {
            const ScannedRow row(head, syntax, scan_, index);
            if (trimmed(row.text()).empty() || row.isRuledLine())
                continue;
            rows_.push_back(row);
            if (row.size() > 1 && scan_.rows[index].shape <= Scan::Shape::Requoted) {
                ++rowsOfWidth_[row.size()];
                points_ += hasStrayQuote(row) ? 0.75 : 1;
            }
        }
    }

    const std::vector<ScannedRow>& rows() const { return rows_; }

    /// From 0 to 2. One point is for the share of rows that have the delimiter at all, and one for the share that have
    /// the commonest number of cells. A quote in the middle of a cell speaks against the delimiter.
    double plausibility() const {
        if (rowsOfWidth_.empty())
            return 0;
        const auto usual = std::ranges::max_element(rowsOfWidth_, {}, [](const auto& entry) { return entry.second; });
        return (points_ + static_cast<double>(usual->second)) / static_cast<double>(rows_.size());
    }

    /// Those that have the table's width, if `fewest` do.
    std::vector<ScannedRow> tableRows(std::size_t fewest) const {
        std::vector<ScannedRow> table = rows_;
        const std::size_t width = weightiestWidth(rowsOfWidth_, fewest);
        std::erase_if(table, [width](const ScannedRow& row) { return row.size() != width; });
        return table;
    }

    /// The cells of the first `count` rows that are numbers or dates.
    std::size_t valuesIn(std::size_t count) const {
        std::size_t values = 0;
        Bytes scratch;
        for (const ScannedRow& row : std::span(rows_).first(std::min(count, rows_.size()))) {
            for (std::size_t cell = 0; cell < row.size(); ++cell)
                values += isValue(kindOfCell(row.value(cell, scratch))) ? 1U : 0U;
        }
        return values;
    }

private:
    Scan scan_;
    std::vector<ScannedRow> rows_;
    std::map<std::size_t, std::size_t> rowsOfWidth_;
    double points_ = 0;
};

/// Whether `rival` splits a table better than `chosen` does, once the titles above it, which may well outnumber its
/// rows, are left aside. A few rows can have any character by chance, so their cells must speak for it too.
bool findsTableBelowTitles(std::string_view head, char rival, char chosen, bool hasQuotes) {
    constexpr std::size_t rowsCompared = 20;
    const Split whole(head, rival, hasQuotes);
    const std::vector<ScannedRow> table = whole.tableRows(2);
    if (table.empty() || table.front().starts().front() == whole.rows().front().starts().front())
        return false;
    head.remove_prefix(table.front().starts().front());
    const Split byRival(head, rival, hasQuotes);
    const Split byChosen(head, chosen, hasQuotes);
    const double lead = byRival.plausibility() - byChosen.plausibility();
    if (lead < 0 || byRival.plausibility() <= leastPlausibility)
        return false;
    const std::size_t values = byRival.valuesIn(rowsCompared);
    const std::size_t valuesByChosen = byChosen.valuesIn(rowsCompared);
    if (lead > 0)
        return values >= valuesByChosen && (values > 0 || table.front().size() > 2);
    return values > valuesByChosen && byRival.valuesIn(1) + byChosen.valuesIn(1) == 0;
}

char findDelimiter(std::string_view head, bool hasQuotes) {
    double best = leastPlausibility;
    char found = ',';
    for (const char delimiter : usualDelimiters) {
        if (const double score = Split(head, delimiter, hasQuotes).plausibility(); score > best) {
            best = score;
            found = delimiter;
        }
    }
    const auto rival = std::ranges::find_if(usualDelimiters, [&](char delimiter) {
        return best < 2 && delimiter != found && findsTableBelowTitles(head, delimiter, found, hasQuotes);
    });
    return rival == usualDelimiters.end() ? found : *rival;
}

struct RowPadding {
    /// The cells up to the last that is not empty; 0 if that is the first.
    std::size_t extent = 0;
    bool hasSome = false;
    bool lacksSome = false;
};

/// People leave the space out before a quote, since many programs would misread it.
RowPadding paddingOf(const ScannedRow& row) {
    RowPadding padding;
    for (std::size_t cell = 1; cell < row.size(); ++cell) {
        if (const std::string_view raw = row.raw(cell); !raw.empty()) {
            padding.extent = cell + 1;
            padding.hasSome |= raw.front() == ' ';
            padding.lacksSome |= raw.front() != ' ' && raw.front() != '"';
        }
    }
    return padding;
}

/// Whether a space follows every delimiter, header included. Narrower rows, such as titles, do not count.
bool isPadded(const Split& split) {
    std::vector<RowPadding> rows;
    std::map<std::size_t, std::size_t> rowsOfExtent;
    for (const ScannedRow& row : split.rows()) {
        if (const RowPadding padding = paddingOf(row); padding.extent > 0)
            ++rowsOfExtent[rows.emplace_back(padding).extent];
    }
    const std::size_t usual = weightiestWidth(rowsOfExtent, 1);
    std::erase_if(rows, [usual](const RowPadding& row) { return row.extent < usual; });
    return !rows.empty() && rows.front().hasSome && std::ranges::none_of(rows, &RowPadding::lacksSome);
}

bool isFramedByPipes(const ScannedRow& row) {
    const std::string_view text = trimmed(row.text());
    return row.size() > 2 && text.starts_with('|') && text.ends_with('|');
}

bool hasSpacesAroundPipes(const ScannedRow& row) {
    for (std::size_t cell = 1; cell < row.size(); ++cell) {
        if (!row.raw(cell - 1).ends_with(' ') || (!row.raw(cell).empty() && !row.raw(cell).starts_with(' ')))
            return false;
    }
    return true;
}

/// Whether the pipes stand below one another, and it has taken spaces to put them there.
bool standInColumns(std::span<const ScannedRow> table) {
    bool hasPadding = false;
    for (const ScannedRow& row : table) {
        for (std::size_t cell = 0; cell + 1 < row.size(); ++cell) {
            if (characterCount(row.raw(cell)) != characterCount(table.front().raw(cell)))
                return false;
            hasPadding |= trimmed(row.raw(cell)).size() < row.raw(cell).size();
        }
    }
    return hasPadding && table.size() > 1;
}

void findPadding(std::string_view head, Syntax& syntax) {
    const Split split(head, syntax.delimiter, syntax.hasQuotes);
    if (const std::vector<ScannedRow> table = split.tableRows(1); syntax.delimiter == '|' && !table.empty()) {
        syntax.framed = std::ranges::all_of(table, isFramedByPipes);
        syntax.aligned = syntax.framed || std::ranges::all_of(table, hasSpacesAroundPipes) || standInColumns(table);
    }
    syntax.padded = !syntax.aligned && syntax.delimiter != ' ' && isPadded(split);
}

} // namespace

std::optional<char> declaredDelimiter(std::string_view firstLine) {
    constexpr std::string_view prefix = "sep=";
    firstLine = quotedContent(firstLine).value_or(firstLine);
    if (firstLine.size() != prefix.size() + 1 || firstLine.back() == '"' ||
        QByteArrayView(firstLine.substr(0, prefix.size())).compare(prefix, Qt::CaseInsensitive) != 0)
        return std::nullopt;
    return firstLine.back();
}

Syntax syntaxOf(std::string_view head, std::optional<char> delimiter, const ReadOptions& options) {
    Syntax syntax{.hasQuotes = !options.answers.has(Answer::QuotesAreText), .unwrapsText = !options.isVerbatim};
    syntax.delimiter = delimiter ? *delimiter : findDelimiter(head, syntax.hasQuotes);
    if (!options.isVerbatim)
        findPadding(head, syntax);
    return syntax;
}

} // namespace interfile::csv
