#include "core/formats/sheet/cell_value.h"

#include "core/base/wording.h"
#include "core/formats/sheet/number_in.h"
#include "core/table/date.h"
#include "core/table/row_text.h"

#include <QLocale>

#include <array>
#include <cmath>

namespace interfile {
namespace {

void appendPadded(Bytes& out, std::string_view digits, std::size_t fewest) {
    for (std::size_t length = digits.size(); length < fewest; ++length)
        out.push('0');
    out.append(digits);
}

void appendPadded(Bytes& out, std::int64_t number, std::size_t fewest) {
    appendPadded(out, std::to_string(number), fewest);
}

/// A length of time, rounded to the fraction of a second that a format shows.
class ShownTime {
public:
    ShownTime(double days, CellFormat format)
        : places_(format.kind == CellFormat::Kind::Number ? 0 : std::min<std::size_t>(format.places.value_or(0), 6)),
          perSecond_(std::llround(std::pow(10, places_))) {
        const double whole = std::floor(days);
        const double seconds = (days - whole) * secondsInDay;
        std::int64_t ticks = std::llround(seconds * static_cast<double>(perSecond_));
        // The last moment of a day stays in it. Less than this is the error of a sum of times.
        constexpr double noise = 0.0005;
        if (ticks == perDay() && secondsInDay - seconds > noise && format.kind != CellFormat::Kind::Duration)
            --ticks;
        ticks_ = static_cast<std::int64_t>(whole) * perDay() + ticks;
    }

    std::int64_t days() const { return ticks_ / perDay(); }
    void appendDuration(Bytes& out) const { append(out, ticks_); }
    void appendTimeOfDay(Bytes& out) const { append(out, ticks_ % perDay()); }

    void appendTimeIfAny(Bytes& out) const {
        if (ticks_ % perDay() != 0) {
            out.push(' ');
            appendTimeOfDay(out);
        }
    }

    /// The moment that is this long after the start of `day`.
    void appendMoment(Bytes& out, QDate day) const {
        int year = 0;
        int month = 0;
        int dayOfMonth = 0;
        day.addDays(days()).getDate(&year, &month, &dayOfMonth);
        appendPadded(out, year, 4);
        for (const int part : {month, dayOfMonth}) {
            out.push('-');
            appendPadded(out, part, 2);
        }
        appendTimeIfAny(out);
    }

private:
    std::int64_t perDay() const { return perSecond_ * secondsInDay; }

    void append(Bytes& out, std::int64_t ticks) const {
        const std::int64_t seconds = ticks / perSecond_;
        appendPadded(out, seconds / 3600, 2);
        for (const std::int64_t part : {seconds / 60 % 60, seconds % 60}) {
            out.push(':');
            appendPadded(out, part, 2);
        }
        if (places_ > 0) {
            out.push('.');
            appendPadded(out, ticks % perSecond_, places_);
        }
    }

    std::size_t places_;
    std::int64_t perSecond_;
    std::int64_t ticks_ = 0;
};

/// Returns false for a number that no spreadsheet shows as a date or time.
bool appendDays(Bytes& out, double days, CellFormat format, DateSystem system) {
    using enum CellFormat::Kind;
    constexpr std::int64_t falseLeapDay = 60;
    const bool isFrom1900 = system == DateSystem::From1900;
    const double daysToYear10000 = isFrom1900 ? 2'958'466 : 2'957'004;
    if (std::abs(days) >= daysToYear10000 || (days < 0 && format.kind != Duration))
        return false;
    const ShownTime time(std::abs(days), format);
    if (format.kind == Duration) {
        out.append(std::string_view(days < 0 ? "-" : ""));
        time.appendDuration(out);
    } else if (days < 1 && (isFrom1900 || format.kind == Time)) {
        time.appendTimeOfDay(out);
    } else if (isFrom1900 && time.days() == falseLeapDay) {
        out.append(std::string_view("1900-02-29"));
        time.appendTimeIfAny(out);
    } else {
        time.appendMoment(out, epochOf(system).addDays(isFrom1900 && time.days() < falseLeapDay ? 1 : 0));
    }
    return true;
}

template <typename... Form>
std::string printed(double value, Form... form) {
    std::array<char, 64> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value, form...).ptr};
}

/// The digits of a whole number that is not negative. Its double may have others than were stored.
std::string wholeDigits(std::string_view stored, double size) {
    const std::string_view whole = stored.substr(0, stored.find('.'));
    const bool isSpelledOut = !whole.empty() && !whole.starts_with('0') && std::ranges::all_of(whole, isDigit) &&
                              stored.find_first_not_of('0', whole.size() + 1) == std::string_view::npos;
    if (isSpelledOut)
        return std::string(whole);
    if (size >= 1e21)
        return printed(size, std::chars_format::scientific);
    return QByteArray::number(size, 'f', QLocale::FloatingPointShortest).toStdString();
}

/// Of a number that is neither whole nor negative: 15 digits, or those of `places` if the rest is an error of sums.
std::string fractionalDigits(std::string_view stored, double size, std::optional<std::uint8_t> places) {
    constexpr int mostDigits = 15;
    constexpr double noise = 1e-9;
    if (stored.size() > mostDigits)
        size = numberIn<double>(printed(size, std::chars_format::scientific, mostDigits - 1)).value_or(size);
    if (places) {
        const double shown = numberIn<double>(printed(size, std::chars_format::fixed, int{*places})).value_or(size);
        size = std::abs(size - shown) < noise ? shown : size;
    }
    return printed(size, size > 0 && size < 1e-15 ? std::chars_format::scientific : std::chars_format::fixed);
}

void appendDecimal(Bytes& out, std::string_view stored, double value, CellFormat format) {
    const double size = std::abs(value);
    consume(stored, "-");
    std::string text =
        size == std::floor(size) ? wholeDigits(stored, size) : fractionalDigits(stored, size, format.places);
    if (value < 0 && text != "0")
        out.push('-');
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::size_t fewestDigits = point == text.size() ? format.digits : 0;
    if (const std::size_t places = format.places.value_or(0); places > 0 && std::ranges::count(text, 'e') == 0) {
        text.resize(std::max(text.size(), point + 1 + places), '0');
        text[point] = '.';
    }
    appendPadded(out, text, fewestDigits);
}

} // namespace

bool appendNumberCell(Bytes& out, std::string_view stored, const FormatCode& sections, DateSystem system) {
    const auto value = numberIn<double>(stored);
    if (!value || !std::isfinite(*value)) {
        out.append(stored);
        return false;
    }
    const CellFormat format = sections.of(*value);
    const bool isNumber = format.kind == CellFormat::Kind::Number;
    if (!isNumber && appendDays(out, *value, format, system))
        return false;
    appendDecimal(out, stored, *value, isNumber ? format : CellFormat());
    return true;
}

void appendIsoDate(Bytes& out, std::string_view value, CellFormat format) {
    const QString text = toQString(value.ends_with('Z') ? value.substr(0, value.size() - 1) : value);
    const QDate day = QDate::fromString(text.section('T', 0, 0), Qt::ISODate);
    const QTime time = QTime::fromString(text.section('T', -1), Qt::ISODateWithMs);
    const ShownTime shown(time.msecsSinceStartOfDay() / (1000.0 * secondsInDay), format);
    if (day.isValid() && time.isValid())
        shown.appendMoment(out, day);
    else if (time.isValid() && text.section('T', 0, -2).isEmpty())
        shown.appendTimeOfDay(out);
    else
        out.append(value);
}

void appendTimeCell(Bytes& out, double days, CellFormat format) {
    constexpr double longestUsualDuration = 3660;
    const bool isMoment = format.kind != CellFormat::Kind::Duration && days > longestUsualDuration;
    if (format.kind == CellFormat::Kind::Number)
        format.places.reset();
    if (format.kind != CellFormat::Kind::Duration)
        format.kind = isMoment || (days >= 0 && days < 1) ? CellFormat::Kind::Time : CellFormat::Kind::Duration;
    if (!appendDays(out, days, format, DateSystem::From1900))
        out.append(printed(days));
}

bool isErrorOrTruth(std::string_view shown) {
    return shown == "TRUE" || shown == "FALSE" || shown.starts_with("Err:") ||
           (shown.size() > 1 && shown[0] == '#' && shown[1] != '#' && !isDigit(shown[1]));
}

} // namespace interfile
