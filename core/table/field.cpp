#include "core/table/field.h"

#include "core/base/wording.h"
#include "core/table/field_declaration.h"
#include "core/table/type_guess.h"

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

void Field::mixWith(const Field& other) {
    if (other.format.type == FieldType::Date || !other.rivalDates.empty())
        rivalDates.push_back(other.format.date);
    format.type = FieldType::Text;
    format.number.decimalMark = NumberFormat::Mark::Unknown;
    sample.isWhole = false;
    mixed = Mixed::InThisStep;
}

bool Field::mayHaveFormat(const DateFormat& date) const {
    return format.date.readsLike(date) ||
           std::ranges::any_of(rivalDates, [&](const DateFormat& rival) { return rival.readsLike(date); });
}

bool datesDiffer(const Field& left, const Field& right) {
    const auto fitsLeft = [&](const DateFormat& date) { return left.mayHaveFormat(date); };
    return !fitsLeft(right.format.date) && std::ranges::none_of(right.rivalDates, fitsLeft);
}

bool decimalMarksDiffer(const Field& left, const Field& right) {
    const auto showsMark = [](const Field& field) {
        return !field.sample.isWhole && field.format.number.decimalMark != NumberFormat::Mark::Unknown;
    };
    return left.format.number.impliedDecimals != right.format.number.impliedDecimals ||
           (showsMark(left) && showsMark(right) && left.format.number.decimalMark != right.format.number.decimalMark);
}

QStringList Field::openChoices(FieldType type) const {
    using enum NumberFormat::Mark;
    if (type == FieldType::Date && !rivalDates.empty()) {
        QStringList choices{spellFormat({.type = type, .date = format.date})};
        for (const DateFormat& rival : rivalDates)
            choices << spellFormat({.type = type, .date = rival});
        return choices;
    }
    if (type == FieldType::Number && format.number.decimalMark == Unknown && !sample.isWhole)
        return {spellFormat({.type = type, .number = {Point}}), spellFormat({.type = type, .number = {Comma}})};
    return {};
}

QString Field::formatInWords() const {
    if (format.type == FieldType::Text)
        return {};
    if (format.type == FieldType::Date) {
        QString patterns = toQString(format.date.pattern());
        for (const DateFormat& rival : rivalDates)
            patterns = QObject::tr("%1 or %2").arg(patterns, toQString(rival.pattern()));
        return patterns;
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

Message Field::refusalOf(FieldType type, const QString& value) const {
    Message message{{.field = name}, whyNot(type, value)};
    if (type == FieldType::Number && isMissingValueMark(value.toStdString()))
        message.fixes.push_back({Fix::Action::BlankMark, name, value});
    return message;
}

Message openChoiceMessage(const Field& field, FieldType type, const Place& table) {
    const QString mixture = QObject::tr("The field has two formats, and each would misread the values of the other.");
    if (field.mixed == Field::Mixed::InThisStep)
        return question(table.at(0, field.name), mixture, {{Fix::Action::Harmonize}});
    if (field.mixed == Field::Mixed::InEarlierStep)
        return {table.at(0, field.name),
                mixture + ' ' + QObject::tr("Rewrite it in one format in the step that mixes them.")};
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
