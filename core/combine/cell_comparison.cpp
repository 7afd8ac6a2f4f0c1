#include "core/combine/cell_comparison.h"

#include "core/combine/row_cells.h"

namespace interfile {
namespace {

Decimal secondsOf(const DateTime& date) {
    constexpr int nanoseconds = 9;
    const Int128 seconds = date.seconds();
    return date.nanosecond == 0 ? Decimal{seconds} : Decimal{seconds * 1'000'000'000 + date.nanosecond, nanoseconds};
}

} // namespace

CellValue valueOfCell(std::string_view stored, const ComparedField& field, Side side) {
    const ValueFormat& format = field.formats[side];
    // No number or date has a quote in it.
    const std::string_view cell = stored.starts_with('"') ? stored.substr(1, stored.size() - 2) : stored;
    if (format.type == FieldType::Number) {
        const auto number = readNumber(cell, format.number);
        if (number && (!number->hasLeadingZero || number->value.scale > 0 || field.isPadded)) {
            const auto [before, after] = number->hasCurrency ? currencyOf(cell) : Currency();
            return {CellValue::Kind::Value, number->value, currencyName(before.empty() ? after : before)};
        }
    } else if (const auto date = format.type == FieldType::Date ? format.date.read(cell) : std::nullopt) {
        return {CellValue::Kind::Value, secondsOf(*date)};
    }
    return isBlank(cell) ? CellValue() : CellValue{CellValue::Kind::Text, {}, stored};
}

bool areWithinTolerance(Decimal one, Decimal other, const ComparedField& field) {
    const bool isDate = field.formats.primary.type == FieldType::Date;
    const auto most = product(field.tolerance.value_or(Decimal()), {isDate ? secondsInDay : 1});
    const auto gap = sum(one, negated(other));
    return gap && (!most || std::is_lteq(compare(magnitude(*gap), *most)));
}

Contrast contrastOf(std::string_view old, std::string_view now, const ComparedField& field) {
    const bool isSameText = old == now;
    if (isSameText && (field.formats.primary.type == FieldType::Text || field.hasOneFormat()))
        return Contrast::None;
    const CellValue one = valueOfCell(old, field, Side::Primary);
    const CellValue other = valueOfCell(now, field, Side::Secondary);
    const bool hasOneCurrency = one.kind == CellValue::Kind::Value && one.text.empty() != other.text.empty();
    if (one.kind != other.kind || (one.text != other.text && !hasOneCurrency))
        return Contrast::Change;
    if (std::is_neq(compare(one.number, other.number)))
        return field.tolerance && areWithinTolerance(one.number, other.number, field) ? Contrast::Tolerated
                                                                                      : Contrast::Change;
    if (hasOneCurrency)
        return Contrast::Currency;
    return isSameText ? Contrast::None : Contrast::Spelling;
}

} // namespace interfile
