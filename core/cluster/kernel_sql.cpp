#include "core/cluster/kernel_sql.h"

#include "core/base/wording.h"

namespace interfile::cluster {
namespace {

using StepType = expression::Type;

KernelSql plainSql(const QString& text) {
    return {{text}};
}

/// `pattern` with the step's inputs in place of its %1, %2 and %3.
KernelSql applied(const char* pattern, const KernelCall& in) {
    const std::size_t count = in.step.inputs.size();
    if (count == 1)
        return plainSql(sql(pattern, in.sqlOf(0)));
    return plainSql(count == 2 ? sql(pattern, in.sqlOf(0), in.sqlOf(1))
                               : sql(pattern, in.sqlOf(0), in.sqlOf(1), in.sqlOf(2)));
}

KernelSql comparisonOf(const KernelCall& in, StepType type) {
    const auto [less, equal, greater] = std::get<expression::Relation>(in.step.constant);
    const QString sign = QString(less ? "<" : "") + (greater ? ">" : "") + (equal ? "=" : "");
    const auto operand = [&](std::size_t input) {
        return type == StepType::Text ? nullIfBlank(in.sqlOf(input)) : in.sqlOf(input);
    };
    return plainSql(
        sql("coalesce(%1 %2 %3, %4)", operand(0), sign, operand(1), QString(less && greater ? "true" : "false")));
}

KernelSql padded(const KernelCall& in, const QString& function) {
    const auto* fill = std::get_if<std::string>(&in.program.steps[in.step.inputs[2]].constant);
    if (fill == nullptr || toQString(*fill).toUcs4().size() != 1)
        throw refusal(QObject::tr("Padding with anything but one character in quotes"));
    return plainSql(sql("IF(length(%1) <= %2 AND NOT %5, %3(%1, %2, %4), %1)", in.sqlOf(0),
                        QString::number(in.count(1)), function, in.sqlOf(2), isBlankText(in.sqlOf(0))));
}

KernelSql dateLiteral(const expression::Step& step) {
    const auto* date = std::get_if<DateTime>(&step.constant);
    if (date == nullptr)
        return {{"CAST(NULL AS date)", trino::Type::named("date")}};
    Bytes text;
    DateFormat().writeWithoutLoss(*date, text);
    const QString type = date->hasTime ? "timestamp" : "date";
    return {{type.toUpper() + ' ' + literal(toQString(viewOf(text))), trino::Type::named(type)}};
}

KernelSql reformattedDate(const Value& date, const DateFormat& format) {
    if (date.type.kind != trino::Type::Kind::Date || toQString(format.pattern()).count('Y') != 4)
        throw refusal(QObject::tr("Rewriting a date that may lose its time or its century"), {.field = date.field});
    return format.readsLike({}) ? textOfCell(date) : plainSql(dateAsText(date, format));
}

} // namespace

KernelSql textOfCell(const Value& cell) {
    return {{textOf(cell)}, cell};
}

int KernelCall::count(std::size_t input, int least, int most) const {
    const auto* number = std::get_if<Decimal>(&program.steps[step.inputs[input]].constant);
    if (const auto whole = number != nullptr ? wholeNumber(*number, least, most) : std::nullopt)
        return static_cast<int>(*whole);
    throw refusal(QObject::tr("A length, start or count of decimals other than a plain number from %1 to %2")
                      .arg(grouped(least), grouped(most)));
}

std::optional<KernelSql> translateLogic(const KernelCall& in) {
    const std::map<expression::Kernel, const char*> patterns{{kernels::both, "(%1 AND %2)"},
                                                             {kernels::either, "(%1 OR %2)"},
                                                             {kernels::opposite, "(NOT %1)"},
                                                             {kernels::writeTest, "IF(%1, 'TRUE', 'FALSE')"},
                                                             {kernels::choice(StepType::Text), "IF(%1, %2, %3)"},
                                                             {kernels::choice(StepType::Test), "IF(%1, %2, %3)"},
                                                             {kernels::isBlank(StepType::Number), "(%1 IS NULL)"},
                                                             {kernels::isBlank(StepType::Date), "(%1 IS NULL)"}};
    if (patterns.contains(in.step.kernel))
        return applied(patterns.at(in.step.kernel), in);
    if (in.step.kernel == kernels::isBlank(StepType::Text))
        return plainSql(isBlankText(in.sqlOf(0)));
    for (const StepType type : {StepType::Text, StepType::Number, StepType::Date}) {
        if (in.step.kernel == kernels::comparison(type))
            return comparisonOf(in, type);
    }
    return {};
}

std::optional<KernelSql> translateDate(const KernelCall& in) {
    const expression::Kernel kernel = in.step.kernel;
    if (kernel == kernels::literal(StepType::Date))
        return dateLiteral(in.step);
    if (kernel == kernels::parseDate)
        return KernelSql{dateIn(in.cellOf(0), std::get<DateFormat>(in.step.constant))};
    if (kernel == kernels::writeDate)
        return plainSql(dateAsText(in[0].value, std::get<DateFormat>(in.step.constant)));
    if (kernel == kernels::reformatDate)
        return reformattedDate(in[0].value, std::get<DateFormat>(in.step.constant));
    if (kernel != kernels::choice(StepType::Date))
        return {};
    const bool firstHasTime = in[1].value.type.kind == trino::Type::Kind::Timestamp;
    return KernelSql{{applied("IF(%1, %2, %3)", in).value.sql, in[firstHasTime ? 1 : 2].value.type}};
}

std::optional<KernelSql> translateText(const KernelCall& in) {
    const expression::Kernel kernel = in.step.kernel;
    const std::map<expression::Kernel, const char*> patterns{
        {kernels::join, "concat(%1, %2)"},
        {kernels::exclude, "translate(%1, %2, '')"},
        {kernels::include, "translate(%1, translate(%1, %2, ''), '')"},
        {kernels::replace, "IF(%2 = '', %1, replace(%1, %2, %3))"}};
    const std::map<expression::Kernel, const char*> ends{
        {kernels::trimBoth, "BOTH"}, {kernels::trimLeft, "LEADING"}, {kernels::trimRight, "TRAILING"}};
    if (patterns.contains(kernel))
        return applied(patterns.at(kernel), in);
    if (ends.contains(kernel))
        return plainSql(trimmedOf(in.sqlOf(0), asciiSpace.toString() + u'\u00a0', ends.at(kernel)));
    // A mark has failed the query by now, where it was read as a value.
    if (kernel == kernels::keepMarks)
        return in[1];
    if (kernel == kernels::literal(StepType::Text))
        return plainSql(literal(toQString(std::get<std::string>(in.step.constant))));
    if (kernel == kernels::upper || kernel == kernels::lower)
        return plainSql(
            inCase(inKnownScripts(in.sqlOf(0)), kernel == kernels::upper ? LetterCase::Upper : LetterCase::Lower));
    if (kernel == kernels::substring)
        return plainSql(
            sql("substr(%1, %2, %3)", in.sqlOf(0), QString::number(in.count(1, 1)), QString::number(in.count(2))));
    if (kernel == kernels::blanks)
        return plainSql(sql("rpad('', %1, ' ')", QString::number(in.count(0))));
    if (kernel == kernels::padLeft || kernel == kernels::padRight)
        return padded(in, kernel == kernels::padLeft ? "lpad" : "rpad");
    return {};
}

} // namespace interfile::cluster
