#include "core/expression/checker.h"

#include "core/base/wording.h"
#include "core/expression/functions.h"
#include "core/expression/operators.h"

namespace interfile::expression {
namespace {

Operand build(Builder& builder, const std::vector<Term>& terms) {
    std::vector<Operand> waiting;
    for (const Term& term : terms) {
        const auto operands = std::span<const Operand>(waiting).last(term.operandCount);
        Operand result = term.kind == Term::Kind::Operator   ? applyOperator(builder, term, operands)
                         : term.kind == Term::Kind::Function ? applyFunction(builder, term, operands)
                                                             : builder.leaf(term);
        result.span = term.whole;
        waiting.resize(waiting.size() - term.operandCount);
        waiting.push_back(std::move(result));
    }
    return waiting.back();
}

BlankRule blankRuleOf(const Answers& answers) {
    if (answers.has(Answer::BlankIsZero))
        return BlankRule::IsZero;
    return answers.has(Answer::BlankStaysBlank) ? BlankRule::StaysBlank : BlankRule::Ask;
}

/// Up to the last one that writes the field.
std::size_t conversionsThatMake(const Field& field, const std::vector<Conversion>& conversions) {
    std::size_t count = conversions.size();
    while (count > 0 && !isSameName(conversions[count - 1].field.trimmed(), field.name))
        --count;
    return count == 0 && !field.expression.isEmpty() ? conversions.size() : count;
}

} // namespace

Program check(const QString& expression, const Fields& fields, const FieldIndex& index, ExpressionUse use,
              const FieldAliases& aliases) {
    Builder builder(fields, index, aliases);
    const Operand result = build(builder, parse(expression));
    if (use == ExpressionUse::Value)
        return builder.finish(builder.written(result).format);
    builder.as(Type::Test, result);
    return builder.finish({});
}

std::shared_ptr<const Program> compile(const QString& expression, const TableInfo& table, const FieldIndex& index,
                                       ExpressionUse use, const QString& field, const FieldAliases& aliases) {
    try {
        Program program = check(expression, table.fields, index, use, aliases);
        program.expression = expression;
        program.blanks = blankRuleOf(table.answers);
        for (auto& [position, conversions] : program.fieldsFilled)
            conversions = conversionsThatMake(table.fields[position], table.conversions);
        return std::make_shared<const Program>(std::move(program));
    } catch (const Mistake& mistake) {
        const QString text =
            QObject::tr("In %1, at position %2: %3")
                .arg(quoted(expression), QString::number(mistake.error.position + 1), mistake.error.text);
        throw Failure(mistake.kind, Message{.place = table.place.at(0, field),
                                            .text = text,
                                            .fixes = mistake.error.fixes,
                                            .isQuestion = mistake.kind == Failure::Kind::Data});
    }
}

} // namespace interfile::expression
