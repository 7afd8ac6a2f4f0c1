#include "core/cluster/expression_sql.h"

#include "core/cluster/step_sql.h"
#include "core/expression/kernels.h"

namespace interfile::cluster {
namespace {

using expression::Kernel;
namespace kernels = expression::kernels;

/// In characters. A step may name its input several times, so that the text of nested ones grows fast.
constexpr qsizetype longestExpression = 100'000;

Failure refusalOf(Kernel kernel) {
    const std::map<Kernel, QString> names{{kernels::divide, QObject::tr("Division")},
                                          {kernels::reformatNumber, QObject::tr("REFORMAT of a number")},
                                          {kernels::proper, "PROPER"},
                                          {kernels::regexReplace, "REGEXREPLACE"},
                                          {kernels::serialDate, "EXCELDATE"},
                                          {kernels::zonedNumber, "ZONED"}};
    return refusal(names.contains(kernel) ? names.at(kernel) : QObject::tr("This expression"));
}

StepSql translateStep(const StepInputs& inputs) {
    for (const auto translate : {logicStep, numberStep, dateStep, textStep}) {
        if (std::optional<StepSql> step = translate(inputs))
            return *step;
    }
    throw refusalOf(inputs.step.kernel);
}

} // namespace

Value expressionAsSql(const expression::Program& program, std::span<const Value> cells) {
    if (!program.fieldsFilled.empty())
        throw refusal("FILLDOWN");
    std::vector<StepSql> steps;
    for (const expression::Step& step : program.steps) {
        steps.push_back(step.kernel == kernels::readCell ? textOfCell(cells[step.field.value()])
                                                         : translateStep({program, step, steps}));
        if (steps.back().value.sql.size() > longestExpression)
            throw refusal(QObject::tr("An expression of this size"));
    }
    const StepSql& result = steps.back();
    if (program.steps.back().type == expression::Type::Test)
        return result.value;
    return result.cell.value_or(Value{sql("CAST(nullif(%1, '') AS varchar)", result.value.sql)});
}

} // namespace interfile::cluster
