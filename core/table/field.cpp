#include "core/table/field.h"

#include "core/base/wording.h"
#include "core/table/field_declaration.h"

namespace interfile {

QString typeName(FieldType type) {
    switch (type) {
    case FieldType::Text:
        return "text";
    case FieldType::Number:
        return "number";
    case FieldType::Date:
        return "date";
    }
    return {};
}

QStringList Field::openChoices(FieldType type) const {
    using enum NumberFormat::Mark;
    if (type == FieldType::Date && rivalDate)
        return {spellFormat({.type = type, .date = format.date}), spellFormat({.type = type, .date = *rivalDate})};
    if (type == FieldType::Number && format.number.decimalMark == Unknown && !sample.isWhole)
        return {spellFormat({.type = type, .number = {Point}}), spellFormat({.type = type, .number = {Comma}})};
    return {};
}

QString Field::formatInWords() const {
    if (format.type == FieldType::Text)
        return {};
    if (format.type == FieldType::Date) {
        const QString pattern = toQString(format.date.pattern());
        return rivalDate ? QObject::tr("%1 or %2").arg(pattern, toQString(rivalDate->pattern())) : pattern;
    }
    if (format.number.impliedDecimals > 0)
        return QObject::tr("implied %1").arg(format.number.impliedDecimals);
    if (sample.isWhole)
        return QObject::tr("whole");
    if (format.number.decimalMark == NumberFormat::Mark::Unknown)
        return QObject::tr("1,234.5 or 1.234,5");
    if (format.number.decimalMark == NumberFormat::Mark::Point)
        return sample.hasThousandsMarks ? "1,234.5" : "1234.5";
    return sample.hasThousandsMarks ? "1.234,5" : "1234,5";
}

QString Field::whyNot(FieldType type, const QString& value) const {
    if (type == FieldType::Date)
        return QObject::tr("%1 is not a date of the form %2.").arg(quoted(value), toQString(format.date.pattern()));
    if (format.number.decimalMark == NumberFormat::Mark::Unknown)
        return QObject::tr("%1 is not a number, or its decimal mark is unclear.").arg(quoted(value));
    return QObject::tr("%1 is not a number of the form %2.")
        .arg(quoted(value), format.number.decimalMark == NumberFormat::Mark::Point ? "1,234.5" : "1.234,5");
}

Message openChoiceMessage(const Field& field, FieldType type, const Place& table) {
    Field asType = field;
    asType.format.type = type;
    Message message = question(table.at(0, field.name),
                               QObject::tr("Values such as %1 could be %2. Which are they?")
                                   .arg(quoted(field.sample.example), asType.formatInWords()),
                               {});
    for (const QString& choice : field.openChoices(type))
        message.fixes.push_back({Fix::Action::DeclareField, field.name, choice});
    return message;
}

} // namespace interfile
