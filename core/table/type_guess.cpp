#include "core/table/type_guess.h"

#include "core/base/characters.h"
#include "core/base/wording.h"
#include "core/table/date_patterns.h"
#include "core/table/row_text.h"

#include <unordered_set>

namespace interfile {
namespace {

/// Looking for a value's date patterns is slow, and a field that has needed this many looks is no date field.
constexpr int mostDateSearches = 24;
constexpr std::size_t longestExample = 200;
constexpr std::int64_t mostMisfits = 200;
constexpr std::int64_t fewestToJudgeBy = 50;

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
    withLeadingZero += number->hasLeadingZero ? 1 : 0;
    return true;
}

void TypeGuess::DateTally::see(const DateTime& date) {
    ++fits;
    earliest = std::min(earliest, date.ordinal());
    latest = std::max(latest, date.ordinal());
    hasDoubtfulYear |= format.hasShortYear() && date.year % 100 >= 40 && date.year % 100 < 70;
}

void TypeGuess::see(std::string_view cell) {
    if (std::cmp_greater(cell.size(), sample_.length))
        sample_.length = std::max(sample_.length, static_cast<int>(characterCount(cell)));
    const std::string_view value = trimmed(cell);
    // A field that is mostly text stays so, and its other values need no look.
    if (isBlank(value) || (misfits_ > mostMisfits && 2 * misfits_ > values_))
        return;
    const bool hasDigits = std::ranges::any_of(value, isDigit);
    if (isMissingValueMark(value)) {
        if (firstMark_.isEmpty())
            firstMark_ = toQString(value);
        sample_.hasNonNumbers = sample_.hasNonNumbers || !readNumber(value, {});
        return;
    }
    const bool isFirstFit = values_++ == misfits_;
    sample_.hasValues = true;
    const bool fitsPoint = hasDigits && withPoint_.see(value, NumberFormat::Mark::Point);
    const bool fitsComma = hasDigits && withComma_.see(value, NumberFormat::Mark::Comma);
    const bool showsMark =
        (fitsPoint || fitsComma) && sample_.isWhole && value.find_first_of(".,") != std::string_view::npos;
    insistsOnPoint_ |= hasStoredNumbers_ && fitsPoint && value.find('.') != std::string_view::npos;
    const bool fitsDate = hasDigits && seeAsDate(value);
    const bool fits = fitsPoint || fitsComma || fitsDate;
    words_ += hasDigits ? 0 : 1;
    misfits_ += fits ? 0 : 1;
    sample_.isWhole &= !showsMark;
    if (values_ == 1 || showsMark)
        sample_.example = toQString(cell.substr(0, longestExample));
    if ((isFirstFit && fits) || showsMark)
        typicalValue_ = toQString(cell.substr(0, longestExample));
}

bool TypeGuess::seeAsDate(std::string_view value) {
    constexpr std::size_t shortestDate = 6;
    if (value.size() < shortestDate)
        return false;
    const auto fits = [value](const DateTally& tally) { return tally.format.read(value).has_value(); };
    if (dateSearches_ < mostDateSearches &&
        (!std::ranges::any_of(dates_, fits) || (loneDigitsOf(value) & ~loneDigits_) != 0))
        addDatePatterns(value);
    bool isDate = false;
    for (DateTally& tally : dates_) {
        const auto date = tally.format.read(value);
        if (!date)
            continue;
        isDate = true;
        tally.see(*date);
        if (finenessOf(*date) > fineness_) {
            fineness_ = finenessOf(*date);
            finestDate_ = toQString(value);
        }
    }
    return isDate;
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

/// Some words may be marks that are not known as such. A stray is a value with digits that is mistyped, or impossible.
bool TypeGuess::isTypeOfField(std::int64_t fits, bool allowsStrays) const {
    const std::int64_t strays = values_ - words_ - fits;
    return fits > 0 && 2 * words_ <= fits && 9 * strays <= (allowsStrays ? fits : 0);
}

bool TypeGuess::settleNumber(Field& field) const {
    using enum NumberFormat::Mark;
    const bool isComma = withComma_.fits > withPoint_.fits && !insistsOnPoint_;
    const bool isPoint = withPoint_.fits > withComma_.fits || (!isComma && pointIsDecimalMark_);
    const NumberTally& tally = isComma ? withComma_ : withPoint_;
    if (isComma || isPoint)
        field.format.number.decimalMark = isComma ? Comma : Point;
    field.sample.decimals = tally.decimals;
    field.sample.hasThousandsMarks = tally.hasThousandsMarks;
    field.sample.hasCurrency = tally.hasCurrency;
    field.sample.hasNonNumbers |= tally.fits < values_;
    return isTypeOfField(tally.fits - tally.withLeadingZero, !sample_.isWhole);
}

/// Of those that fit the most values, in the order day first, month first, year first.
std::vector<const TypeGuess::DateTally*> TypeGuess::likeliestDates() const {
    const auto best = std::ranges::max_element(dates_, {}, &DateTally::fits);
    if (best == dates_.end() || best->fits == 0)
        return {};
    std::vector likeliest{&*best};
    const std::string& pattern = best->format.pattern();
    const bool hasPoints = pattern.find('.') != std::string::npos;
    const bool hasDashes = pattern.find('-') != std::string::npos;
    for (const DateTally& other : std::span(best + 1, dates_.end())) {
        const std::string& rival = other.format.pattern();
        if (other.fits < best->fits || !std::ranges::is_permutation(rival, pattern))
            continue;
        // Dashes are how the year is put first, so with them it need only be a likely reading.
        const bool isShort =
            other.span() <= std::max(best->span(), DateTime{.year = 3}.ordinal() - DateTime().ordinal());
        const bool isLikely =
            rival.starts_with('Y') ? 4 * other.span() < best->span() || (hasDashes && isShort) : !hasPoints;
        if (isLikely)
            likeliest.push_back(&other);
    }
    return likeliest;
}

bool TypeGuess::settleDate(Field& field) const {
    const std::vector<const DateTally*> likeliest = likeliestDates();
    if (likeliest.empty())
        return false;
    std::vector<DateFormat> formats;
    for (const DateTally* tally : likeliest) {
        if (tally->hasDoubtfulYear)
            formats.insert(formats.end(), {tally->format.from(1930), tally->format.from(1970)});
        else
            formats.push_back(tally->format);
    }
    field.format.date = formats.front();
    field.rivalDates.assign(formats.begin() + 1, formats.end());
    return isTypeOfField(likeliest.front()->fits, true);
}

FieldType TypeGuess::likelyType() const {
    const auto areMany = [this](std::int64_t fits) { return fits > 0 && 10 * fits >= values_; };
    if (std::ranges::any_of(dates_, areMany, &DateTally::fits) && !areMany(withPoint_.fits))
        return FieldType::Date;
    const NumberTally& numbers = withComma_.fits > withPoint_.fits ? withComma_ : withPoint_;
    return areMany(numbers.fits) && numbers.withLeadingZero == 0 ? FieldType::Number : FieldType::Text;
}

void TypeGuess::settle(Field& field) const {
    field.sample = sample_;
    field.sample.likelyType = likelyType();
    const bool isNumber = settleNumber(field);
    const bool isDate = settleDate(field);
    if (isNumber || isDate) {
        field.format.type = isNumber ? FieldType::Number : FieldType::Date;
        field.sample.example = field.format.type == FieldType::Date && fineness_ > 0 ? finestDate_ : typicalValue_;
    } else if (values_ == 0) {
        field.sample.example = firstMark_;
    }
    field.sample.isOpen = values_ < fewestToJudgeBy ||
                          (isNumber ? withPoint_.fits == withComma_.fits
                                    : isDate && (!field.rivalDates.empty() || field.format.date.hasShortYear()));
}

bool TypeGuess::isOpen() const {
    Field field;
    settle(field);
    return field.sample.isOpen;
}

bool isMissingValueMark(std::string_view cell) {
    static const std::unordered_set<std::string_view> marks{
        "-",       "--",      "---",   "\u2013", "\u2014", ".",       "..",      "...",  "?",
        "n/a",     "na",      "n.a.",  "n.a",    "n/d",    "n.d.",    "k.a.",    "null", "\\n",
        "nil",     "none",    "nan",   "tbd",    "tbc",    "unknown", "missing", "#n/a", "#nv",
        "#div/0!", "#value!", "#ref!", "#name?", "#num!",  "#null!",  "#wert!",  "$-",   "$ -"};
    constexpr std::size_t longestMark = 7;
    cell = trimmed(cell);
    if (cell.empty() || cell.size() > longestMark || isDigit(cell.front()))
        return false;
    std::string small(cell);
    std::ranges::transform(small, small.begin(), asSmallLetter);
    return marks.contains(small);
}

} // namespace interfile
