#include "core/expression/kernels.h"
#include "core/expression/slice.h"

namespace interfile::expression::kernels {
namespace {

Fault take(Decimal& result, const std::optional<Decimal>& computed) {
    if (!computed)
        return Fault::TooManyDigits;
    result = *computed;
    return Fault::None;
}

/// Appends `number` at the right of `length` characters.
Fault appendAligned(Bytes& out, Decimal number, Decimal length, char fill) {
    const auto width = wholeNumber(length, 0, maxRowBytes);
    if (!width)
        return Fault::BadLength;
    const std::size_t start = out.size();
    appendNumber(out, number);
    const auto room = *width - static_cast<std::int64_t>(out.size() - start);
    if (room < 0)
        return Fault::DoesNotFit;
    out.extend(static_cast<std::size_t>(room));
    const auto text = out.span().subspan(start);
    std::ranges::rotate(text, text.end() - room);
    std::fill_n(text.begin(), room, fill);
    return Fault::None;
}

} // namespace

void parseNumber(Slice& slice) {
    slice.forEachRow([format = slice.constant<NumberFormat>()](Decimal& result, std::string_view text) {
        const auto number = readNumber(text, format);
        if (!number)
            return interfile::isBlank(text) ? Fault::Blank : Fault::NotANumber;
        result.units = number->value.units;
        result.scale = number->value.scale;
        return Fault::None;
    });
}

void writeNumber(Slice& slice) {
    slice.forEachRow([](Bytes& out, const Decimal& number) {
        appendNumber(out, number);
        return Fault::None;
    });
}

void reformatNumber(Slice& slice) {
    slice.forEachRow([style = slice.constant<NumberStyle>()](Bytes& out, Decimal number, std::string_view text) {
        if (style.impliedDecimals) {
            const auto exact = rescaled(number, *style.impliedDecimals);
            if (!exact)
                return number.scale > *style.impliedDecimals ? Fault::LosesDecimals : Fault::TooManyDigits;
            number = {exact->units, 0};
        }
        const Currency currency = currencyOf(text);
        if (!currency.before.empty() && number.units < 0) {
            out.push('-');
            number = negated(number);
        }
        out.append(currency.before);
        appendNumber(out, number, style.marks);
        out.append(currency.after);
        return Fault::None;
    });
}

void add(Slice& slice) {
    slice.forEachRow([](Decimal& result, Decimal left, Decimal right) { return take(result, sum(left, right)); });
    slice.settleLoneBlanks(false);
}

void subtract(Slice& slice) {
    slice.forEachRow(
        [](Decimal& result, Decimal left, Decimal right) { return take(result, sum(left, negated(right))); });
    slice.settleLoneBlanks(true);
}

void multiply(Slice& slice) {
    slice.forEachRow([](Decimal& result, Decimal left, Decimal right) { return take(result, product(left, right)); });
}

void divide(Slice& slice) {
    slice.forEachRow([](Decimal& result, Decimal left, Decimal right) {
        return right.units == 0 ? Fault::DivisionByZero : take(result, quotient(left, right));
    });
}

void negate(Slice& slice) {
    slice.forEachRow([](Decimal& result, Decimal number) { return take(result, negated(number)); });
}

void absolute(Slice& slice) {
    slice.forEachRow([](Decimal& result, Decimal number) { return take(result, magnitude(number)); });
}

void round(Slice& slice) {
    slice.forEachRow([](Decimal& result, Decimal number, Decimal decimals) {
        const auto scale = wholeNumber(decimals, -maxDigits, maxDigits);
        return scale ? take(result, rounded(number, static_cast<int>(*scale))) : Fault::BadDecimals;
    });
}

void alignedNumber(Slice& slice) {
    slice.forEachRow(
        [](Bytes& out, Decimal number, Decimal length) { return appendAligned(out, number, length, ' '); });
}

void zonedNumber(Slice& slice) {
    slice.forEachRow([](Bytes& out, Decimal number, Decimal length) {
        constexpr std::string_view negativeDigits = "}JKLMNOPQR";
        const Fault fault = appendAligned(out, {magnitude(number).units, std::min(number.scale, 0)}, length, '0');
        if (fault == Fault::None && number.units < 0)
            out.back() = negativeDigits[static_cast<std::size_t>(out.back() - '0')];
        return fault;
    });
}

} // namespace interfile::expression::kernels
