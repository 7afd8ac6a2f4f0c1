#include "core/cluster/expression_sql.h"

#include "core/base/wording.h"
#include "core/cluster/kernel_sql.h"
#include "core/expression/text_set.h"

namespace interfile::cluster {
namespace {

using expression::Kernel;

/// In characters. A step may name its input several times, so that the text of nested ones grows fast.
constexpr qsizetype longestExpression = 100'000;

Failure refusalOf(Kernel kernel) {
    const std::map<Kernel, QString> names{{kernels::divide, QObject::tr("Division")},
                                          {kernels::reformatNumber, QObject::tr("REFORMAT of a number")},
                                          {kernels::replaceInstance, QObject::tr("SUBSTITUTE of one instance")},
                                          {kernels::containsPart, "CONTAINS"},
                                          {kernels::proper, "PROPER"},
                                          {kernels::regexReplace, "REGEXREPLACE"},
                                          {kernels::serialDate, "EXCELDATE"},
                                          {kernels::zonedNumber, "ZONED"}};
    return refusal(names.contains(kernel) ? names.at(kernel) : QObject::tr("This expression"));
}

KernelSql oneOfAsSql(const KernelCall& in) {
    QStringList texts;
    for (const std::string& text : *std::get<std::shared_ptr<const expression::TextSet>>(in.step.constant))
        texts << literal(toQString(text));
    texts.sort();
    return {{sql("(coalesce(%1, '') IN (%2))", nullIfBlank(in.sqlOf(0)), texts.join(", "))}};
}

std::optional<KernelSql> translateSpreadsheet(const KernelCall& in) {
    const Kernel kernel = in.step.kernel;
    const std::map<Kernel, QString> dateParts{
        {kernels::yearOf, "year"}, {kernels::monthOf, "month"}, {kernels::dayOf, "day"}};
    const auto count = [&](std::size_t input, int least = 0) { return QString::number(in.count(input, least)); };
    if (dateParts.contains(kernel))
        return KernelSql{{sql("%1(%2)", dateParts.at(kernel), in.sqlOf(0)), trino::Type::named("bigint")}};
    if (kernel == kernels::leftPart)
        return KernelSql{{sql("substr(%1, 1, %2)", in.sqlOf(0), count(1))}};
    if (kernel == kernels::rightPart)
        return KernelSql{{sql("substr(%1, greatest(length(%1) - %2, 0) + 1)", in.sqlOf(0), count(1))}};
    if (kernel == kernels::middlePart)
        return KernelSql{{sql("substr(%1, %2, %3)", in.sqlOf(0), count(1, 1), count(2))}};
    return kernel == kernels::isOneOf ? std::optional(oneOfAsSql(in)) : std::nullopt;
}

KernelSql translateKernel(const KernelCall& inputs) {
    for (const auto translate : {translateLogic, translateNumber, translateDate, translateText, translateSpreadsheet}) {
        if (std::optional<KernelSql> step = translate(inputs))
            return *step;
    }
    throw refusalOf(inputs.step.kernel);
}

} // namespace

Value expressionAsSql(const expression::Program& program, std::span<const Value> cells) {
    if (!program.fieldsFilled.empty())
        throw refusal("FILLDOWN");
    std::vector<KernelSql> steps;
    for (const expression::Step& step : program.steps) {
        steps.push_back(step.kernel == kernels::readCell ? textOfCell(cells[step.field.value()])
                                                         : translateKernel({program, step, steps}));
        if (steps.back().value.sql.size() > longestExpression)
            throw refusal(QObject::tr("An expression of this size"));
    }
    const KernelSql& result = steps.back();
    if (program.steps.back().type == expression::Type::Test)
        return result.value;
    return result.cell.value_or(Value{sql("CAST(nullif(%1, '') AS varchar)", result.value.sql)});
}

} // namespace interfile::cluster
