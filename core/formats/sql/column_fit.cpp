#include "core/formats/sql/column_fit.h"

#include "core/base/characters.h"

#include <charconv>

namespace interfile::sql {
namespace {

bool isAllDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

bool isMinusZero(std::string_view number) {
    return number.starts_with('-') && number.find_first_not_of("-0.") == std::string_view::npos;
}

ColumnType typeForNumber(std::string_view cell) {
    std::string_view digits = cell;
    consume(digits, "-");
    const std::string_view whole = digits.substr(0, digits.find('.'));
    if (!isAllDigits(whole) || (whole.size() > 1 && whole.front() == '0'))
        return ColumnType::Text;
    if (whole.size() < digits.size())
        return isAllDigits(digits.substr(whole.size() + 1)) ? ColumnType::Decimal : ColumnType::Text;
    std::int64_t value = 0;
    const bool fits = std::from_chars(cell.data(), cell.data() + cell.size(), value).ec == std::errc();
    return fits && !isMinusZero(cell) ? ColumnType::Integer : ColumnType::Decimal;
}

ColumnType typeForDate(std::string_view cell) {
    static const DateFormat iso;
    constexpr std::string_view longest = "0000-00-00 00:00:00.000000";
    constexpr std::size_t day = 10;
    constexpr std::size_t seconds = 19;
    const auto fitsMark = [](char character, char mark) {
        return mark == '0' ? isDigit(character) : character == mark;
    };
    if (!std::ranges::equal(cell, longest.substr(0, cell.size()), fitsMark) || !iso.read(cell))
        return ColumnType::Text;
    if (cell.size() == day)
        return ColumnType::Date;
    // A server drops the zeros at the end of a fraction.
    const bool comesBack = cell.size() == seconds || (cell.size() > seconds + 1 && cell.back() != '0');
    return comesBack ? ColumnType::Timestamp : ColumnType::Text;
}

} // namespace

void ColumnFit::see(std::string_view cell) {
    if (cell.empty() || field_ == FieldType::Text || type_ == ColumnType::Text)
        return;
    const ColumnType seen = field_ == FieldType::Number ? typeForNumber(cell) : typeForDate(cell);
    if (seen == ColumnType::Integer || seen == ColumnType::Decimal)
        measure(cell);
    if (type_.value_or(seen) == seen)
        type_ = seen;
    else
        type_ = field_ == FieldType::Number && seen != ColumnType::Text ? ColumnType::Decimal : ColumnType::Text;
}

void ColumnFit::measure(std::string_view number) {
    const std::size_t point = number.find('.');
    const int places = point == std::string_view::npos ? 0 : static_cast<int>(number.size() - point - 1);
    mostDigits_ = std::max(mostDigits_, static_cast<int>(std::ranges::count_if(number, isDigit)));
    fewestPlaces_ = std::min(fewestPlaces_.value_or(places), places);
    hasMinusZero_ = hasMinusZero_ || isMinusZero(number);
    if (number.back() == '0')
        mostPlacesEndingInZero_ = std::max(mostPlacesEndingInZero_, places);
}

std::optional<int> ColumnFit::paddedPlaces() const {
    const int places = fewestPlaces_.value_or(0);
    const bool comesBack = mostDigits_ <= std::numeric_limits<double>::digits10 && mostPlacesEndingInZero_ <= places;
    return comesBack && !hasMinusZero_ ? std::optional(places) : std::nullopt;
}

ColumnType ColumnFit::type() const {
    if (type_ || field_ == FieldType::Text)
        return type_.value_or(ColumnType::Text);
    return field_ == FieldType::Number ? ColumnType::Decimal : ColumnType::Date;
}

} // namespace interfile::sql
