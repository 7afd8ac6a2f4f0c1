#include "core/table/type_guess.h"

#include "core/base/wording.h"
#include "core/table/date_patterns.h"
#include "core/table/row_text.h"

namespace interfile {
namespace {

/// Looking for a value's date patterns is slow, and a field that has needed this many looks is no date field.
constexpr int mostDateSearches = 24;
constexpr std::size_t longestExample = 200;

/// One bit for each run of digits in `value` that has just one: a day, month or hour without its zero.
std::uint32_t loneDigitsOf(std::string_view value) {
    std::uint32_t loneDigits = 0;
    std::uint32_t run = 1;
    for (std::size_t at = 0; at < value.size(); ++at) {
        if (!isDigit(value[at]) || (at + 1 < value.size() && isDigit(value[at + 1])))
            continue;
        loneDigits |= at == 0 || !isDigit(value[at - 1]) ? run : 0;
        run <<= 1;
    }
    return loneDigits;
}

/// From 0 for midnight to 3 for a fraction of a second.
int finenessOf(const DateTime& date) {
    if (date.nanosecond > 0 || date.second > 0)
        return date.nanosecond > 0 ? 3 : 2;
    return date.minute > 0 || date.hour > 0 ? 1 : 0;
}

/// `format` with one letter wherever `pattern`, which reads like it, has one. A date without the zero on its day is
/// taken to have none on its month either, and the other way round.
DateFormat withoutZerosOf(const DateFormat& format, const std::string& pattern) {
    if (format.readsLike({}))
        return format;
    QString spelled = toQString(format.pattern());
    const QString seen = toQString(pattern);
    if (!seen.contains("DD") || !seen.contains("MM")) {
        spelled.replace("DD", "D");
        if (!spelled.contains("MMM"))
            spelled.replace("MM", "M");
    }
    if (!seen.contains("hh"))
        spelled.replace("hh", "h");
    return DateFormat(spelled.toStdString());
}

} // namespace

bool TypeGuess::NumberTally::see(std::string_view value, NumberFormat::Mark mark) {
    const auto number = readNumber(value, {mark});
    if (!number)
        return false;
    ++fits;
    decimals = std::max(decimals, number->value.scale);
    hasThousandsMarks |= number->hasThousandsMarks;
    hasCurrency |= number->hasCurrency;
    hasLeadingZero |= number->hasLeadingZero;
    return true;
}

void TypeGuess::see(std::string_view cell) {
    sample_.length = std::max(sample_.length, static_cast<int>(characterCount(cell)));
    const std::string_view value = trimmed(cell);
    if (value.empty())
        return;
    if (values_++ == 0) {
        sample_.hasValues = true;
        sample_.example = toQString(cell.substr(0, longestExample));
    }
    const bool fitsPoint = withPoint_.see(value, NumberFormat::Mark::Point);
    const bool fitsComma = withComma_.see(value, NumberFormat::Mark::Comma);
    if ((fitsPoint || fitsComma) && sample_.isWhole && value.find_first_of(".,") != std::string_view::npos) {
        sample_.isWhole = false;
        sample_.example = toQString(cell.substr(0, longestExample));
    }
    seeAsDate(value);
}

void TypeGuess::seeAsDate(std::string_view value) {
    const auto fits = [value](const DateTally& tally) { return tally.format.read(value).has_value(); };
    if (dateSearches_ < mostDateSearches &&
        (!std::ranges::any_of(dates_, fits) || (loneDigitsOf(value) & ~loneDigits_) != 0))
        addDatePatterns(value);
    for (DateTally& tally : dates_) {
        const auto date = tally.format.read(value);
        tally.fits += date ? 1 : 0;
        if (date && finenessOf(*date) > fineness_) {
            fineness_ = finenessOf(*date);
            finestDate_ = toQString(value);
        }
    }
}

void TypeGuess::addDatePatterns(std::string_view value) {
    ++dateSearches_;
    loneDigits_ |= loneDigitsOf(value);
    for (const std::string& pattern : datePatternsFor(value)) {
        const DateFormat format(pattern);
        const auto known =
            std::ranges::find_if(dates_, [&](const DateTally& one) { return one.format.readsLike(format); });
        if (known == dates_.end())
            dates_.push_back({withoutZerosOf(format, pattern)});
        else
            known->format = withoutZerosOf(known->format, pattern);
    }
}

bool TypeGuess::settleNumber(Field& field) const {
    using enum NumberFormat::Mark;
    const bool isComma = withComma_.fits > withPoint_.fits;
    const bool isPoint = withPoint_.fits > withComma_.fits || (!isComma && pointIsDecimalMark_);
    const NumberTally& tally = isComma ? withComma_ : withPoint_;
    if (isComma || isPoint)
        field.format.number.decimalMark = isComma ? Comma : Point;
    field.sample.decimals = tally.decimals;
    field.sample.hasThousandsMarks = tally.hasThousandsMarks;
    field.sample.hasCurrency = tally.hasCurrency;
    return tally.fits == values_ && !tally.hasLeadingZero;
}

bool TypeGuess::settleDate(Field& field) const {
    const auto best = std::ranges::max_element(dates_, {}, &DateTally::fits);
    if (best == dates_.end() || best->fits == 0)
        return false;
    field.format.date = best->format;
    // Patterns are added in pairs, so the one with day and month exchanged comes next.
    if (const auto next = best + 1; next != dates_.end() && next->fits == best->fits &&
                                    best->format.pattern().starts_with('D') && next->format.pattern().starts_with('M'))
        field.rivalDate = next->format;
    return best->fits == values_;
}

FieldType TypeGuess::prevailingType() const {
    const auto prevails = [this](std::int64_t fits) { return fits > 0 && 2 * fits >= values_; };
    if (std::ranges::any_of(dates_, prevails, &DateTally::fits) && !prevails(withPoint_.fits))
        return FieldType::Date;
    const NumberTally& numbers = withComma_.fits > withPoint_.fits ? withComma_ : withPoint_;
    return prevails(numbers.fits) && !numbers.hasLeadingZero ? FieldType::Number : FieldType::Text;
}

void TypeGuess::settle(Field& field) const {
    field.sample = sample_;
    field.sample.prevailingType = prevailingType();
    const bool isNumber = settleNumber(field);
    const bool isDate = settleDate(field);
    if (values_ > 0 && (isNumber || isDate))
        field.format.type = isNumber ? FieldType::Number : FieldType::Date;
    if (field.format.type == FieldType::Date && fineness_ > 0)
        field.sample.example = finestDate_;
}

} // namespace interfile
