#include "core/formats/grid/header.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/base/wording.h"
#include "core/formats/grid/habit_notes.h"
#include "core/formats/grid/size_limits.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

QString nameAt(const TopRow& row, std::size_t column) {
    return column < row.cells.size() ? toQString(row.cells[column]).trimmed() : QString();
}

/// An upper name spreads right over blank cells that have a name below, as far as the name above itself reaches.
QStringList joinedNames(TopRows header, std::size_t count) {
    QStringList names;
    std::vector<QString> spreading(header.size());
    for (std::size_t column = 0; column < count; ++column) {
        const auto hasName = [column](const TopRow& row) { return !nameAt(row, column).isEmpty(); };
        QStringList parts;
        for (std::size_t level = 0; level < header.size(); ++level) {
            const bool spreads = !hasName(header[level]) && std::ranges::any_of(header.subspan(level + 1), hasName) &&
                                 std::ranges::none_of(header.first(level), hasName);
            if (!spreads)
                spreading[level] = nameAt(header[level], column);
            if (!spreading[level].isEmpty())
                parts << spreading[level];
        }
        names << parts.join(' ');
    }
    return uniqueNames(names);
}

std::vector<QuotedRow> firstAsEvidence(TopRows rows, std::size_t count) {
    std::vector<QuotedRow> evidence;
    std::ranges::transform(rows.first(std::min(rows.size(), count)), std::back_inserter(evidence), &TopRow::asEvidence);
    return evidence;
}

Fix headerOf(std::size_t rows) {
    return {Fix::Action::CountHeaderRows, {}, QString::number(rows)};
}

/// As `,2023,2024,2023,2024` does below `Name,Revenue,,Cost,`.
bool namesYears(TopRows rows) {
    std::size_t years = 0;
    for (std::size_t column = 0; rows.size() > 2 && column < rows[1].cells.size(); ++column) {
        if (isValue(rows[1].kindAt(column)) && rows[1].kindAt(column) != CellKind::Year)
            return false;
        years += rows[1].kindAt(column) == CellKind::Year ? 1U : 0U;
    }
    return years > 1 && rows[0].filledCount() < rows[1].extent() && standsOutAsHeader(rows.subspan(1));
}

/// The rows below the first that have no number or date, and text where the rest has them.
std::size_t likelyUnitRows(TopRows rows) {
    constexpr std::size_t most = 2;
    for (std::size_t count = 1; count <= most && count < rows.size(); ++count) {
        const TopRow& row = rows[count];
        if (row.isRule() || row.hasValue() || row.cells == rows.front().cells)
            break;
        // Three full rows of text are more likely a header and data.
        if (count > 1 && rows[0].filledCount() == row.filledCount() && rows[1].filledCount() == row.filledCount())
            break;
        const bool addsNames = row.filledCount() > rows.front().filledCount();
        if (addsNames ? standsOutAsHeader(rows.subspan(count)) : hasTextAboveValues(rows.subspan(count)))
            return count;
    }
    return 0;
}

std::optional<Message> doubtAboutHeader(TopRows rows, const Place& table) {
    if (looksLikeData(rows)) {
        return question(table.at(rows.front().line),
                        QObject::tr("This line looks like data. Is it the first row, or the header?"),
                        {{Fix::Action::ReadWithoutHeader}, headerOf(1)}, firstAsEvidence(rows, 2));
    }
    const std::size_t unitRows = namesYears(rows) ? 1 : likelyUnitRows(rows);
    if (unitRows == 0)
        return std::nullopt;
    std::vector<Fix> answers{headerOf(1 + unitRows), headerOf(1)};
    if (rows[1].filledCount() > rows.front().filledCount())
        answers.push_back({Fix::Action::SkipLines, {}, QString::number(rows[1].line - 1)});
    return question(
        table.at(rows[1].line),
        QObject::tr("This line has names or units where the rows below have values. Does it belong to the header?"),
        answers, firstAsEvidence(rows, 2 + unitRows));
}

} // namespace

void doubtSkippedLine(const TopRow& skipped, const TopRow& firstRow, TableInfo& table) {
    if (!isLikeRow(skipped, firstRow))
        return;
    table.questions.push_back(question(table.place.at(skipped.line),
                                       QObject::tr("The job skips this line, but in this file it looks like data."),
                                       {{Fix::Action::SkipLines, {}, QString::number(skipped.line - 1)}},
                                       {skipped.asEvidence(), firstRow.asEvidence()}));
}

std::size_t readHeader(TopRows rows, const ReadOptions& options, TableInfo& table) {
    const auto wanted = static_cast<std::size_t>(options.hasHeader ? options.headerRows.value_or(1) : 0);
    const TopRows header = rows.first(std::min(wanted, rows.size()));
    std::size_t count = 0;
    for (const TopRow& row : rows)
        count = std::max(count, row.isRule() && !options.isVerbatim && &row != rows.data() ? 0 : row.extent());
    if (!header.empty())
        count = std::min(count,
                         std::ranges::max(header, {}, [](const TopRow& row) { return row.cells.size(); }).cells.size());
    refuseTooManyFields(count, table.place.at(rows.front().line));

    for (const QString& name : joinedNames(header, count))
        table.fields.push_back({.name = name});
    table.header = firstAsEvidence(header, header.size());
    if (options.isVerbatim)
        return header.size();
    if (const auto doubt = options.hasHeader && !options.headerRows && table.questions.empty()
                               ? doubtAboutHeader(rows, table.place)
                               : std::nullopt)
        table.questions.push_back(*doubt);
    std::ranges::move(habitNotes(rows, table.place), std::back_inserter(table.notes));
    return header.size();
}

} // namespace interfile
