#include "core/formats/sheet/column_sums.h"

#include "core/base/wording.h"

#include <QRegularExpression>

namespace interfile {
namespace {

/// Empty unless `formula` only adds up ranges of its own sheet. Accounting programs round such a sum.
std::vector<CellRange> rangesSummedBy(const QString& formula) {
    static const QString cell = R"(\$?[A-Z]{1,3}\$?\d+)";
    static const QString range = QString("%1(?::%1)?").arg(cell);
    static const QString call = QString(R"((?:SUM\(|SUBTOTAL\(\d+,)%1(?:[,+]%1)*\))").arg(range);
    static const QRegularExpression sum(QString(R"(\A[=+]*(?:ROUND\()?%1(?:\+%1)*(?:,\d+\))?\z)").arg(call));
    static const QRegularExpression term(range);
    std::vector<CellRange> ranges;
    if (!formula.contains(sum))
        return ranges;
    for (const auto& match : term.globalMatch(formula))
        ranges.push_back(CellRange::named(match.captured().toStdString()).value_or(CellRange()));
    return ranges;
}

/// As in the total row that a spreadsheet gives a table: `SUBTOTAL(109,Ledger[Amount])`.
bool totalsColumnOfTable(const QString& formula) {
    static const QRegularExpression total(R"(\A=?SUBTOTAL\(1\d\d,[^\[\](),]*\[[^\[\]@]+\]\)\z)");
    return formula.contains(total);
}

} // namespace

Formula fromOpenFormula(std::string_view text) {
    Formula formula;

    std::ranges::copy_if(text.substr(std::min(text.find('='), text.size())), std::back_inserter(formula.text),
                         [](char character) { return character != '[' && character != ']'; });
    for (std::size_t at = 1; at < formula.text.size(); ++at) {
        if (formula.text[at] == ';')
            formula.text[at] = ',';
        else if (formula.text[at] == '.' &&
                 std::string_view("(:,+").find(formula.text[at - 1]) != std::string_view::npos)
            formula.text[at] = ' ';
    }
    return formula;
}

std::optional<ColumnSum> ColumnSumFinder::see(const Formula& formula, std::int64_t column, std::int64_t line) {
    if (formula.text.empty()) {
        const auto found = formula.sharedAs ? shared_.find(*formula.sharedAs) : shared_.end();
        return found == shared_.end() ? std::nullopt : found->second.copiedTo(column, line);
    }

    const QString text = toQString(std::string_view(formula.text).substr(0, longestFormula)).toUpper().remove(' ');
    if (!text.contains(u"SUM(") && !text.contains(u"SUBTOTAL("))
        return std::nullopt;
    if (totalsColumnOfTable(text))
        return ColumnSum{column};
    const Terms terms{rangesSummedBy(text), column, line};
    if (terms.ranges.empty())
        return std::nullopt;
    if (formula.sharedAs)
        shared_[*formula.sharedAs] = terms;
    return terms.copiedTo(column, line);
}

std::optional<ColumnSum> ColumnSumFinder::Terms::copiedTo(std::int64_t toColumn, std::int64_t toLine) const {
    ColumnSum sum{toColumn};
    for (const CellRange& written : ranges) {
        const CellRange range = written.movedBy(toColumn - column, toLine - line);
        if (range.firstColumn.value > toColumn || range.lastColumn.value < toColumn ||
            std::max(range.firstLine.value, range.lastLine.value) >= toLine)
            return std::nullopt;
        if (range.firstLine.isFixed && !range.lastLine.isFixed)
            sum.growsFrom = range.firstLine.value;
    }
    return sum;
}

} // namespace interfile
