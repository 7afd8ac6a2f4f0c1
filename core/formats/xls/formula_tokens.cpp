#include "core/formats/xls/formula_tokens.h"

#include "core/formats/xls/stream.h"

namespace interfile::xls {
namespace {

enum Token : std::uint8_t {
    SharedToken = 0x01,
    Add = 0x03,
    Union = 0x10,
    UnaryPlus = 0x12,
    Parentheses = 0x15,
    Attribute = 0x19,
    Integer = 0x1e,
    Function = 0x21,
    VariadicFunction = 0x22,
    Reference = 0x24,
    Area = 0x25,
    AreaPreface = 0x26,
    FunctionPreface = 0x29,
    RelativeReference = 0x2c,
    RelativeArea = 0x2d,
};

class Decompiler {
public:
    Decompiler(std::string_view tokens, int version, FormulaPlace place)
        : rest_(tokens), isLastVersion_(version == 8), place_(place) {}

    QString text() {
        while (!rest_.empty()) {
            // An operand has one number for each way in which it may be used.
            const auto number = take<std::uint8_t>();
            if (!apply(number < 0x20 ? number : (number & 0x1f) | 0x20))
                return {};
        }
        return stack_.size() == 1 ? stack_.front() : QString();
    }

private:
    template <typename T>
    T take() {
        return littleEndianAt<T>(std::exchange(rest_, rest_.substr(std::min(sizeof(T), rest_.size()))), 0);
    }

    bool apply(int token) {
        switch (token) {
        case Add:
            return join(2, "+");
        case Union:
            return join(2, ",");
        case Attribute:
            return applyAttribute();
        case Integer:
            stack_ << QString::number(take<std::uint16_t>());
            return true;
        case Function:
            return call(2);
        case VariadicFunction:
            return call(take<std::uint8_t>());
        case Reference:
        case RelativeReference:
        case Area:
        case RelativeArea:
            pushCorners(token == Area || token == RelativeArea ? 2 : 1, token >= RelativeReference);
            return true;
        case AreaPreface:
            take<std::uint32_t>();
            [[fallthrough]];
        case FunctionPreface:
            take<std::uint16_t>();
            return true;
        default:
            return token == UnaryPlus || token == Parentheses;
        }
    }

    bool applyAttribute() {
        enum Kind { Volatile = 0x01, Sum = 0x10, Space = 0x40 };
        const auto kind = take<std::uint8_t>();
        take<std::uint16_t>();
        return kind == Sum ? join(1, {}, "SUM(%1)") : (kind & ~(Volatile | Space)) == 0;
    }

    bool call(qsizetype arguments) {
        static const std::map<std::uint16_t, QString> forms{{4, "SUM(%1)"}, {27, "ROUND(%1)"}, {344, "SUBTOTAL(%1)"}};
        const auto found = forms.find(take<std::uint16_t>());
        return found != forms.end() && join(arguments, ",", found->second);
    }

    bool join(qsizetype count, const QString& separator, const QString& form = "%1") {
        if (stack_.size() < count)
            return false;
        const QString joined = form.arg(stack_.last(count).join(separator));
        stack_.resize(stack_.size() - count);
        stack_ << joined;
        return true;
    }

    /// The rows of all come first, and then their columns.
    void pushCorners(std::size_t count, bool countsFromPlace) {
        const std::array rows{take<std::uint16_t>(), count > 1 ? take<std::uint16_t>() : std::uint16_t{}};
        QStringList corners;
        for (const std::uint16_t row : std::span(rows).first(count))
            corners << cornerOf(row, isLastVersion_ ? take<std::uint16_t>() : take<std::uint8_t>(), countsFromPlace);
        stack_ << corners.join(':');
    }

    /// A distance is added to the place, and wraps around the sheet.
    QString cornerOf(unsigned row, unsigned column, bool countsFromPlace) const {
        const unsigned flags = isLastVersion_ ? column : row;
        const bool isRowFixed = (flags & 0x8000) == 0;
        const bool isColumnFixed = (flags & 0x4000) == 0;
        row = (row + (countsFromPlace && !isRowFixed ? place_.row : 0U)) & (isLastVersion_ ? 0xffffU : 0x3fffU);
        column = (column + (countsFromPlace && !isColumnFixed ? place_.column : 0U)) & 0xffU;
        return columnName(column) + (isRowFixed ? "$" : "") + QString::number(row + 1);
    }

    std::string_view rest_;
    bool isLastVersion_;
    FormulaPlace place_;
    QStringList stack_;
};

} // namespace

std::optional<FormulaPlace> sharedFormulaOf(std::string_view tokens) {
    if (!tokens.starts_with(char{SharedToken}))
        return std::nullopt;
    return FormulaPlace{littleEndianAt<std::uint16_t>(tokens, 1), littleEndianAt<std::uint16_t>(tokens, 3)};
}

Formula formulaOf(std::string_view tokens, int version, FormulaPlace place) {
    constexpr std::size_t longestSum = 1024;
    return {tokens.size() > longestSum ? std::string() : Decompiler(tokens, version, place).text().toStdString()};
}

} // namespace interfile::xls
