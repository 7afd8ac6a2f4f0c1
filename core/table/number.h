#pragma once

#include <optional>
#include <string_view>

namespace interfile {

__extension__ using Int128 = __int128;

inline constexpr int maxDigits = 38;

/// An exact number of at most 38 digits: `units` / 10^`scale`. The scale is that of its text, so 1.50 has scale 2.
struct Decimal {
    Int128 units = 0;
    int scale = 0;
};

struct NumberFormat {
    enum class Mark {
        Point,
        Comma,
        Unknown, ///< Reads only the values that leave no doubt: 12 and 1,5 but not 1,234.
    };

    Mark decimalMark = Mark::Unknown;
    /// Decimals that a value without a mark has all the same.
    int impliedDecimals = 0;

    bool operator==(const NumberFormat&) const = default;
};

/// A number with the way in which it was written.
struct WrittenNumber {
    Decimal value;
    bool hasDecimalMark = false;
    bool hasThousandsMarks = false;
    bool hasCurrency = false;
    /// A trailing sign, brackets, CR or DR.
    bool hasAccountingSign = false;
    /// As in 007, but not in 0 or 0.5.
    bool hasLeadingZero = false;
};

/// Reads digits with thousands marks, an exponent and a currency sign or code, signed by a minus on either side,
/// brackets, or CR and DR. A lone dash is zero. Empty if `text` is anything else, or blank.
std::optional<WrittenNumber> readNumber(std::string_view text, const NumberFormat& format);

/// A number's currency sign, with the spaces between it and the digits. At most one member has text.
struct Currency {
    std::string_view before;
    std::string_view after;
};

/// `number` is text that `readNumber` reads. The result lies in it.
Currency currencyOf(std::string_view number);
/// One spelling for a currency that has two. Of the signs, only the euro's stands for one currency alone.
std::string_view currencyName(std::string_view written);

} // namespace interfile
