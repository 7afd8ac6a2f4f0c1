#pragma once

#include <QDate>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace interfile {

/// Dates are numbers of days, from the year that the workbook names.
enum class DateSystem { From1900, From1904 };

/// The day from which a system counts. That of 1900 holds from March 1900, as spreadsheets take 1900 for a leap year.
QDate epochOf(DateSystem system);

/// As much of a number format as decides what a number stands for.
struct CellFormat {
    enum class Kind : std::uint8_t { Number, Date, Time, Duration };

    Kind kind = Kind::Number;
    /// The fewest digits of a whole number.
    std::uint8_t digits = 0;
    /// The decimals that it always shows, of a number or of the seconds. Empty if that depends on the number.
    std::optional<std::uint8_t> places;

    /// One of those that a workbook may use without listing it.
    static CellFormat builtIn(std::uint32_t id);

    bool operator==(const CellFormat&) const = default;
};

/// A style's number format, whose sections may show one number as a date and another as an amount.
class FormatCode {
public:
    FormatCode() = default;
    explicit FormatCode(CellFormat format) : otherwise_(format) {}
    /// From a code such as `dd/mm/yyyy`, `00000` or `[=0]"";dd/mm/yyyy`.
    explicit FormatCode(std::string_view code);
    /// From a code, or a name such as `Short Date` that Excel's XML and web pages have in its place.
    static FormatCode named(std::string_view name);

    CellFormat of(double value) const;
    /// For the numbers that no condition picks out.
    CellFormat otherwise() const { return otherwise_; }

private:
    struct Section {
        /// Holds `<`, `=` and `>` for the numbers on that side of `limit` which the section shows.
        QString relations;
        double limit = 0;
        CellFormat format;
    };

    std::vector<Section> conditional_;
    CellFormat otherwise_;
};

} // namespace interfile
