#include "core/formats/xml2003/cell_content.h"

#include "core/base/wording.h"
#include "core/formats/sheet/cell_value.h"
#include "core/formats/sheet/number_in.h"
#include "core/table/date.h"

#include <QRegularExpression>

namespace interfile::xml2003 {
namespace {

/// A formula names its cells as R5C2, or as R[-1]C by their distance from its own. LibreOffice keeps its own syntax.
Formula withCellNames(std::string_view formula, std::size_t column, std::int64_t line) {
    static const QRegularExpression reference(
        R"(\bR(?:(\d{1,7})|\[(-?\d{1,7})\])?C(?:(\d{1,5})|\[(-?\d{1,5})\])?(?![\w(]))");
    if (!formula.starts_with('='))
        return fromOpenFormula(formula);
    const QString text = toQString(formula.substr(0, longestFormula));
    QString named;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : reference.globalMatch(text)) {
        const auto coordinate = [&](int fixed, std::int64_t own) {
            return match.capturedLength(fixed) > 0 ? match.capturedView(fixed).toInt()
                                                   : own + match.capturedView(fixed + 1).toInt();
        };
        const auto to =
            static_cast<std::size_t>(std::max<std::int64_t>(coordinate(3, static_cast<std::int64_t>(column) + 1), 1));
        named += text.mid(done, match.capturedStart() - done) + columnName(to - 1) +
                 (match.capturedLength(1) > 0 ? "$" : "") + QString::number(coordinate(1, line));
        done = match.capturedEnd();
    }
    return {(named + text.mid(done)).toStdString()};
}

/// A time without a date, and a duration, are written as moments soon after the start of the calendar. LibreOffice
/// lets the hours pass 23.
std::optional<double> daysOfTime(std::string_view moment, CellFormat format, DateSystem system) {
    static const QRegularExpression form(R"(\A([\d-]{10})T(\d{1,9}):(\d\d):(\d\d(?:\.\d+)?)\z)");
    const bool isTime = format.kind == CellFormat::Kind::Time || format.kind == CellFormat::Kind::Duration;
    if (!moment.starts_with("1899-12-3") && !(isTime && moment.starts_with("190")))
        return std::nullopt;
    const QRegularExpressionMatch parts = form.match(toQString(moment));
    const QDate day = QDate::fromString(parts.captured(1), Qt::ISODate);
    if (!day.isValid())
        return std::nullopt;
    const qint64 days = epochOf(system).daysTo(day) - (day < QDate(1900, 3, 1) ? 1 : 0);
    const auto part = [&](int number) { return parts.capturedView(number).toDouble(); };
    return static_cast<double>(std::max<qint64>(days, 0)) + ((part(2) * 60 + part(3)) * 60 + part(4)) / secondsInDay;
}

} // namespace

void CellContent::addTo(RowDraft& draft, std::size_t column, const FormatCode& format, DateSystem system,
                        bool trustsZero) const {
    const std::string_view value = trimmed(data);
    if (!formula.empty()) {
        draft.noteFormula(column, withCellNames(formula, column, draft.row().line));
        if (value.empty() ? type != "String" : type == "Number" && !trustsZero && numberIn<double>(value) == 0.0)
            draft.noteMissingResult(column);
    }
    if (type == "Number") {
        draft.addNumber(column, value, format, system);
    } else if (type != "DateTime") {
        draft.addText(column, type == "Boolean" && !value.empty() ? truthText(value) : data);
    } else if (const auto days = daysOfTime(value, format.otherwise(), system)) {
        draft.addTime(column, *days, format.otherwise());
    } else {
        draft.addIsoDate(column, value, format.otherwise());
    }
}

} // namespace interfile::xml2003
