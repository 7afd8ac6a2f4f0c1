#include "core/expression/builder.h"

#include "core/base/wording.h"
#include "core/expression/kernels.h"
#include "core/table/field_names.h"

namespace interfile::expression {
namespace {

Type typeOf(FieldType type) {
    return type == FieldType::Number ? Type::Number : type == FieldType::Date ? Type::Date : Type::Text;
}

FieldType fieldTypeOf(Type type) {
    return type == Type::Number ? FieldType::Number : type == Type::Date ? FieldType::Date : FieldType::Text;
}

QString typeInWords(Type type) {
    switch (type) {
    case Type::Text:
        return QObject::tr("text");
    case Type::Number:
        return QObject::tr("a number");
    case Type::Date:
        return QObject::tr("a date");
    case Type::Test:
        return QObject::tr("a condition");
    }
    return {};
}

QString adviceOnMaking(Type wanted, Type given) {
    if (wanted == Type::Test)
        return QObject::tr("A condition is a comparison, such as Amount > 0.");
    if (given == Type::Text && wanted == Type::Number)
        return QObject::tr("VALUE reads a number from text.");
    if (given == Type::Text)
        return QObject::tr("CTOD reads a date from text, and a fixed date is written `2024-01-31`.");
    if (wanted == Type::Text && given != Type::Test)
        return given == Type::Number ? QObject::tr("STRING writes a number as text, and VALUE reads one from text.")
                                     : QObject::tr("DATE writes a date as text.");
    if (wanted == Type::Date && given == Type::Number)
        return QObject::tr("A fixed date is written `2024-01-31`, and EXCELDATE reads a spreadsheet's day number.");
    if (given == Type::Date)
        return QObject::tr("Dates can only be compared with dates, and a fixed one is written `2024-01-31`.");
    return {};
}

Decimal numberIn(const Term& term) {
    const auto number = readNumber(term.text.toStdString(), {NumberFormat::Mark::Point});
    if (!number || number->hasAccountingSign) {
        throw Mistake(term.span,
                      QObject::tr("%1 is not a number such as 1234.5, of at most 38 digits. A name that starts "
                                  "with a digit goes in [brackets].")
                          .arg(quoted(term.text)));
    }
    return number->value;
}

DateTime dateIn(const Term& term) {
    const auto date = DateFormat().read(term.text.toStdString());
    if (!date)
        throw Mistake(term.span, QObject::tr("%1 is not a date of the form YYYY-MM-DD.").arg(quoted(term.text)));
    return *date;
}

void requireSettledFormat(const Field& field, FieldType type, Span span) {
    if (field.openChoices(type).isEmpty())
        return;
    const Message doubt = openChoiceMessage(field, type, {});
    throw Mistake(span, QObject::tr("The format of %1 is in doubt. %2").arg(quoted(field.name), doubt.text),
                  doubt.fixes, Failure::Kind::Data);
}

} // namespace

Operand Builder::leaf(const Term& term) {
    if (term.kind == Term::Kind::Number)
        return add({kernels::literal(Type::Number), Type::Number, {}, numberIn(term)});
    if (term.kind == Term::Kind::Date)
        return add({kernels::literal(Type::Date), Type::Date, {}, dateIn(term)});
    return term.kind == Term::Kind::Text ? Operand{.kind = Operand::Kind::Literal, .literal = term.text} : field(term);
}

Operand Builder::field(const Term& term) const {
    QString name = term.text;
    for (auto alias = aliases_.begin(); alias != aliases_.end(); ++alias) {
        if (!isSameName(alias.key(), term.text.trimmed()))
            continue;
        if (alias.value().isEmpty())
            return {Operand::Kind::Blank};
        name = alias.value();
    }
    const auto position = index_.find(name);
    if (!position) {
        const QString unknown = unknownFieldMessage(name, fields_, {}).text;
        throw Mistake(term.span, unknown + ' ' + QObject::tr("If you mean text, put it in quotes."));
    }
    return {.kind = Operand::Kind::Field, .type = typeOf(fields_[*position].format.type), .index = *position};
}

Operand Builder::add(Step step) {
    program_.steps.push_back(std::move(step));
    return {.type = program_.steps.back().type, .index = program_.steps.size() - 1};
}

std::size_t Builder::as(Type type, const Operand& operand) {
    if (operand.kind == Operand::Kind::Field && type == Type::Text) {
        const auto [step, isNew] =
            fieldSteps_.try_emplace({operand.index, type, operand.isFilledDown}, program_.steps.size());
        if (isNew) {
            add({.kernel = operand.isFilledDown ? kernels::readFilledCell : kernels::readCell, .field = operand.index});
            program_.fieldsRead[operand.index] = fields_[operand.index];
            if (operand.isFilledDown)
                program_.fieldsFilled.try_emplace(operand.index);
        }
        return step->second;
    }
    if (!mayBe(type, operand))
        throw wrongType(type, operand);
    if (operand.kind == Operand::Kind::Value)
        return operand.index;
    if (operand.kind == Operand::Kind::Field)
        return parsed(type, operand);
    if (type == Type::Text)
        return add({kernels::literal(type), type, {}, operand.literal.toStdString()}).index;
    return add({kernels::literal(type), type}).index;
}

std::size_t Builder::parsed(Type type, const Operand& operand) {
    const Field& field = fields_[operand.index];
    requireSettledFormat(field, fieldTypeOf(type), operand.span);
    const std::size_t text = as(Type::Text, operand);
    const auto [step, isNew] =
        fieldSteps_.try_emplace({operand.index, type, operand.isFilledDown}, program_.steps.size());
    if (isNew && type == Type::Number)
        add({kernels::parseNumber, type, {text}, field.format.number, operand.index});
    else if (isNew)
        add({kernels::parseDate, type, {text}, field.format.date, operand.index});
    return step->second;
}

Operand Builder::written(const Operand& operand) {
    if (operand.kind != Operand::Kind::Value || operand.type == Type::Text)
        return {.index = as(Type::Text, operand), .format = operand.format};
    Operand text = operand.type == Type::Date
                       ? add({kernels::reformatDate, Type::Text, {operand.index}, DateFormat()})
                       : add({operand.type == Type::Number ? kernels::writeNumber : kernels::writeTest,
                              Type::Text,
                              {operand.index}});
    text.format = ValueFormat{fieldTypeOf(operand.type)};
    if (operand.type == Type::Number)
        text.format->number = {NumberFormat::Mark::Point};
    return text;
}

const Field* Builder::fieldOf(const Operand& operand) const {
    return operand.kind == Operand::Kind::Field ? &fields_[operand.index] : nullptr;
}

bool Builder::mayBe(Type type, const Operand& operand) const {
    if (operand.type == type || type == Type::Test)
        return operand.type == type;
    const Field* field = fieldOf(operand);
    if (!field)
        return operand.kind != Operand::Kind::Value && operand.literal.isEmpty();
    if (field->isDeclared || operand.type != Type::Text)
        return false;
    if (likelyType(operand) == type)
        return true;
    // Leading zeros, or one stray value, make a field of numbers a text field. Each value is checked as it is read.
    const std::string example = field->sample.example.toStdString();
    if (type == Type::Date)
        return !field->sample.hasValues || field->format.date.read(example);
    return !field->sample.hasValues || readNumber(example, {NumberFormat::Mark::Point}) ||
           readNumber(example, {NumberFormat::Mark::Comma});
}

bool Builder::hasNoType(const Operand& operand) const {
    const Field* field = fieldOf(operand);
    return operand.kind == Operand::Kind::Blank || (field && !field->isDeclared && !field->sample.hasValues);
}

Type Builder::likelyType(const Operand& operand) const {
    const Field* field = fieldOf(operand);
    if (operand.type != Type::Text)
        return operand.type;
    return field && !field->isDeclared ? typeOf(field->sample.likelyType) : operand.likelyType;
}

QString Builder::inWords(const Operand& operand) const {
    const Field* field = fieldOf(operand);
    return field ? QObject::tr("the %1 field %2").arg(typeName(field->format.type), quoted(field->name))
                 : typeInWords(operand.type);
}

Mistake Builder::wrongType(Type wanted, const Operand& operand) const {
    std::vector<Fix> fixes;
    if (const Field* field = fieldOf(operand); field && !field->isDeclared && field->expression.isEmpty() &&
                                               operand.type == Type::Text && wanted != Type::Test)
        fixes.push_back({Fix::Action::DeclareField, field->name, typeName(fieldTypeOf(wanted))});
    const QString text = QObject::tr("This is %1, where %2 is needed. %3")
                             .arg(inWords(operand), typeInWords(wanted), adviceOnMaking(wanted, operand.type));
    return {operand.span, text.trimmed(), fixes};
}

Program Builder::finish(const std::optional<ValueFormat>& format) {
    program_.format = format;
    return std::move(program_);
}

} // namespace interfile::expression
