#include "core/formats/xlsx/output_column.h"

#include "core/base/characters.h"
#include "core/base/wording.h"
#include "core/formats/sheet/cell_format.h"
#include "core/formats/sheet/number_in.h"
#include "core/table/date.h"
#include "core/table/decimal.h"

namespace interfile::xlsx {
namespace {

constexpr int mostShownPlaces = 30;
constexpr int nanosecondsPerMillisecond = 1'000'000;
constexpr std::string_view longestDateFormat = "yyyy-mm-dd hh:mm:ss.000";

/// Whether it has at most 15 digits, aside from zeros at the end of its decimals.
bool fitsSpreadsheet(Decimal number) {
    constexpr Int128 least16Digits = 1'000'000'000'000'000;
    number = magnitude(number);
    for (; number.scale > 0 && number.units % 10 == 0; --number.scale)
        number.units /= 10;
    for (; number.scale < 0 && number.units < least16Digits; ++number.scale)
        number.units *= 10;
    return number.units < least16Digits && number.scale <= mostShownPlaces;
}

/// Spreadsheets disagree about the days before March 1900.
bool fitsSpreadsheet(const DateTime& date) {
    return std::pair(date.year, date.month) >= std::pair(1900, 3);
}

std::string_view dateFormatOf(const DateTime& date) {
    if (date.nanosecond > 0)
        return longestDateFormat;
    return longestDateFormat.substr(0, longestDateFormat.find(date.hasTime ? '.' : ' '));
}

double daysOf(const DateTime& date) {
    constexpr std::int64_t millisecondsInDay = std::int64_t{1000} * secondsInDay;
    const std::int64_t days = epochOf(DateSystem::From1900).daysTo({date.year, date.month, date.day});
    const QTime time(date.hour, date.minute, date.second, date.nanosecond / nanosecondsPerMillisecond);
    return static_cast<double>(days * millisecondsInDay + time.msecsSinceStartOfDay()) / millisecondsInDay;
}

/// As the part number 12E3 is. A program that writes an exponent gives it a sign, or the digits before it a point.
bool isLikelyCode(std::string_view number) {
    const std::string_view code = trimmed(number);
    return std::ranges::count_if(code, std::not_fn(isDigit)) == 1 && code.find_first_of("eE") != std::string_view::npos;
}

/// Empty unless a spreadsheet would make something else of the cell.
QString whyText(const WrittenNumber& number, std::string_view cell, const Field& field) {
    if (!field.isDeclared && number.hasLeadingZero)
        return QObject::tr("In the workbook, the field is text, since %1 on line %2 would lose its leading zeros.");
    if (!field.isDeclared && field.sample.isWhole && isLikelyCode(cell))
        return QObject::tr("In the workbook, the field is text, since %1 on line %2 may be a code. If the letter "
                           "stands for an exponent, have the field read as a number.");
    if (!fitsSpreadsheet(number.value))
        return QObject::tr("In the workbook, the field is text, since %1 on line %2 has more than the 15 digits that a "
                           "spreadsheet keeps. SUM does not add it up.");
    return {};
}

std::string asLiteral(std::string_view text) {
    return text.empty() ? std::string() : '"' + std::string(text) + '"';
}

} // namespace

OutputColumn::OutputColumn(Field field) : field_(std::move(field)), type_(field_.format.type) {}

void OutputColumn::see(std::string_view cell, std::int64_t line) {
    width_ = std::max(width_, characterCount(cell));
    if (type_ == FieldType::Number)
        seeNumber(cell, line);
    else if (type_ == FieldType::Date)
        seeDate(cell, line);
}

void OutputColumn::seeNumber(std::string_view cell, std::int64_t line) {
    const auto number = readNumber(cell, field_.format.number);
    if (!number) {
        if (std::ranges::any_of(cell, isDigit))
            noteFirst(QObject::tr("In the workbook, %1 on line %2 is not a number of the field's form, and is text."),
                      cell, line);
        return;
    }
    if (const QString reason = whyText(*number, cell, field_); !reason.isEmpty()) {
        type_ = FieldType::Text;
        note_.reset();
        noteFirst(reason, cell, line);
        return;
    }
    hasThousandsMarks_ |= number->hasThousandsMarks;
    hasBrackets_ |= number->hasAccountingSign && cell.find('(') != std::string_view::npos;
    // It may gain a point, zeros for an exponent, brackets, and the thousands marks that others have.
    const auto gained = static_cast<std::size_t>(std::max(0, -number->value.scale));
    const std::size_t length = characterCount(cell) + gained;
    width_ = std::max(width_, length + length / 3 + 2);
}

void OutputColumn::seeDate(std::string_view cell, std::int64_t line) {
    const auto date = field_.format.date.read(cell);
    if (!date) {
        if (std::ranges::any_of(cell, isDigit))
            noteFirst(QObject::tr("In the workbook, %1 on line %2 is not a date of the field's form, and is text."),
                      cell, line);
        return;
    }
    if (!fitsSpreadsheet(*date))
        noteFirst(QObject::tr("In the workbook, dates before March 1900 are text, such as %1 on line %2."), cell, line);
    else if (date->nanosecond % nanosecondsPerMillisecond != 0)
        noteFirst(QObject::tr("In the workbook, times are cut to thousandths of a second, such as %1 on line %2."),
                  cell, line);
    width_ = std::max(width_, dateFormatOf(*date).size());
}

void OutputColumn::noteFirst(const QString& text, std::string_view cell, std::int64_t line) {
    if (!note_) {
        note_ = Message{{.field = field_.name}, text.arg(quoted(toQString(cell)), QString::number(line))};
    }
}

std::optional<ShownValue> OutputColumn::valueOf(std::string_view cell) const {
    if (const auto number = type_ == FieldType::Number ? readNumber(cell, field_.format.number) : std::nullopt)
        return ShownValue{numberIn<double>(plainText(number->value)).value(), formatOf(*number, cell)};
    if (const auto date = type_ == FieldType::Date ? field_.format.date.read(cell) : std::nullopt;
        date && fitsSpreadsheet(*date))
        return ShownValue{daysOf(*date), std::string(dateFormatOf(*date))};
    return std::nullopt;
}

std::string OutputColumn::formatOf(const WrittenNumber& number, std::string_view cell) const {
    const Currency currency = number.hasCurrency ? currencyOf(cell) : Currency();
    std::string format = asLiteral(trimmed(cell).starts_with('+') ? "+" : "") + asLiteral(currency.before) +
                         (hasThousandsMarks_ ? "#,##0" : "0");
    if (number.value.scale > 0)
        format += '.' + std::string(static_cast<std::size_t>(std::min(number.value.scale, mostShownPlaces)), '0');
    format += asLiteral(currency.after);
    return hasBrackets_ ? format + "_);\\(" + format + "\\)" : format;
}

} // namespace interfile::xlsx
