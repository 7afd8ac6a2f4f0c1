#pragma once

#include "core/base/buffer.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace interfile {

inline constexpr int secondsInDay = 86'400;

/// A day of the Gregorian calendar and a time on it, in no time zone.
struct DateTime {
    int year = 1;
    int month = 1;
    int day = 1;
    int hour = 0;
    int minute = 0;
    int second = 0;
    int nanosecond = 0;
    bool hasTime = false;

    /// Later moments have greater numbers. Nanoseconds are left out.
    std::uint64_t ordinal() const;
    /// Since the start of the year 0, so that two can be subtracted.
    std::int64_t seconds() const;
};

/// A pattern of `YYYY YY MM M MMM DD D hh h mm ss AM`, in which any other character stands for itself. `YY` is
/// 1950 to 2049, unless the pattern ends as `DD.MM.YY from 1930` does.
///
/// Reading is lenient where that cannot mislead: a day, month or hour may lack its zero unless it touches other digits,
/// `MMM` takes the full English name too, and every ISO pattern reads every ISO date, with or without a time.
class DateFormat {
public:
    DateFormat() : DateFormat("YYYY-MM-DD") {}
    explicit DateFormat(std::string pattern);

    const std::string& pattern() const { return pattern_; }
    /// Whether the pattern gives a year, a month and a day, and nothing twice.
    bool isComplete() const;
    bool hasShortYear() const { return has(Part::ShortYear); }
    int firstShortYear() const { return firstShortYear_; }
    /// The same pattern, with `YY` counting from `year`.
    DateFormat from(int year) const;
    /// Whether both read the same values in the same way, the century aside.
    bool readsLike(const DateFormat& other) const;

    /// Empty if `text` does not fit the pattern or is no real date.
    std::optional<DateTime> read(std::string_view text) const;
    /// Appends the parts of `date` that the pattern names.
    void write(const DateTime& date, Bytes& out) const;
    /// Appends text that reads as `date` again. False if there is none: the pattern lacks part of the time, or the
    /// century. An ISO pattern writes a time if and only if `date` has one.
    bool writeWithoutLoss(const DateTime& date, Bytes& out) const;

    bool operator==(const DateFormat& other) const { return pattern_ == other.pattern_; }

private:
    enum class Part { Literal, Year, ShortYear, Month, MonthName, Day, Hour, Minute, Second, Meridiem };

    struct Token {
        Part part;
        /// The fewest digits that are written, or the character of a literal.
        char detail;
        bool touchesDigits = false;
    };

    /// Where the parts lie in a pattern of just `YYYY`, `MM`, `DD` and two marks. Most dates are of this kind, and are
    /// read and written without a look at the tokens.
    struct Places {
        std::uint8_t year = 0;
        std::uint8_t month = 0;
        std::uint8_t day = 0;
        std::array<std::uint8_t, 2> marks{};
    };

    void findTouchingDigits();
    void findPlaces();
    bool has(Part part) const { return (parts_ >> static_cast<unsigned>(part) & 1U) != 0; }
    bool readAtPlaces(std::string_view text, DateTime& date) const;
    bool readInOrder(std::string_view text, DateTime& date) const;
    bool readToken(Token token, std::string_view& text, DateTime& date) const;
    void writeToken(Token token, const DateTime& date, Bytes& out) const;
    void writeIso(const DateTime& date, Bytes& out) const;

    std::string pattern_;
    std::vector<Token> tokens_;
    /// A bit for each kind of token.
    unsigned parts_ = 0;
    std::optional<Places> places_;
    bool isIso_;
    int firstShortYear_ = 1950;
};

} // namespace interfile
