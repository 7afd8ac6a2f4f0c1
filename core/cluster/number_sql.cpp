// A number on the cluster is a decimal whose type has the scale that Interfile's arithmetic gives it, so that both
// write it alike. Where that scale differs from row to row, the number may be compared and rounded, but not written.

#include "core/base/wording.h"
#include "core/cluster/kernel_sql.h"

namespace interfile::cluster {
namespace {

/// To fit a result into 38 digits, some versions of Trino round it to as few decimals as this.
constexpr int decimalsAlwaysKept = 6;

int wholeDigitsOf(const Value& number) {
    return number.type.length - number.type.scale;
}

QString decimalsOf(const Value& number) {
    return number.decimals.isEmpty() ? QString::number(number.type.scale) : number.decimals;
}

/// Whole numbers would overflow at their own width.
QString asDecimal(const Value& number) {
    return number.type.name.startsWith("decimal")
               ? number.sql
               : sql("CAST(%1 AS %2)", number.sql, trino::Type::decimal(number.type.length, 0).name);
}

trino::Type typeWith(int wholeDigits, int scale) {
    if (wholeDigits + scale > maxDigits && scale > decimalsAlwaysKept)
        throw refusal(QObject::tr("Arithmetic that could need more than 38 digits"));
    return trino::Type::decimal(std::min(wholeDigits + scale, maxDigits), scale);
}

Value numberLiteral(const expression::Step& step) {
    const auto* number = std::get_if<Decimal>(&step.constant);
    if (number == nullptr)
        return {"CAST(NULL AS decimal(1,0))", typeWith(1, 0)};
    const QString text = toQString(plainText(*number));
    if (number->scale < 0 || text.size() > maxDigits)
        throw refusal(QObject::tr("A number with such an exponent or so many digits"));
    return {"DECIMAL " + literal(text), typeWith(static_cast<int>(text.section('.', 0, 0).size()), number->scale)};
}

Value arithmetic(const Value& left, const QString& sign, const Value& right) {
    const bool multiplies = sign == "*";
    Value result{sql("(%1 %2 %3)", asDecimal(left), sign, asDecimal(right)),
                 multiplies ? typeWith(wholeDigitsOf(left) + wholeDigitsOf(right), left.type.scale + right.type.scale)
                            : typeWith(std::max(wholeDigitsOf(left), wholeDigitsOf(right)) + 1,
                                       std::max(left.type.scale, right.type.scale))};
    if (!left.decimals.isEmpty() || !right.decimals.isEmpty())
        result.decimals = sql(multiplies ? "(%1 + %2)" : "greatest(%1, %2)", decimalsOf(left), decimalsOf(right));
    return result;
}

/// A sum or a difference, in which just one of the two may be blank.
Value sumOf(const Value& left, const QString& sign, const Value& right, expression::BlankRule rule) {
    Value result = arithmetic(left, sign, right);
    if (rule == expression::BlankRule::StaysBlank)
        return result;
    const QString hasNumber = sql("%1 IS NOT NULL OR %2 IS NOT NULL", left.sql, right.sql);
    if (rule == expression::BlankRule::Ask) {
        result.sql = sql("coalesce(%1, IF(%2, CAST(fail(%3) AS %4)))", result.sql, hasNumber, literal(blankInSumText()),
                         result.type.name);
        return result;
    }
    const auto orZero = [](const Value& number) {
        return sql("coalesce(%1, CAST(0 AS %2))", asDecimal(number),
                   trino::Type::decimal(number.type.length, number.type.scale).name);
    };
    const auto decimalsIfAny = [](const Value& number) {
        return sql("IF(%1 IS NULL, 0, %2)", number.sql, decimalsOf(number));
    };
    result.sql = sql("IF(%1, %2 %3 %4)", hasNumber, orZero(left), sign, orZero(right));
    if (!result.decimals.isEmpty() || left.type.scale != right.type.scale)
        result.decimals = sql("greatest(%1, %2)", decimalsIfAny(left), decimalsIfAny(right));
    return result;
}

/// The number with its text, if that can be had.
std::optional<Value> cellOfNumber(const KernelSql& number) {
    return number.value.decimals.isEmpty() ? number.value : number.cell;
}

KernelSql writtenNumber(const KernelSql& number) {
    if (const auto cell = cellOfNumber(number))
        return textOfCell(*cell);
    throw refusal(QObject::tr("Writing a number whose decimals differ from row to row, without ROUND or VALUE,"));
}

KernelSql chosenNumber(const KernelCall& in) {
    const Value& first = in[1].value;
    const Value& second = in[2].value;
    const auto choice = [&](const QString& one, const QString& other) {
        return sql("IF(%1, %2, %3)", in.sqlOf(0), one, other);
    };
    KernelSql chosen{
        {choice(asDecimal(first), asDecimal(second)), typeWith(std::max(wholeDigitsOf(first), wholeDigitsOf(second)),
                                                               std::max(first.type.scale, second.type.scale))}};
    if (first.decimals.isEmpty() && decimalsOf(first) == decimalsOf(second))
        return chosen;
    chosen.value.decimals = choice(decimalsOf(first), decimalsOf(second));
    if (const auto one = cellOfNumber(in[1]), other = cellOfNumber(in[2]); one && other)
        chosen.cell = {sql("nullif(%1, '')", choice(textOf(*one), textOf(*other)))};
    return chosen;
}

KernelSql alignedNumber(const KernelCall& in) {
    const QString text = writtenNumber(in[0]).value.sql;
    return {{sql("CASE WHEN %1 = '' THEN '' WHEN length(%1) <= %2 THEN lpad(%1, %2, ' ') ELSE %3 END", text,
                 QString::number(in.count(1)), failing(QObject::tr("The number {} is too long for STRING."), text))}};
}

} // namespace

QString blankInSumText() {
    return QObject::tr("In some row, a blank stands beside a number in a sum or a difference. Does it count as zero?");
}

std::optional<KernelSql> translateNumber(const KernelCall& in) {
    const expression::Kernel kernel = in.step.kernel;
    if (kernel == kernels::add || kernel == kernels::subtract)
        return KernelSql{sumOf(in[0].value, kernel == kernels::add ? "+" : "-", in[1].value, in.program.blanks)};
    if (kernel == kernels::multiply)
        return KernelSql{arithmetic(in[0].value, "*", in[1].value)};
    if (kernel == kernels::literal(expression::Type::Number))
        return KernelSql{numberLiteral(in.step)};
    if (kernel == kernels::parseNumber)
        return KernelSql{numberIn(in.cellOf(0), std::get<NumberFormat>(in.step.constant))};
    if (kernel == kernels::length)
        return KernelSql{{sql("length(%1)", in.sqlOf(0)), trino::Type::named("bigint")}};
    if (kernel == kernels::negate || kernel == kernels::absolute) {
        const Value& number = in[0].value;
        return KernelSql{{sql(kernel == kernels::negate ? "(- %1)" : "abs(%1)", asDecimal(number)),
                          typeWith(wholeDigitsOf(number), number.type.scale),
                          {},
                          number.decimals}};
    }
    if (kernel == kernels::round) {
        const int scale = in.count(1, 0, maxDigits - 1);
        const auto type = trino::Type::decimal(std::min(wholeDigitsOf(in[0].value) + 1 + scale, maxDigits), scale);
        return KernelSql{{sql("CAST(%1 AS %2)", in.sqlOf(0), type.name), type}};
    }
    if (kernel == kernels::choice(expression::Type::Number))
        return chosenNumber(in);
    if (kernel == kernels::alignedNumber)
        return alignedNumber(in);
    return kernel == kernels::writeNumber ? std::optional(writtenNumber(in[0])) : std::nullopt;
}

} // namespace interfile::cluster
