#include "core/table/date_patterns.h"

#include "core/base/characters.h"
#include "core/base/wording.h"
#include "core/table/date.h"

#include <QRegularExpression>

namespace interfile {
namespace {

/// `letter` once for a number of one digit, and twice for one of two.
QString token(char letter, const QString& digits) {
    return {digits.size(), QChar(letter)};
}

QString timePattern(const QRegularExpressionMatch& time) {
    if (time.capturedLength("hour") == 0)
        return {};
    return time.captured("gap") + token('h', time.captured("hour")) + ":mm" +
           (time.capturedLength("second") > 0 ? ":ss" : "") +
           (time.capturedLength("meridiem") > 0 ? time.captured("meridiem").chopped(2) + "AM" : "");
}

QStringList dayPatterns(const QString& day) {
    static const QRegularExpression yearFirst(R"(^\d{4}([-/.])(\d\d?)\1(\d\d?)$)");
    static const QRegularExpression yearLast(R"(^(\d\d?)([-/.]|\. )(\d\d?)\2(\d\d|\d{4})$)");
    static const QRegularExpression dayThenName(R"(^(\d\d?)([- /]?)[A-Za-z]{3,9}\2(\d\d|\d{4})$)");
    static const QRegularExpression nameThenDay(R"(^[A-Za-z]{3,9} (\d\d?)(,? )\d{4}$)");
    static const QRegularExpression digitsOnly(R"(^(19|20)\d{6}$)");

    if (const auto m = yearFirst.match(day); m.hasMatch()) {
        if (m.captured(1) == "-")
            return {"YYYY-MM-DD"};
        return {"YYYY" + m.captured(1) + token('M', m.captured(2)) + m.captured(1) + token('D', m.captured(3))};
    }
    if (const auto m = yearLast.match(day); m.hasMatch()) {
        const auto spell = [&m](char first, char second) {
            return token(first, m.captured(1)) + m.captured(2) + token(second, m.captured(3)) + m.captured(2) +
                   token('Y', m.captured(4));
        };
        QStringList patterns{spell('D', 'M'), spell('M', 'D')};
        if (m.capturedLength(1) == 2 && m.capturedLength(3) == 2 && m.capturedLength(4) == 2)
            patterns << QStringList{"YY", "MM", "DD"}.join(m.captured(2));
        return patterns;
    }
    if (const auto m = dayThenName.match(day); m.hasMatch())
        return {token('D', m.captured(1)) + m.captured(2) + "MMM" + m.captured(2) + token('Y', m.captured(3))};
    if (const auto m = nameThenDay.match(day); m.hasMatch())
        return {"MMM " + token('D', m.captured(1)) + m.captured(2) + "YYYY"};
    return digitsOnly.match(day).hasMatch() ? QStringList{"YYYYMMDD"} : QStringList();
}

} // namespace

std::vector<std::string> datePatternsFor(std::string_view value) {
    constexpr std::size_t shortest = 6;
    constexpr std::size_t longest = 40;
    value = trimmed(value);
    if (value.size() < shortest || value.size() > longest || !std::ranges::any_of(value, isDigit))
        return {};

    // A date that starts with a month's name has a space before its day and another before its year.
    if (!isDigit(value.front()) && std::ranges::count(value, ' ') < 2)
        return {};
    static const QRegularExpression dayAndTime(
        R"(^(?<day>.+?)(?:(?<gap>,? |T)(?<hour>\d\d?):\d\d(?<second>:\d\d(?:\.\d+)?)?(?<meridiem> ?[AaPp][Mm])?)?$)");
    const auto match = dayAndTime.match(toQString(value));
    std::vector<std::string> patterns;
    for (const QString& day : dayPatterns(match.captured("day"))) {
        QString time = timePattern(match);
        if (day == "YYYY-MM-DD" && !time.endsWith("AM"))
            time.replace(" h:", " hh:");
        patterns.push_back((day + time).toStdString());
    }
    return patterns;
}

bool looksLikeDate(std::string_view value) {
    return std::ranges::any_of(datePatternsFor(value), [value](const std::string& pattern) {
        return DateFormat(pattern).read(value).has_value();
    });
}

} // namespace interfile
