#pragma once

#include "core/table/field.h"

namespace interfile {

/// Finds one field's type and format from its values, in constant memory.
///
/// A field is a number or a date only if every value is one, in one format. The formats that fit the most values are
/// kept for a text field too. The example is the most telling value: the first with a decimal mark, or with the finest
/// time of day.
class TypeGuess {
public:
    /// With `pointIsDecimalMark`, as in a comma-separated file, 1,234 is a whole number and not in doubt.
    explicit TypeGuess(bool pointIsDecimalMark) : pointIsDecimalMark_(pointIsDecimalMark) {}

    void see(std::string_view cell);
    /// Gives `field` the type, formats and sample that the values showed.
    void settle(Field& field) const;

private:
    struct NumberTally {
        std::int64_t fits = 0;
        int decimals = 0;
        bool hasThousandsMarks = false;
        bool hasCurrency = false;
        bool hasLeadingZero = false;

        bool see(std::string_view value, NumberFormat::Mark mark);
    };

    struct DateTally {
        DateFormat format;
        std::int64_t fits = 0;
    };

    void seeAsDate(std::string_view value);
    void addDatePatterns(std::string_view value);
    bool settleNumber(Field& field) const;
    bool settleDate(Field& field) const;
    FieldType prevailingType() const;

    bool pointIsDecimalMark_;
    std::int64_t values_ = 0;
    Field::Sample sample_;
    NumberTally withPoint_;
    NumberTally withComma_;
    std::vector<DateTally> dates_;
    int dateSearches_ = 0;
    std::uint32_t loneDigits_ = 0;
    int fineness_ = 0;
    QString finestDate_;
};

} // namespace interfile
