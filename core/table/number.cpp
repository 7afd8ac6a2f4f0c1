#include "core/table/number.h"

#include "core/base/characters.h"

#include <array>

namespace interfile {
namespace {

using namespace std::string_view_literals;

constexpr std::array currencySigns{"$"sv,   "€"sv,   "£"sv,  "¥"sv,  "₹"sv,   "₩"sv,  "₽"sv, "₺"sv,   "₪"sv,
                                   "¢"sv,   "₱"sv,   "฿"sv,  "₫"sv,  "₴"sv,   "₦"sv,  "￥"sv,  "円"sv,  "元"sv,
                                   "US$"sv, "A$"sv,  "C$"sv, "S$"sv, "Rs."sv, "Rs"sv, "R$"sv,  "HK$"sv, "NZ$"sv,
                                   "CA$"sv, "AU$"sv, "zł"sv, "Kč"sv, "kr."sv, "kr"sv, "Fr."sv};
/// Not all of ISO 4217, since some of its codes, such as ALL and TOP, are words that start ordinary text.
constexpr std::string_view currencyCodes = "AED ARS AUD BDT BGN BHD BRL CAD CHF CLP CNY COP CZK DKK EGP EUR GBP GHS "
                                           "HKD HUF IDR ILS INR ISK JPY KES KRW KWD KZT "
                                           "LKR MAD MXN MYR NGN NOK NZD OMR PEN PHP PKR PLN QAR RMB RON RSD RUB SAR "
                                           "SEK SGD THB TRY TWD UAH USD VND XAF XOF ZAR";
constexpr std::array spaces{" "sv, "\u00a0"sv, "\u202f"sv};
constexpr std::array apostrophes{"'"sv, "’"sv};
constexpr std::array minusSigns{"-"sv, "\u2212"sv, "▲"sv, "△"sv};

constexpr std::array creditSigns{"CR"sv, "Cr"sv};
constexpr std::array debitSigns{"DR"sv, "Dr"sv};
constexpr std::array dashes{"-"sv, "\u2013"sv, "\u2014"sv};

bool consumeAny(std::string_view& text, std::span<const std::string_view> choices) {
    return std::ranges::any_of(choices, [&](std::string_view choice) { return consume(text, choice); });
}

bool consumeCurrency(std::string_view& text) {
    if (text.empty() || (static_cast<unsigned char>(text.front()) < 'A' && text.front() != '$'))
        return false;
    const std::string_view code = text.substr(0, 3);
    const bool hasCapitals =
        code.size() == 3 && std::ranges::all_of(code, [](char one) { return one >= 'A' && one <= 'Z'; });
    if (hasCapitals && currencyCodes.find(code) != std::string_view::npos)
        return consume(text, code);
    return consumeAny(text, currencySigns);
}

/// Reads one value from left to right: what stands before the digits, the digits, and what stands after them.
class NumberParser {
public:
    NumberParser(std::string_view text, char decimalMark) : rest_(text), decimalMark_(decimalMark) {}

    std::optional<WrittenNumber> parse() {
        if (!readOrnaments(false) || !readWholePart() || !readFraction() || !readExponent() || !readOrnaments(true))
            return std::nullopt;
        if (!rest_.empty() || inBrackets_ || significantDigits_ > maxDigits)
            return std::nullopt;
        if (negative_)
            number_.value.units = -number_.value.units;
        return number_;
    }

private:
    bool atDigit() const { return !rest_.empty() && isDigit(rest_.front()); }

    bool readOrnaments(bool trailing) {
        while (!rest_.empty() && !atDigit() && rest_.front() != decimalMark_) {
            if (consumeCurrency(rest_)) {
                if (std::exchange(number_.hasCurrency, true))
                    return false;
            } else if (trailing && inBrackets_ && consume(rest_, ")")) {
                inBrackets_ = false;
            } else if (!consumeAny(rest_, spaces) && !readSign(trailing)) {
                return false;
            }
        }
        return true;
    }

    bool readSign(bool trailing) {
        if (std::exchange(signed_, true))
            return false;
        inBrackets_ = !trailing && consume(rest_, "(");
        number_.hasAccountingSign = trailing || inBrackets_;
        negative_ = inBrackets_ || consumeAny(rest_, minusSigns) || (trailing && consumeAny(rest_, creditSigns));
        return negative_ || consume(rest_, "+") || (trailing && consumeAny(rest_, debitSigns));
    }

    int readDigits() {
        int count = 0;
        for (; atDigit(); rest_.remove_prefix(1), ++count) {
            const int digit = rest_.front() - '0';
            if ((significantDigits_ > 0 || digit > 0) && ++significantDigits_ <= maxDigits)
                number_.value.units = number_.value.units * 10 + digit;
        }
        return count;
    }

    bool readThousandsMark() {
        std::string_view after = rest_;
        if (after.size() < 2 || after.front() == decimalMark_)
            return false;
        const bool isMark =
            consume(after, ",") || consume(after, ".") || consumeAny(after, apostrophes) || consumeAny(after, spaces);
        if (!isMark || after.empty() || !isDigit(after.front()))
            return false;
        rest_ = after;
        return true;
    }

    /// Groups have three digits. In India all but the last have two.
    bool readWholePart() {
        const bool startsWithZero = rest_.starts_with('0');
        int group = wholeDigits_ = readDigits();
        number_.hasLeadingZero = startsWithZero && group > 1;
        while (readThousandsMark()) {
            if (startsWithZero || group > 3 || group < (number_.hasThousandsMarks ? 2 : 1))
                return false;
            number_.hasThousandsMarks = true;
            group = readDigits();
        }
        return !number_.hasThousandsMarks || group == 3;
    }

    bool readFraction() {
        number_.hasDecimalMark = consume(rest_, {&decimalMark_, 1});
        number_.value.scale = readDigits();
        return wholeDigits_ + number_.value.scale > 0 && number_.value.scale < maxExponent;
    }

    bool readExponent() {
        // The E of 5EUR starts none.
        if (std::string_view after = rest_; after.starts_with('E') && consumeCurrency(after))
            return true;
        if (!consume(rest_, "e") && !consume(rest_, "E"))
            return true;
        const bool negative = !consume(rest_, "+") && consume(rest_, "-");
        if (!atDigit())
            return false;
        int exponent = 0;
        for (; atDigit() && exponent < maxExponent; rest_.remove_prefix(1))
            exponent = exponent * 10 + (rest_.front() - '0');
        number_.value.scale += negative ? exponent : -exponent;
        return exponent < maxExponent;
    }

    static constexpr int maxExponent = 1000;

    std::string_view rest_;
    char decimalMark_;
    WrittenNumber number_;
    int wholeDigits_ = 0;
    int significantDigits_ = 0;
    bool signed_ = false;
    bool negative_ = false;
    bool inBrackets_ = false;
};

std::optional<WrittenNumber> readWithMark(std::string_view text, NumberFormat::Mark mark) {
    if (mark != NumberFormat::Mark::Unknown)
        return NumberParser(text, mark == NumberFormat::Mark::Point ? '.' : ',').parse();
    const auto withPoint = NumberParser(text, '.').parse();
    if (text.find_first_of(".,") == std::string_view::npos)
        return withPoint;
    const auto withComma = NumberParser(text, ',').parse();
    if (withPoint && withComma)
        return std::nullopt;
    return withPoint ? withPoint : withComma;
}

/// As an accountant's format shows zero, perhaps with the currency.
std::optional<WrittenNumber> readDash(std::string_view text) {
    bool hasCurrency = consumeCurrency(text);
    text = trimmed(text);
    if (!consumeAny(text, dashes))
        return std::nullopt;
    text = trimmed(text);
    hasCurrency = hasCurrency || consumeCurrency(text);
    return text.empty() ? std::optional(WrittenNumber{.hasCurrency = hasCurrency}) : std::nullopt;
}

/// Most numbers are a few digits, with perhaps a minus before them and a decimal mark among them. Empty for the rest.
std::optional<WrittenNumber> readPlain(std::string_view text, NumberFormat::Mark mark) {
    constexpr std::size_t mostIn64Bits = 18;
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    if (text.empty() || text.size() > mostIn64Bits || !isDigit(text.front()))
        return std::nullopt;
    std::int64_t units = 0;
    std::size_t at = 0;
    const auto readDigits = [&] {
        for (; at < text.size() && isDigit(text[at]); ++at)
            units = units * 10 + (text[at] - '0');
    };
    readDigits();
    const std::size_t wholeDigits = at;
    const bool hasMark = at < text.size();
    if (hasMark &&
        (mark == NumberFormat::Mark::Unknown || text[at++] != (mark == NumberFormat::Mark::Point ? '.' : ',')))
        return std::nullopt;
    const std::size_t fraction = at;
    readDigits();
    if (at < text.size())
        return std::nullopt;
    return WrittenNumber{.value = {negative ? -units : units, static_cast<int>(at - fraction)},
                         .hasDecimalMark = hasMark,
                         .hasLeadingZero = wholeDigits > 1 && text.front() == '0'};
}

/// Guessing a type tries every date as a number, and every number with the wrong mark. Both show in what follows the
/// first digits: a hyphen or a slash with a digit behind it, or a thousands mark without three.
bool isSurelyNoNumber(std::string_view text, NumberFormat::Mark mark) {
    const auto end = std::ranges::find_if_not(text, isDigit);
    if (end == text.begin() || text.end() - end < 2 || !isDigit(end[1]))
        return false;
    const bool isThousandsMark =
        mark != NumberFormat::Mark::Unknown && *end == (mark == NumberFormat::Mark::Point ? ',' : '.');
    return *end == '-' || *end == '/' || (isThousandsMark && text.end() - end < 4);
}

} // namespace

std::optional<WrittenNumber> readNumber(std::string_view text, const NumberFormat& format) {
    auto number = readPlain(text, format.decimalMark);
    if (!number && !isSurelyNoNumber(text, format.decimalMark))
        number = std::ranges::any_of(text, isDigit) ? readWithMark(trimmed(text), format.decimalMark)
                                                    : readDash(trimmed(text));
    if (number && !number->hasDecimalMark)
        number->value.scale += format.impliedDecimals;
    return number;
}

Currency currencyOf(std::string_view number) {
    if (std::ranges::none_of(number, [](char byte) { return byte == '$' || byte > '9' || isBeyondAscii(byte); }))
        return {};
    const char* spacesStart = number.data();
    bool isAfterDigits = false;
    for (std::string_view rest = number; !rest.empty();) {
        const char* start = rest.data();
        if (consumeCurrency(rest)) {
            if (isAfterDigits)
                return {.after = {spacesStart, rest.begin()}};
            consumeAny(rest, spaces);
            return {.before = {start, rest.begin()}};
        }
        if (!consumeAny(rest, spaces)) {
            isAfterDigits |= isDigit(rest.front());
            rest.remove_prefix(1);
            spacesStart = rest.data();
        }
    }
    return {};
}

std::string_view currencyName(std::string_view written) {
    while (consumeAny(written, spaces)) {
    }
    for (const std::string_view space : spaces)
        written.remove_suffix(written.ends_with(space) ? space.size() : 0);
    return written == "€" ? "EUR" : written;
}

} // namespace interfile
