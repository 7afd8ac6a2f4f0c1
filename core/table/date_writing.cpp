// DateFormat's writing.

#include "core/table/date.h"
#include "core/table/date_spelling.h"

#include <algorithm>

namespace interfile {
namespace {

void putTwoDigits(char* out, int value) {
    out[0] = static_cast<char>('0' + static_cast<unsigned>(value) / 10);
    out[1] = static_cast<char>('0' + static_cast<unsigned>(value) % 10);
}

void putYear(char* out, int year) {
    putTwoDigits(out, year / 100);
    putTwoDigits(out + 2, year % 100);
}

void appendAfterMark(Bytes& out, char mark, int twoDigits) {
    out.push(mark);
    putTwoDigits(out.extend(2), twoDigits);
}

void appendFraction(Bytes& out, int nanosecond) {
    out.push('.');
    for (int unit = 100'000'000; nanosecond > 0; nanosecond %= unit, unit /= 10)
        out.push(static_cast<char>('0' + nanosecond / unit));
}

} // namespace

void DateFormat::write(const DateTime& date, Bytes& out) const {
    if (!places_) {
        for (const Token token : tokens_)
            writeToken(token, date, out);
        return;
    }
    char* text = out.extend(plainDateSize);
    std::copy_n(pattern_.data(), plainDateSize, text);
    putYear(text + places_->year, date.year);
    putTwoDigits(text + places_->month, date.month);
    putTwoDigits(text + places_->day, date.day);
}

bool DateFormat::writeWithoutLoss(const DateTime& date, Bytes& out) const {
    if (isIso_) {
        writeIso(date, out);
        return true;
    }
    const bool losesTime = (date.hour != 0 && !has(Part::Hour)) || (date.minute != 0 && !has(Part::Minute)) ||
                           (date.second != 0 && !has(Part::Second)) || date.nanosecond != 0;
    if (losesTime || (has(Part::ShortYear) && (date.year < firstShortYear_ || date.year >= firstShortYear_ + 100)))
        return false;
    write(date, out);
    return true;
}

void DateFormat::writeToken(Token token, const DateTime& date, Bytes& out) const {
    const auto append = [&](int value) {
        if (value < 10 && token.detail == 1 && !token.touchesDigits)
            out.push(static_cast<char>('0' + value));
        else
            putTwoDigits(out.extend(2), value);
    };
    switch (token.part) {
    case Part::Literal:
        out.push(token.detail);
        break;
    case Part::Year:
        putYear(out.extend(4), date.year);
        break;
    case Part::ShortYear:
        append(date.year % 100);
        break;
    case Part::Month:
        append(date.month);
        break;
    case Part::MonthName:
        out.append(monthNames.at(static_cast<std::size_t>(date.month - 1)).substr(0, 3));
        break;
    case Part::Day:
        append(date.day);
        break;
    case Part::Hour:
        append(has(Part::Meridiem) ? (date.hour + 11) % 12 + 1 : date.hour);
        break;
    case Part::Minute:
        append(date.minute);
        break;
    case Part::Second:
        append(date.second);
        break;
    case Part::Meridiem:
        out.append(std::string_view(date.hour < 12 ? "AM" : "PM"));
        break;
    }
}

void DateFormat::writeIso(const DateTime& date, Bytes& out) const {
    putYear(out.extend(4), date.year);
    appendAfterMark(out, '-', date.month);
    appendAfterMark(out, '-', date.day);
    if (!date.hasTime)
        return;
    appendAfterMark(out, has(Part::Hour) ? pattern_[plainDateSize] : ' ', date.hour);
    appendAfterMark(out, ':', date.minute);
    if (has(Part::Second) || !has(Part::Minute) || date.second != 0 || date.nanosecond != 0)
        appendAfterMark(out, ':', date.second);
    if (date.nanosecond != 0)
        appendFraction(out, date.nanosecond);
}

} // namespace interfile
