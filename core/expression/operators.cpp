#include "core/expression/operators.h"

#include "core/base/wording.h"
#include "core/expression/kernels.h"
#include "core/table/date_patterns.h"
#include "core/table/row_text.h"

namespace interfile::expression {
namespace {

bool isEmptyLiteral(const Operand& operand) {
    return operand.kind == Operand::Kind::Literal && operand.literal.isEmpty();
}

bool showsNothing(const Builder& builder, const Operand& operand) {
    return builder.hasNoType(operand) || isEmptyLiteral(operand);
}

Operand apply(Builder& builder, Kernel kernel, Type type, std::span<const Operand> operands) {
    Step step{kernel, type};
    for (const Operand& operand : operands)
        step.inputs.push_back(builder.as(type, operand));
    return builder.add(std::move(step));
}

/// Whether a field that holds numbers, or may yet, meets a field of digits that are taken for codes, as 007 is.
bool meetsDigits(const Builder& builder, const Operand& numbers, const Operand& digits) {
    const Field* field = builder.fieldOf(numbers);
    const bool holdsNumbers =
        field && builder.mayBe(Type::Number, numbers) &&
        (builder.likelyType(numbers) == Type::Number || builder.hasNoType(numbers) || !field->sample.isWhole);
    return holdsNumbers && builder.fieldOf(digits) && builder.likelyType(digits) == Type::Text &&
           !builder.hasNoType(digits) && builder.mayBe(Type::Number, digits);
}

void requireClearPlus(const Builder& builder, const Term& plus, const Operand& numbers, const Operand& digits) {
    if (!meetsDigits(builder, numbers, digits))
        return;
    const Field* field = builder.fieldOf(digits);
    throw Mistake(
        plus.span,
        QObject::tr("This + could add or join, since %1 may hold numbers or text. Set its type, or put it in VALUE to "
                    "add, or write & to join.")
            .arg(quoted(field->name)),
        {{Fix::Action::DeclareField, field->name, "number"}, {Fix::Action::DeclareField, field->name, "text"}});
}

Operand join(Builder& builder, std::span<const Operand> operands) {
    return builder.add(
        {kernels::join, Type::Text, {builder.written(operands[0]).index, builder.written(operands[1]).index}});
}

Operand plus(Builder& builder, const Term& term, std::span<const Operand> operands) {
    requireClearPlus(builder, term, operands[0], operands[1]);
    requireClearPlus(builder, term, operands[1], operands[0]);
    const bool joins = std::ranges::any_of(operands, isEmptyLiteral) ||
                       (commonType(builder, operands[0], operands[1]) == Type::Text &&
                        likelyCommonType(builder, operands[0], operands[1]) != Type::Number);
    return joins ? apply(builder, kernels::join, Type::Text, operands)
                 : apply(builder, kernels::add, Type::Number, operands);
}

/// Text in quotes is compared as text with a field that may be text, unless it is itself a number or a date.
Type typeBesideLiteral(const Builder& builder, const Operand& operand, const QString& literal, bool orders) {
    const std::string text = literal.toStdString();
    if (!orders) {
        // A number that serves as a code may equal some text, and a date field may hold marks such as N/A.
        const bool isCell =
            builder.fieldOf(operand) && (operand.type != Type::Date || std::ranges::none_of(text, isDigit));
        return isCell ? Type::Text : operand.type;
    }
    if (operand.type != Type::Text || (!builder.hasNoType(operand) && builder.likelyType(operand) == Type::Text))
        return operand.type;
    if (readNumber(text, {NumberFormat::Mark::Point}))
        return Type::Number;
    return looksLikeDate(text) ? Type::Date : Type::Text;
}

bool holdsAmounts(const Builder& builder, const Operand& operand) {
    const Field* field = builder.fieldOf(operand);
    return field && (operand.type == Type::Number || !field->sample.isWhole);
}

Type typeToCompareBy(const Builder& builder, const Operand& left, const Operand& right, bool orders) {
    if (right.kind == Operand::Kind::Literal)
        return typeBesideLiteral(builder, left, right.literal, orders);
    if (left.kind == Operand::Kind::Literal)
        return typeBesideLiteral(builder, right, left.literal, orders);
    if (meetsDigits(builder, left, right) || meetsDigits(builder, right, left))
        return Type::Number;
    if (const Type type = commonType(builder, left, right); type != Type::Text)
        return type;
    // To order numbers or dates as text would only mislead.
    for (const Type type : {left.type, right.type}) {
        if (type == Type::Date || (orders && type != Type::Text))
            return type;
    }
    const bool areAmounts = builder.fieldOf(left) && builder.fieldOf(right) &&
                            (holdsAmounts(builder, left) || holdsAmounts(builder, right));
    return orders || areAmounts ? likelyCommonType(builder, left, right) : Type::Text;
}

Operand comparison(Builder& builder, const Term& term, std::span<const Operand> operands) {
    if (std::ranges::any_of(operands, isEmptyLiteral))
        throw Mistake(term.whole, QObject::tr("A blank equals nothing, not even a blank. Test for one with ISBLANK."));
    const Relation relation{term.text.contains('<'), term.text.contains('='), term.text.contains('>')};
    const Type type = typeToCompareBy(builder, operands[0], operands[1], relation.less != relation.greater);
    if (type == Type::Test) {
        throw Mistake(
            term.span,
            QObject::tr(
                "Conditions cannot be compared. Join two comparisons with AND, as in Amount > 0 AND Amount < 100."));
    }
    return builder.add({kernels::comparison(type),
                        Type::Test,
                        {builder.as(type, operands[0]), builder.as(type, operands[1])},
                        relation});
}

} // namespace

Operand applyOperator(Builder& builder, const Term& term, std::span<const Operand> operands) {
    if (term.text == "+")
        return plus(builder, term, operands);
    if (term.text == "&")
        return join(builder, operands);
    if (term.text == "-")
        return apply(builder, operands.size() == 1 ? kernels::negate : kernels::subtract, Type::Number, operands);
    if (term.text == "*" || term.text == "/")
        return apply(builder, term.text == "*" ? kernels::multiply : kernels::divide, Type::Number, operands);
    if (term.text == "AND" || term.text == "OR")
        return apply(builder, term.text == "AND" ? kernels::both : kernels::either, Type::Test, operands);
    if (term.text == "NOT")
        return apply(builder, kernels::opposite, Type::Test, operands);
    return comparison(builder, term, operands);
}

Type commonType(const Builder& builder, const Operand& left, const Operand& right) {
    const auto weight = [&](const Operand& operand) {
        if (showsNothing(builder, operand))
            return 0;
        return operand.kind == Operand::Kind::Field ? 1 : 2;
    };
    if (weight(left) != weight(right))
        return weight(left) > weight(right) ? left.type : right.type;
    if (weight(left) == 2 || left.type == right.type || right.type != Type::Text)
        return left.type;
    return Type::Text;
}

Type likelyCommonType(const Builder& builder, const Operand& left, const Operand& right) {
    if (showsNothing(builder, left))
        return showsNothing(builder, right) ? Type::Number : builder.likelyType(right);
    const Type type = builder.likelyType(left);
    return showsNothing(builder, right) || type == builder.likelyType(right) ? type : Type::Text;
}

} // namespace interfile::expression
