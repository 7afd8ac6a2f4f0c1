#include "core/table/date.h"

#include "core/base/characters.h"
#include "core/table/date_spelling.h"

#include <algorithm>
#include <chrono>

namespace interfile {
namespace {

constexpr std::array<std::string_view, 5> isoPatterns{"YYYY-MM-DD", "YYYY-MM-DD hh:mm", "YYYY-MM-DD hh:mm:ss",
                                                      "YYYY-MM-DDThh:mm", "YYYY-MM-DDThh:mm:ss"};
constexpr std::string_view centuryWord = " from ";

std::string_view withoutCentury(std::string_view pattern) {
    const std::size_t word = pattern.rfind(centuryWord);
    const std::string_view year = word == std::string_view::npos ? "" : pattern.substr(word + centuryWord.size());
    return year.size() == 4 && std::ranges::all_of(year, isDigit) ? pattern.substr(0, word) : pattern;
}

} // namespace

std::uint64_t DateTime::ordinal() const {
    const std::int64_t days = (year * 12 + month) * 31 + day;
    return static_cast<std::uint64_t>(((days * 24 + hour) * 60 + minute) * 60 + second);
}

std::int64_t DateTime::seconds() const {
    using namespace std::chrono;
    const sys_days date = std::chrono::year(year) / month / day;
    const std::int64_t days = (date - sys_days(std::chrono::year(0) / January / 1)).count();
    return ((days * 24 + hour) * 60 + minute) * 60 + second;
}

DateFormat::DateFormat(std::string pattern)
    : pattern_(std::move(pattern)), isIso_(std::ranges::count(isoPatterns, pattern_) > 0) {
    static constexpr std::array<std::pair<std::string_view, Part>, 12> spellings{{
        {"YYYY", Part::Year},
        {"YY", Part::ShortYear},
        {"MMM", Part::MonthName},
        {"MM", Part::Month},
        {"M", Part::Month},
        {"DD", Part::Day},
        {"D", Part::Day},
        {"hh", Part::Hour},
        {"h", Part::Hour},
        {"mm", Part::Minute},
        {"ss", Part::Second},
        {"AM", Part::Meridiem},
    }};
    std::string_view rest = withoutCentury(pattern_);
    if (rest.size() < pattern_.size())
        firstShortYear_ = std::stoi(pattern_.substr(rest.size() + centuryWord.size()));
    while (!rest.empty()) {
        const auto* found =
            std::ranges::find_if(spellings, [&](const auto& one) { return rest.starts_with(one.first); });
        const bool isLiteral = found == spellings.end();
        tokens_.push_back(isLiteral ? Token{Part::Literal, rest.front()}
                                    : Token{found->second, static_cast<char>(found->first.size())});
        rest.remove_prefix(isLiteral ? 1 : found->first.size());
        parts_ |= 1U << static_cast<unsigned>(tokens_.back().part);
    }
    findTouchingDigits();
    findPlaces();
}

void DateFormat::findTouchingDigits() {
    const auto isNumeric = [](Token token) {
        return token.part != Part::Literal && token.part != Part::MonthName && token.part != Part::Meridiem;
    };
    for (std::size_t at = 1; at < tokens_.size(); ++at) {
        if (isNumeric(tokens_[at - 1]) && isNumeric(tokens_[at]))
            tokens_[at - 1].touchesDigits = tokens_[at].touchesDigits = true;
    }
}

void DateFormat::findPlaces() {
    if (pattern_.size() != plainDateSize || tokens_.size() != 5 || !isComplete() ||
        std::ranges::count(tokens_, Part::Literal, &Token::part) != 2 || has(Part::MonthName))
        return;
    const auto placeOf = [this](const char* part) { return static_cast<std::uint8_t>(pattern_.find(part)); };
    places_ = Places{placeOf("YYYY"), placeOf("MM"), placeOf("DD")};
    std::uint8_t place = 0;
    std::size_t marks = 0;
    for (const Token token : tokens_) {
        if (token.part == Part::Literal)
            places_->marks.at(marks++) = place;
        place = static_cast<std::uint8_t>(place + (token.part == Part::Literal ? 1 : token.detail));
    }
}

bool DateFormat::isComplete() const {
    const auto count = [this](Part part) { return std::ranges::count(tokens_, part, &Token::part); };
    return count(Part::Year) + count(Part::ShortYear) == 1 && count(Part::Month) + count(Part::MonthName) == 1 &&
           count(Part::Day) == 1 && count(Part::Hour) <= 1 && count(Part::Minute) <= count(Part::Hour) &&
           count(Part::Second) <= count(Part::Minute) && count(Part::Meridiem) <= count(Part::Hour);
}

DateFormat DateFormat::from(int year) const {
    return DateFormat(std::string(withoutCentury(pattern_)).append(centuryWord).append(std::to_string(year)));
}

bool DateFormat::readsLike(const DateFormat& other) const {
    return (isIso_ && other.isIso_) || std::ranges::equal(tokens_, other.tokens_, [](Token left, Token right) {
               return left.part == right.part && (left.part != Part::Literal || left.detail == right.detail);
           });
}

} // namespace interfile
