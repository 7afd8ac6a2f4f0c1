#include "core/expression/kernels.h"
#include "core/expression/slice.h"

#include <chrono>

namespace interfile::expression::kernels {
namespace {

/// Spreadsheets count a 29 February 1900, which never was.
constexpr std::int64_t missingLeapDay = 60;
/// 1 January 10000.
constexpr std::int64_t endOfSerials = 2'958'466;

std::optional<std::int64_t> secondsIn(Decimal days) {
    constexpr int decimalsThatMatter = 20;
    const auto shortened = rounded(days, std::min(days.scale, decimalsThatMatter));
    const auto exact = shortened ? product(*shortened, {secondsInDay}) : std::nullopt;
    const auto seconds = exact ? rounded(*exact, 0) : std::nullopt;
    return seconds ? wholeNumber(*seconds, secondsInDay, endOfSerials * secondsInDay - 1) : std::nullopt;
}

DateTime momentOfSerial(std::int64_t serial, int second) {
    using namespace std::chrono;
    const year_month_day date = sys_days(1899y / December / 30) + days(serial < missingLeapDay ? serial + 1 : serial);
    return {.year = static_cast<int>(date.year()),
            .month = static_cast<int>(static_cast<unsigned>(date.month())),
            .day = static_cast<int>(static_cast<unsigned>(date.day())),
            .hour = second / 3600,
            .minute = second / 60 % 60,
            .second = second % 60,
            .hasTime = second != 0};
}

void takePartOfDate(Slice& slice, int DateTime::*part) {
    slice.forEachRow([part](Decimal& result, const DateTime& date) {
        result = {date.*part};
        return Fault::None;
    });
}

} // namespace

void parseDate(Slice& slice) {
    slice.forEachRow([&format = slice.constant<DateFormat>()](DateTime& result, std::string_view text) {
        const auto date = format.read(text);
        if (!date)
            return interfile::isBlank(text) ? Fault::Blank : Fault::NotADate;
        result = *date;
        return Fault::None;
    });
}

void writeDate(Slice& slice) {
    slice.forEachRow([&format = slice.constant<DateFormat>()](Bytes& out, const DateTime& date) {
        format.write(date, out);
        return Fault::None;
    });
}

void reformatDate(Slice& slice) {
    slice.forEachRow([&format = slice.constant<DateFormat>()](Bytes& out, const DateTime& date) {
        return format.writeWithoutLoss(date, out) ? Fault::None : Fault::LosesPartOfDate;
    });
}

void serialDate(Slice& slice) {
    slice.forEachRow([](DateTime& result, Decimal serial) {
        const auto seconds = secondsIn(serial);
        if (!seconds || *seconds / secondsInDay == missingLeapDay)
            return Fault::NotASerialDate;
        result = momentOfSerial(*seconds / secondsInDay, static_cast<int>(*seconds % secondsInDay));
        return Fault::None;
    });
}

void yearOf(Slice& slice) {
    takePartOfDate(slice, &DateTime::year);
}

void monthOf(Slice& slice) {
    takePartOfDate(slice, &DateTime::month);
}

void dayOf(Slice& slice) {
    takePartOfDate(slice, &DateTime::day);
}

} // namespace interfile::expression::kernels
