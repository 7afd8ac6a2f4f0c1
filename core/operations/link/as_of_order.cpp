#include "core/operations/link/as_of_order.h"

#include "core/base/wording.h"
#include "core/structure/value_type.h"

namespace interfile {
namespace {

bool sortsRightlyAsText(const Field& field) {
    constexpr int dateWithoutTime = 10;
    return field.format.type == FieldType::Text ||
           (field.format.type == FieldType::Date && field.format.date.readsLike({}) &&
            field.sample.length <= dateWithoutTime);
}

bool isDeclaredAsText(const Field& field) {
    return field.isDeclared && field.format.type == FieldType::Text;
}

Message asOfOrderQuestion(const KeyPart& part, const PerSide<const Field*>& fields) {
    // Text gives way to numbers, and both to dates.
    const Side side = fields.primary->format.type > fields.secondary->format.type ? Side::Primary : Side::Secondary;
    const Field& field = *fields[side];
    return question({.side = side, .field = field.name},
                    QObject::tr("The tables have values such as %1 and %2, so it is unclear which value is the latest. "
                                "As text, 10 comes before 9, and most dates sort by their day.")
                        .arg(quoted(fields.primary->sample.example), quoted(fields.secondary->sample.example)),
                    {{Fix::Action::AddKeyOption, part.field.primary, typeName(field.format.type)},
                     {Fix::Action::DeclareField, field.name, typeName(FieldType::Text)}});
}

} // namespace

KeyOptions asOfOptions(Planning& planning, const KeyPart& part) {
    KeyOptions options = part.options;
    // "Not above" is meant of the values, whichever way a table is sorted.
    options.descending = false;
    PerSide<const Field*> fields;
    for (const Side side : bothSides) {
        const auto position = planning.indexes[side].find(part.field[side]);
        if (!position || isDeclaredAsText(planning.fieldsOf(side)[*position]))
            return options;
        fields[side] = &planning.fieldsOf(side)[*position];
    }
    if (options.readsAs() != FieldType::Text || options.natural ||
        (sortsRightlyAsText(*fields.primary) && sortsRightlyAsText(*fields.secondary)))
        return options;
    const FieldType type = sharedValueType(*fields.primary, *fields.secondary);
    if (type == FieldType::Text) {
        planning.addProblem(Problem::Topic::Keys, Failure::Kind::Data, asOfOrderQuestion(part, fields));
        return options;
    }
    planning.plan.notes.push_back(
        {{.field = fields.primary->name},
         type == FieldType::Date ? QObject::tr("The latest value is found by comparing dates, and not their text.")
                                 : QObject::tr("The latest value is found by comparing numbers, and not their text.")});
    return options.with(typeName(type));
}

} // namespace interfile
