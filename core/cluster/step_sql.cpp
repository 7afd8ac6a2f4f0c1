#include "core/cluster/step_sql.h"

#include "core/base/wording.h"
#include "core/expression/kernels.h"

namespace interfile::cluster {
namespace {

using StepType = expression::Type;
namespace k = expression::kernels;

StepSql stepOf(const QString& text) {
    return {{text}};
}

/// `pattern` with the step's inputs in place of its %1, %2 and %3.
StepSql applied(const char* pattern, const StepInputs& in) {
    const std::size_t count = in.step.inputs.size();
    if (count == 1)
        return stepOf(sql(pattern, in.sqlOf(0)));
    return stepOf(count == 2 ? sql(pattern, in.sqlOf(0), in.sqlOf(1))
                             : sql(pattern, in.sqlOf(0), in.sqlOf(1), in.sqlOf(2)));
}

StepSql comparisonStep(const StepInputs& in, StepType type) {
    const auto [less, equal, greater] = std::get<expression::Relation>(in.step.constant);
    const QString sign = QString(less ? "<" : "") + (greater ? ">" : "") + (equal ? "=" : "");
    const auto operand = [&](std::size_t input) {
        return type == StepType::Text ? nullIfBlank(in.sqlOf(input)) : in.sqlOf(input);
    };
    return stepOf(
        sql("coalesce(%1 %2 %3, %4)", operand(0), sign, operand(1), QString(less && greater ? "true" : "false")));
}

StepSql padded(const StepInputs& in, const QString& function) {
    const auto* fill = std::get_if<std::string>(&in.program.steps[in.step.inputs[2]].constant);
    if (fill == nullptr || toQString(*fill).toUcs4().size() != 1)
        throw refusal(QObject::tr("Padding with anything but one character in quotes"));
    return stepOf(sql("IF(length(%1) <= %2 AND NOT %5, %3(%1, %2, %4), %1)", in.sqlOf(0), QString::number(in.count(1)),
                      function, in.sqlOf(2), isBlankText(in.sqlOf(0))));
}

StepSql dateLiteral(const expression::Step& step) {
    const auto* date = std::get_if<DateTime>(&step.constant);
    if (date == nullptr)
        return {{"CAST(NULL AS date)", trino::Type::named("date")}};
    Bytes text;
    DateFormat().writeWithoutLoss(*date, text);
    const QString type = date->hasTime ? "timestamp" : "date";
    return {{type.toUpper() + ' ' + literal(toQString(viewOf(text))), trino::Type::named(type)}};
}

StepSql reformattedDate(const Value& date, const DateFormat& format) {
    if (date.type.kind != trino::Type::Kind::Date || toQString(format.pattern()).count('Y') != 4)
        throw refusal(QObject::tr("Rewriting a date that may lose its time or its century"), {.field = date.field});
    return format.readsLike({}) ? textOfCell(date) : stepOf(dateAsText(date, format));
}

} // namespace

StepSql textOfCell(const Value& cell) {
    return {{textOf(cell)}, cell};
}

int StepInputs::count(std::size_t input, int least, int most) const {
    const auto* number = std::get_if<Decimal>(&program.steps[step.inputs[input]].constant);
    if (const auto whole = number != nullptr ? wholeNumber(*number, least, most) : std::nullopt)
        return static_cast<int>(*whole);
    throw refusal(QObject::tr("A length, start or count of decimals other than a plain number from %1 to %2")
                      .arg(grouped(least), grouped(most)));
}

std::optional<StepSql> logicStep(const StepInputs& in) {
    const std::map<expression::Kernel, const char*> patterns{{k::both, "(%1 AND %2)"},
                                                             {k::either, "(%1 OR %2)"},
                                                             {k::opposite, "(NOT %1)"},
                                                             {k::writeTest, "IF(%1, 'TRUE', 'FALSE')"},
                                                             {k::choice(StepType::Text), "IF(%1, %2, %3)"},
                                                             {k::choice(StepType::Test), "IF(%1, %2, %3)"},
                                                             {k::isBlank(StepType::Number), "(%1 IS NULL)"},
                                                             {k::isBlank(StepType::Date), "(%1 IS NULL)"}};
    if (patterns.contains(in.step.kernel))
        return applied(patterns.at(in.step.kernel), in);
    if (in.step.kernel == k::isBlank(StepType::Text))
        return stepOf(isBlankText(in.sqlOf(0)));
    for (const StepType type : {StepType::Text, StepType::Number, StepType::Date}) {
        if (in.step.kernel == k::comparison(type))
            return comparisonStep(in, type);
    }
    return {};
}

std::optional<StepSql> dateStep(const StepInputs& in) {
    const expression::Kernel kernel = in.step.kernel;
    if (kernel == k::literal(StepType::Date))
        return dateLiteral(in.step);
    if (kernel == k::parseDate)
        return StepSql{dateIn(in.cellOf(0), std::get<DateFormat>(in.step.constant))};
    if (kernel == k::writeDate)
        return stepOf(dateAsText(in[0].value, std::get<DateFormat>(in.step.constant)));
    if (kernel == k::reformatDate)
        return reformattedDate(in[0].value, std::get<DateFormat>(in.step.constant));
    if (kernel != k::choice(StepType::Date))
        return {};
    const bool firstHasTime = in[1].value.type.kind == trino::Type::Kind::Timestamp;
    return StepSql{{applied("IF(%1, %2, %3)", in).value.sql, in[firstHasTime ? 1 : 2].value.type}};
}

std::optional<StepSql> textStep(const StepInputs& in) {
    const expression::Kernel kernel = in.step.kernel;
    const std::map<expression::Kernel, const char*> patterns{{k::join, "concat(%1, %2)"},
                                                             {k::exclude, "translate(%1, %2, '')"},
                                                             {k::include, "translate(%1, translate(%1, %2, ''), '')"},
                                                             {k::replace, "IF(%2 = '', %1, replace(%1, %2, %3))"}};
    const std::map<expression::Kernel, const char*> ends{
        {k::trimBoth, "BOTH"}, {k::trimLeft, "LEADING"}, {k::trimRight, "TRAILING"}};
    if (patterns.contains(kernel))
        return applied(patterns.at(kernel), in);
    if (ends.contains(kernel))
        return stepOf(trimmedOf(in.sqlOf(0), asciiSpace.toString() + u'\u00a0', ends.at(kernel)));
    // A mark has failed the query by now, where it was read as a value.
    if (kernel == k::keepMarks)
        return in[1];
    if (kernel == k::literal(StepType::Text))
        return stepOf(literal(toQString(std::get<std::string>(in.step.constant))));
    if (kernel == k::upper || kernel == k::lower)
        return stepOf(inCase(inKnownScripts(in.sqlOf(0)), kernel == k::upper ? LetterCase::Upper : LetterCase::Lower));
    if (kernel == k::substring)
        return stepOf(
            sql("substr(%1, %2, %3)", in.sqlOf(0), QString::number(in.count(1, 1)), QString::number(in.count(2))));
    if (kernel == k::blanks)
        return stepOf(sql("rpad('', %1, ' ')", QString::number(in.count(0))));
    if (kernel == k::padLeft || kernel == k::padRight)
        return padded(in, kernel == k::padLeft ? "lpad" : "rpad");
    return {};
}

} // namespace interfile::cluster
