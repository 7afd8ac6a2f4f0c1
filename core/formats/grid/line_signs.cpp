#include "core/formats/grid/line_signs.h"

#include "core/base/characters.h"
#include "core/formats/grid/cell_kinds.h"
#include "core/formats/grid/row_clues.h"
#include "core/table/type_guess.h"

#include <QRegularExpression>

#include <numeric>

namespace interfile {
namespace {

constexpr std::size_t longestStart = 63;

/// For each byte, whether a stored cell that is blank may start with it: its comma or line feed, or white space.
constexpr std::array<std::uint8_t, 256> startsOfBlanks = [] {
    std::array<std::uint8_t, 256> marks{};
    for (const char byte : std::string_view(", \t\n\v\f\r\xc2\xe1\xe2\xe3"))
        marks.at(static_cast<unsigned char>(byte)) = 1;
    return marks;
}();

/// One or two short cells may well be data that differs from the names only in case.
QString asHeaderLine(const QStringList& filled) {
    return filled.size() > 2 ? filled.join('\n').toCaseFolded() : filled.join('\n');
}

QString asTitleLine(const QStringList& filled) {
    return filled.join(' ').removeIf([](QChar character) { return character.isDigit(); }).simplified();
}

constexpr bool isStroke(char character) {
    return character == '-' || character == '=' || character == '_' || character == '*' || character == '+' ||
           character == '|' || character == ':' || character == ' ';
}

constexpr bool isLetterOrDigit(char byte) {
    return isDigit(byte) || isAsciiLetter(byte);
}

/// Its letters, the small ones for the capitals of ASCII.
std::string asFirstCell(std::string_view cell) {
    std::string letters;
    for (const char byte : cell) {
        if (isAsciiLetter(byte) || isBeyondAscii(byte))
            letters += static_cast<char>(byte | ' ');
    }
    return letters;
}

bool numbersPage(const QStringList& filled) {
    static const QRegularExpression page(
        R"(\A[- ]*(page|seite|p[aá]gina|side|sida|strona)[ :]*\d+( ?(of|von|de|di|sur|van|/) ?\d+)?[- ]*\z)",
        QRegularExpression::CaseInsensitiveOption);
    return filled.size() == 1 && filled.front().contains(page);
}

} // namespace

LineSigns::LineSigns(const TableInfo& file) : alwaysFilled_(file.fields.size()) {
    std::iota(alwaysFilled_.begin(), alwaysFilled_.end(), 0);
    for (const QuotedRow& row : file.header) {
        const QStringList names = filledCells(row.cells);
        headerLines_.insert(asHeaderLine(names));
        for (const QString& name : names) {
            names_.insert(name.toCaseFolded());
            expect(name);
        }
    }
    for (const QuotedRow& row : file.titles) {
        const QStringList cells = filledCells(row.cells);
        if (const QString line = asTitleLine(cells);
            std::ranges::any_of(line, [](QChar one) { return one.isLetter(); })) {
            titleLines_.insert(line);
            expect(cells.front());
        }
    }
}

void LineSigns::expect(const QString& firstCell) {
    firstCells_.insert(asFirstCell(firstCell.toStdString()));
    for (const QString& spelling : {firstCell, firstCell.toLower(), firstCell.toUpper()}) {
        const std::string bytes = spelling.toStdString();
        headingStarts_[static_cast<unsigned char>(bytes.front())] |= std::uint64_t{1}
                                                                     << std::min(bytes.size(), longestStart);
    }
}

inline bool LineSigns::leavesBlank(const RowBatch& rows, std::size_t row) const {
    const std::uint32_t* starts = &rows.storage.starts[row * rows.fieldCount()];
    const char* text = rows.storage.text.data();
    return std::ranges::any_of(alwaysFilled_, [&](std::size_t field) {
        return startsOfBlanks[static_cast<unsigned char>(text[starts[field]])] != 0 && isBlank(rows.stored(row, field));
    });
}

inline bool LineSigns::hasLengthOfHeading(std::string_view cell) const {
    return (headingStarts_[static_cast<unsigned char>(cell.front())] >> std::min(cell.size(), longestStart) & 1) != 0;
}

inline bool LineSigns::mayStartHeading(std::string_view cell) const {
    consume(cell, "\"");
    if (consume(cell, "\ufeff"))
        return true;
    cell = trimmed(cell.substr(0, cell.size() - (cell.ends_with('"') ? 1 : 0)));
    return !cell.empty() && hasLengthOfHeading(cell) && firstCells_.contains(asFirstCell(cell));
}

Sign LineSigns::of(const RowBatch& rows, std::size_t row) {
    std::string_view first = rows.stored(row, 0);
    for (std::size_t field = 1; first.empty() && field < rows.fieldCount(); ++field)
        first = rows.stored(row, field);
    if (!first.empty() && isStroke(first.back()) && isRule(rows.stored(row, 0, rows.fieldCount()))) [[unlikely]]
        return Sign::Rule;
    const bool hasBlank = leavesBlank(rows, row);
    const bool mayBeAlone = hasBlank || (rows.fieldCount() == 1 && first.ends_with(')'));
    if (mayStartHeading(first) || (mayBeAlone && first.size() + rows.fieldCount() == rows.rowText(row).size()))
        [[unlikely]] {
        if (const Sign sign = signOfText(rows, row); sign != Sign::None)
            return sign;
    }
    if (std::ranges::binary_search(rows.findings.summingLines, rows.line(row))) [[unlikely]]
        return hasNumber(rows, row) ? Sign::Total : Sign::None;
    if (hasBlank || !hasSeenRows_ || (hasOneTextField_ && totalLabelOf(first) != TotalLabel::None)) [[unlikely]]
        return signOfNumbers(rows, row);
    rowsOfNumbers_ = rowsWithoutNumber_ = 0;
    return Sign::None;
}

std::size_t LineSigns::afterPlainRows(const RowBatch& rows, std::size_t row) const {
    if (!hasSeenRows_ || hasOneTextField_ || !rows.findings.summingLines.empty())
        return row;
    const std::size_t count = rows.size();
    const std::size_t width = rows.fieldCount();
    const char* text = rows.storage.text.data();
    for (; row < count; ++row) {
        const std::uint32_t* starts = &rows.storage.starts[row * width];
        const std::string_view first(text + starts[0], starts[1] - starts[0] - 1);
        if (first.empty() || !isLetterOrDigit(first.front()) || !isLetterOrDigit(first.back()) ||
            hasLengthOfHeading(first))
            break;
        unsigned mayLeaveBlank = 0;
#pragma GCC unroll 4
        for (const std::size_t field : alwaysFilled_)
            mayLeaveBlank |= startsOfBlanks[static_cast<unsigned char>(text[starts[field]])];
        if (mayLeaveBlank != 0 && leavesBlank(rows, row))
            break;
    }
    return row;
}

bool LineSigns::areIn(const RowBatch& rows) {
    for (std::size_t row = 0; row < rows.size();) {
        if (const std::size_t next = afterPlainRows(rows, row); next > row) {
            rowsOfNumbers_ = rowsWithoutNumber_ = 0;
            row = next;
        }
        if (row < rows.size() && of(rows, row++) != Sign::None)
            return true;
    }
    return false;
}

Sign LineSigns::signOfText(const RowBatch& rows, std::size_t row) const {
    const QStringList cells = filledCells(rows.quoted(row).cells);
    if (headerLines_.contains(asHeaderLine(cells)) || numbersPage(cells) || titleLines_.contains(asTitleLine(cells)))
        return Sign::Heading;
    if (cells.size() == 1 && statedRowCount(rows, row))
        return Sign::RowCount;
    std::set<QString> named;
    for (const QString& cell : cells) {
        if (names_.contains(cell.toCaseFolded()))
            named.insert(cell.toCaseFolded());
    }
    const bool hasMostNames = named.size() > 2 && 3 * std::ssize(named) >= 2 * cells.size() && !hasNumber(rows, row);
    const bool swapsTwo = cells.size() == 2 && headerLines_.contains(asHeaderLine({cells.back(), cells.front()}));
    return hasMostNames || swapsTwo ? Sign::OtherHeader : Sign::None;
}

Sign LineSigns::signOfNumbers(const RowBatch& rows, std::size_t row) {
    // Beyond these, such rows are the table's own, and not headings of sections or nested totals.
    constexpr int mostWithoutNumber = 1000;
    constexpr int mostOfNumbers = 4;
    const bool hasBlank = leavesBlank(rows, row);
    if (!hasNumber(rows, row)) {
        if (!hasBlank || ++rowsWithoutNumber_ > mostWithoutNumber)
            takeAsRow(rows, row, 0);
        return Sign::None;
    }
    const bool hasLabel = totalLabelOf(rows, row) != TotalLabel::None;
    // A dated row with nothing above it sums nothing.
    if (hasLabel && hasBlank && (hasSeenRows_ || !hasDate(rows, row)))
        return Sign::Label;
    std::size_t firstAfterText = 0;
    for (std::size_t field = 0; field < rows.fieldCount(); ++field) {
        const std::string_view cell = rows.cell(row, field, scratch_);
        if (!isBlank(cell) && !holdsNumber(cell) && !isMissingValueMark(cell))
            firstAfterText = field + 1;
    }
    if (hasBlank && firstAfterText == 0 && hasSeenRows_ && ++rowsOfNumbers_ <= mostOfNumbers)
        return Sign::Numbers;
    if (hasLabel && hasOneTextField_ && firstAfterText == 1)
        return Sign::FullLabel;
    takeAsRow(rows, row, firstAfterText);
    return Sign::None;
}

void LineSigns::takeAsRow(const RowBatch& rows, std::size_t row, std::size_t firstAfterText) {
    if (!std::exchange(hasSeenRows_, true))
        hasOneTextField_ = firstAfterText == 1;
    std::erase_if(alwaysFilled_, [&](std::size_t field) { return isBlank(rows.stored(row, field)); });
    rowsOfNumbers_ = rowsWithoutNumber_ = 0;
}

} // namespace interfile
