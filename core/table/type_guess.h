#pragma once

#include "core/table/field.h"
#include "core/table/row_text.h"

#include <limits>

namespace interfile {

/// Finds one field's type and format from its values, in constant memory.
///
/// A field is a number or a date if its values are, in one format, but for marks such as N/A and a few strays. The
/// formats that fit the most values are kept for a text field too. The example is the most telling value: the first
/// with a decimal mark, or with the finest time of day.
class TypeGuess {
public:
    /// With `pointIsDecimalMark`, as in a comma-separated file, 1,234 is a whole number and not in doubt.
    /// With `hasStoredNumbers`, as in a workbook, 1.125 may be a true number, which no text beside it can make 1125.
    explicit TypeGuess(bool pointIsDecimalMark, bool hasStoredNumbers = false)
        : pointIsDecimalMark_(pointIsDecimalMark), hasStoredNumbers_(hasStoredNumbers) {}

    void see(std::string_view cell);
    /// Gives `field` the type, formats and sample that the values showed.
    void settle(Field& field) const;
    /// Whether further values are still worth seeing.
    bool isOpen() const;

private:
    struct NumberTally {
        std::int64_t fits = 0;
        int decimals = 0;
        bool hasThousandsMarks = false;
        bool hasCurrency = false;
        std::int64_t withLeadingZero = 0;

        bool see(std::string_view value, NumberFormat::Mark mark);
    };

    struct DateTally {
        DateFormat format;
        std::int64_t fits = 0;
        std::uint64_t earliest = std::numeric_limits<std::uint64_t>::max();
        std::uint64_t latest = 0;
        /// Whether a two-digit year is from 40 to 69, where both centuries are likely.
        bool hasDoubtfulYear = false;

        void see(const DateTime& date);
        std::uint64_t span() const { return latest - earliest; }
    };

    bool seeAsDate(std::string_view value);
    void addDatePatterns(std::string_view value);
    bool isTypeOfField(std::int64_t fits, bool allowsStrays) const;
    std::vector<const DateTally*> likeliestDates() const;
    bool settleNumber(Field& field) const;
    bool settleDate(Field& field) const;
    FieldType likelyType() const;

    bool pointIsDecimalMark_;
    bool hasStoredNumbers_;
    bool insistsOnPoint_ = false;
    /// Without the marks.
    std::int64_t values_ = 0;
    /// Those without a digit.
    std::int64_t words_ = 0;
    /// Those that fit no format.
    std::int64_t misfits_ = 0;
    QString firstMark_;
    QString typicalValue_;
    Field::Sample sample_;
    NumberTally withPoint_;
    NumberTally withComma_;
    std::vector<DateTally> dates_;
    int dateSearches_ = 0;
    std::uint32_t loneDigits_ = 0;
    int fineness_ = 0;
    QString finestDate_;
};

/// Whether the cell stands for a value that is missing, as `N/A`, `#DIV/0!` or a dash does. It is still text.
bool isMissingValueMark(std::string_view cell);

/// Whether an open field must be guessed again, now that it has shown `cell`.
inline bool mayChangeType(const Field& field, std::string_view cell) {
    if (field.format.type != FieldType::Number || !field.sample.isWhole)
        return !isBlank(cell) && !isMissingValueMark(cell);
    cell.remove_prefix(cell.starts_with('-') ? 1 : 0);
    return (!std::ranges::all_of(cell, isDigit) || (cell.size() > 1 && cell.front() == '0')) &&
           !isMissingValueMark(cell);
}

} // namespace interfile
