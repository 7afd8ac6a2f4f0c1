// A title is a row that fills at most half of the table's usual width, or differs from that width, or stands above a
// fuller row of names. Taking a header for a title would turn a row of data into names without an error, so whenever
// both readings are plausible the user is asked.

#include "core/formats/grid/header_finder.h"

#include "core/base/wording.h"
#include "core/table/row_text.h"

#include <QObject>

#include <map>
#include <set>

namespace interfile {
namespace {

constexpr std::size_t rowsSearched = 200;
constexpr std::size_t mostQuoted = 10;

std::set<std::string_view> namesIn(const TopRow& row) {
    std::set<std::string_view> names;
    for (const std::string& cell : row.cells) {
        if (!isBlank(cell))
            names.insert(trimmed(cell));
    }
    return names;
}

struct FoundHeader {
    std::size_t index = 0;
    /// Another row that may as well be the header.
    std::optional<std::size_t> rival;
};

class HeaderFinder {
public:
    /// `rows` has no rules, which part rows as empty lines do.
    explicit HeaderFinder(TopRows rows) : rows_(rows) {
        std::map<std::size_t, std::size_t, std::greater<>> rowsOfWidth;
        for (const TopRow& row : withoutLoneCellsOnTop())
            ++rowsOfWidth[row.cells.size()];
        width_ = std::ranges::max_element(rowsOfWidth, {}, [](const auto& entry) { return entry.second; })->first;
        for (const TopRow& row : rows) {
            if (row.cells.size() == width_)
                extent_ = std::max(extent_, row.extent());
        }
    }

    FoundHeader find(bool joinsRows) const {
        const std::size_t first = firstFullRow();
        const std::size_t best = bestHeaderFrom(first);
        FoundHeader found = best == first ? judgeFirstFullRow(first) : FoundHeader{best};
        if (found.rival || found.index == 0)
            return found;
        if (continuesRowAbove(found.index, joinsRows))
            --found.index;
        found.rival = tableAbove(found.index);
        return found;
    }

    /// Without a header, only text above a column of values is surely no row.
    std::size_t firstRow() const {
        const std::size_t first = firstFullRow();
        const auto isTitle = [](const TopRow& row) { return !row.hasValue() && row.kindAt(0) == CellKind::Text; };
        return isValue(rows_[first].kindAt(0)) && std::ranges::all_of(rows_.first(first), isTitle) ? first : 0;
    }

private:
    /// Titles may outnumber the rows.
    TopRows withoutLoneCellsOnTop() const {
        const auto isSplit = [](const TopRow& row) { return row.cells.size() > 1; };
        const TopRows rest(std::ranges::find_if(rows_, isSplit), rows_.end());
        const auto split = std::ranges::count_if(rest, isSplit);
        return 2 * split > std::ssize(rest) && (split > 1 || rest.front().cells.size() > 2) ? rest : rows_;
    }

    bool fits(const TopRow& row) const {
        return row.cells.size() == width_ || (row.cells.size() >= extent_ && row.extent() <= width_);
    }
    bool isSparse(const TopRow& row) const { return row.filledCount() * 2 <= extent_; }
    /// Names that span columns leave blanks between them.
    bool mayBeMergedNames(const TopRow& row) const {
        return fits(row) && !row.hasValue() && row.filledCount() > 1 && row.filledCount() < row.extent();
    }
    bool hasGapAbove(std::size_t index) const { return rows_[index].line > rows_[index - 1].nextLine(); }

    std::size_t firstFullRow() const {
        const auto found =
            std::ranges::find_if(rows_, [this](const TopRow& row) { return fits(row) && !isSparse(row); });
        return found == rows_.end() ? 0 : static_cast<std::size_t>(found - rows_.begin());
    }

    /// Export details, or a first table, can pass for a header and its rows.
    std::size_t bestHeaderFrom(std::size_t best) const {
        for (std::size_t index = best + 1; index < std::min(rows_.size(), rowsSearched); ++index)
            best = outdoes(index, best) ? index : best;
        return best;
    }

    bool outdoes(std::size_t index, std::size_t best) const {
        const TopRow& row = rows_[index];
        const TopRow& earlier = rows_[best];
        const bool isFuller = row.filledCount() > earlier.filledCount();
        if (row.filledCount() < std::max<std::size_t>(earlier.filledCount(), 2) || (!isFuller && !hasGapAbove(index)))
            return false;
        if (!isFuller && (row.hasValue() || !hasTextAboveValues(rows_.subspan(index))))
            return false;
        if (index + 1 == rows_.size())
            return isFuller && hasGapAbove(index) && !row.hasValue() &&
                   row.extent() > std::max<std::size_t>(earlier.extent(), 2);
        const TopRows below = rows_.subspan(index + 1, std::min(rows_.size() - index - 1, mostQuoted));
        const auto isAsWide = [&](const TopRow& one) {
            return one.cells.size() >= row.extent() || one.extent() > earlier.extent();
        };
        // A row that merely has too many cells stands above rows of the old width.
        const bool isWider = row.extent() > earlier.cells.size();
        if (isWider && 2 * std::ranges::count_if(below, isAsWide) <= std::ssize(below))
            return false;
        const bool startsAnew = hasGapAbove(index) || isWider ||
                                std::ranges::max(below, {}, &TopRow::extent).extent() > earlier.extent() ||
                                !standsOutAsHeader(rows_.subspan(best, index - best));
        return startsAnew && namesIn(row) != namesIn(earlier) && standsOutAsHeader(rows_.subspan(index));
    }

    FoundHeader judgeFirstFullRow(std::size_t first) const {
        if (first == 0 || standsOutAsHeader(rows_.subspan(first)))
            return {first};
        const TopRow& above = rows_[first - 1];
        const bool aboveCouldBeHeader =
            !looksLikeData(rows_.subspan(first - 1)) && (!isSparse(above) || isBlank(above.cells.front()));
        if (looksLikeData(rows_.subspan(first))) {
            if (aboveCouldBeHeader || (first == 1 && fits(above) && !hasGapAbove(first)))
                return {first - 1};
            return above.filledCount() == 1 && !above.hasValue() ? FoundHeader{headerAboveSections(first)}
                                                                 : FoundHeader{first, 0};
        }
        if (hasGapAbove(first))
            return {first};
        if (!aboveCouldBeHeader && mayBeMergedNames(above))
            return {first, first - 1};
        if (!aboveCouldBeHeader && (extent_ > 2 || (first > 1 && 2 * first < rows_.size())))
            return {first};
        // A header that is wider than its rows is one whose last cells the rows leave out.
        return aboveCouldBeHeader && above.extent() >= extent_ ? FoundHeader{first - 1} : FoundHeader{first, 0};
    }

    /// In a statement of accounts, the header leaves the first column to the headings of sections below it.
    std::size_t headerAboveSections(std::size_t first) const {
        for (std::size_t index = first; index-- > 0 && rows_[index].filledCount() == 1 && fits(rows_[index]);) {
            if (isBlank(rows_[index].cells.front()))
                return index;
        }
        return first;
    }

    /// Whether the names at `index` may be the lower of two header rows.
    bool continuesRowAbove(std::size_t index, bool joinsRows) const {
        const TopRow& upper = rows_[index - 1];
        const TopRow& lower = rows_[index];
        if (hasGapAbove(index) || !standsOutAsHeader(rows_.subspan(index)) || looksLikeData(rows_.subspan(index - 1)))
            return false;
        const auto isCount = [](const std::string& cell) { return kindOfCell(cell) == CellKind::Whole; };
        if (upper.extent() > lower.cells.size() || (!joinsRows && std::ranges::any_of(upper.cells, isCount)))
            return false;
        if (joinsRows)
            return index + 1 == rows_.size() || !standsOutAsHeader(rows_.subspan(index + 1));
        const bool lacksNames = namesIn(lower).size() < lower.extent();
        return upper.filledCount() > 1 &&
               (lacksNames ? upper.extent() > 2 : upper.extent() >= lower.extent() && !isSparse(upper));
    }

    /// The first row of what may be another table, or rows of this one.
    std::optional<std::size_t> tableAbove(std::size_t header) const {
        for (std::size_t index = 0; index < header; ++index) {
            const TopRows rest = rows_.subspan(index, header - index);
            const bool isAsFull = rest.front().filledCount() >= std::max<std::size_t>(rows_[header].filledCount(), 3);
            if (startsTable(rest) ||
                (header + 1 < rows_.size() && isLikeRow(rest.front(), rows_[header + 1]) &&
                 rest.front().filledCount() > 2) ||
                (isAsFull && rest.size() > 1 && rest[1].filledCount() >= rest.front().filledCount()))
                return index;
        }
        return std::nullopt;
    }

    /// Export details come as a name and a value, so two columns are a table only with codes on the left, nothing but
    /// numbers on the right, or many rows.
    static bool startsTable(TopRows rows) {
        const std::size_t filled = rows.front().filledCount();
        if (filled < 2 || rows.size() < 2 || 2 * rows[1].filledCount() <= filled || rows[1].filledCount() > filled ||
            !standsOutAsHeader(rows))
            return false;
        const auto isCoded = [](const TopRow& row) { return std::ranges::any_of(row.cells.front(), isDigit); };
        if (filled > 2)
            return rows[1].filledCount() > 2 || rows.size() > 2;
        const auto endsInNumber = [](const TopRow& row) { return isNumber(row.kindAt(row.extent() - 1)); };
        return rows.size() > 2 * mostQuoted || (rows.size() > 2 && isCoded(rows[1]) && isCoded(rows[2])) ||
               (rows.size() > 3 && std::ranges::all_of(rows.subspan(1), endsInNumber));
    }

    TopRows rows_;
    /// The commonest number of cells, and how many of them are in use.
    std::size_t width_ = 0;
    std::size_t extent_ = 0;
};

Message whichHeader(const TopRow& likely, const TopRow& rival, const Place& table) {
    const auto startAt = [](const TopRow& row) {
        return Fix{Fix::Action::SkipLines, {}, QString::number(row.line - 1)};
    };
    return question(
        table.at(likely.line),
        QObject::tr("The table may start on this line, or on line %1. Which is its header?").arg(rival.line),
        {startAt(likely), startAt(rival)}, {rival.asEvidence(), likely.asEvidence()});
}

Message titlesNote(const std::vector<QuotedRow>& titles, const Place& table) {
    QStringList quotes;
    for (const QuotedRow& row : std::span(titles).first(std::min(titles.size(), mostQuoted)))
        quotes << row.inWords();
    return {table.at(titles.front().line),
            counted(std::ssize(titles), QObject::tr("Skipped %1 line above the header: "),
                    QObject::tr("Skipped %1 lines above the header: ")) +
                quotes.join(", ")};
}

} // namespace

std::size_t passTitles(TopRows rows, const ReadOptions& options, TableInfo& table) {
    if (options.isVerbatim)
        return 0;
    std::vector<TopRow> written;
    std::ranges::remove_copy_if(rows, std::back_inserter(written), &TopRow::isRule);
    if (written.empty())
        return 0;
    FoundHeader found;
    if (!options.skip) {
        const HeaderFinder finder(written);
        found = options.hasHeader ? finder.find(options.headerRows > 1) : FoundHeader{finder.firstRow()};
    }
    if (found.rival)
        table.questions.push_back(whichHeader(written[found.index], written[*found.rival], table.place));

    const TopRows titles(rows.begin(), std::ranges::find(rows, written[found.index].line, &TopRow::line));
    std::ranges::transform(titles, std::back_inserter(table.titles), &TopRow::asEvidence);
    if (!titles.empty() && !found.rival)
        table.notes.push_back(titlesNote(table.titles, table.place));
    return titles.size();
}

} // namespace interfile
