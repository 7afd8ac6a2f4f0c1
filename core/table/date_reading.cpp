// DateFormat's reading.

#include "core/base/characters.h"
#include "core/table/date.h"
#include "core/table/date_spelling.h"

#include <QByteArrayView>

#include <algorithm>
#include <chrono>

namespace interfile {
namespace {

bool readDigits(std::string_view& text, std::size_t fewest, std::size_t most, int& value) {
    std::size_t count = 0;
    for (value = 0; count < std::min(most, text.size()) && isDigit(text[count]); ++count)
        value = value * 10 + (text[count] - '0');
    text.remove_prefix(count);
    return count >= fewest;
}

bool consumeInAnyCase(std::string_view& text, std::string_view word) {
    if (QByteArrayView(text.substr(0, word.size())).compare(word, Qt::CaseInsensitive) != 0)
        return false;
    text.remove_prefix(word.size());
    return true;
}

bool readMonthName(std::string_view& text, int& month) {
    month = 0;
    return std::ranges::any_of(monthNames, [&](std::string_view name) {
        ++month;
        return consumeInAnyCase(text, name) || consumeInAnyCase(text, name.substr(0, 3));
    });
}

bool readMeridiem(std::string_view& text, int& hour) {
    const bool afternoon = consumeInAnyCase(text, "PM");
    if ((!afternoon && !consumeInAnyCase(text, "AM")) || hour < 1 || hour > 12)
        return false;
    hour = hour % 12 + (afternoon ? 12 : 0);
    return true;
}

bool readIsoTime(std::string_view& text, DateTime& date) {
    date.hasTime = true;
    if (!readDigits(text, 1, 2, date.hour) || !consume(text, ":") || !readDigits(text, 2, 2, date.minute))
        return false;
    if (!consume(text, ":"))
        return true;
    if (!readDigits(text, 2, 2, date.second))
        return false;
    if (!consume(text, "."))
        return true;
    constexpr std::size_t nanosecondDigits = 9;
    const std::size_t before = text.size();
    const bool hasDigits = readDigits(text, 1, nanosecondDigits, date.nanosecond);
    for (std::size_t digits = before - text.size(); digits < nanosecondDigits; ++digits)
        date.nanosecond *= 10;
    return hasDigits;
}

bool readIso(std::string_view& text, DateTime& date) {
    return readDigits(text, 4, 4, date.year) && consume(text, "-") && readDigits(text, 1, 2, date.month) &&
           consume(text, "-") && readDigits(text, 1, 2, date.day) &&
           (text.empty() || ((consume(text, " ") || consume(text, "T")) && readIsoTime(text, date)));
}

bool isReal(const DateTime& date) {
    const std::chrono::year_month_day day = std::chrono::year(date.year) / date.month / date.day;
    return date.year > 0 && day.ok() && date.hour < 24 && date.minute < 60 && date.second < 60;
}

/// Negative unless both characters are digits.
int twoDigitsAt(const char* text) {
    return isDigit(text[0]) && isDigit(text[1]) ? (text[0] - '0') * 10 + (text[1] - '0') : -1;
}

} // namespace

std::optional<DateTime> DateFormat::read(std::string_view text) const {
    std::optional<DateTime> date = DateTime();
    if ((!readAtPlaces(text, *date) && !readInOrder(trimmed(text), *date)) || !isReal(*date))
        date.reset();
    return date;
}

bool DateFormat::readAtPlaces(std::string_view text, DateTime& date) const {
    const auto isMark = [&](std::size_t place) { return text[place] == pattern_[place]; };
    if (!places_ || text.size() != plainDateSize || !isMark(places_->marks[0]) || !isMark(places_->marks[1]))
        return false;
    const int century = twoDigitsAt(&text[places_->year]);
    const int year = twoDigitsAt(&text[places_->year + 2U]);
    date.year = century * 100 + year;
    date.month = twoDigitsAt(&text[places_->month]);
    date.day = twoDigitsAt(&text[places_->day]);
    return std::min({century, year, date.month, date.day}) >= 0;
}

bool DateFormat::readInOrder(std::string_view text, DateTime& date) const {
    const auto readNext = [&](Token token) { return readToken(token, text, date); };
    return (isIso_ ? readIso(text, date) : std::ranges::all_of(tokens_, readNext)) && text.empty();
}

bool DateFormat::readToken(Token token, std::string_view& text, DateTime& date) const {
    const std::size_t fewest = token.touchesDigits ? 2 : 1;
    switch (token.part) {
    case Part::Literal:
        return consume(text, {&token.detail, 1});
    case Part::Year:
        return readDigits(text, 4, 4, date.year);
    case Part::ShortYear:
        if (!readDigits(text, 2, 2, date.year))
            return false;
        date.year = firstShortYear_ + (date.year + 100 - firstShortYear_ % 100) % 100;
        return true;
    case Part::Month:
        return readDigits(text, fewest, 2, date.month);
    case Part::MonthName:
        return readMonthName(text, date.month);
    case Part::Day:
        return readDigits(text, fewest, 2, date.day);
    case Part::Hour:
        date.hasTime = true;
        return readDigits(text, fewest, 2, date.hour);
    case Part::Minute:
        return readDigits(text, 2, 2, date.minute);
    case Part::Second:
        return readDigits(text, 2, 2, date.second);
    case Part::Meridiem:
        return readMeridiem(text, date.hour);
    }
    return false;
}

} // namespace interfile
