#include "core/view/filter.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/expression/language.h"
#include "core/table/decimal.h"

#include <QDate>

namespace interfile {
namespace {

enum class Bound { Least, Most };

Failure unreadableBound(const QString& bound, const Field& field) {
    return wrongCall(field.format.type == FieldType::Text
                         ? QObject::tr("%1 is read as text, which has no range.").arg(quoted(field.name))
                         : field.whyNot(field.format.type, bound));
}

/// The operator with the value on its right.
QString numberComparison(Bound bound, const QString& text, const Field& field) {
    // A typed 100 is a hundred, also where the file's own 100 stands for 1.00.
    const auto number = readNumber(text.toStdString(), {field.format.number.decimalMark});
    if (!number || field.format.type != FieldType::Number)
        throw unreadableBound(text, field);
    // Whoever is used to the other decimal mark means thousands.
    if (number->hasDecimalMark && field.sample.decimals < 3 && !readNumber(text.toStdString(), {})) {
        throw wrongCall(QObject::tr("%1 has three decimals here, since the field's numbers are of the form %2. For "
                                    "thousands, write it without the mark.")
                            .arg(quoted(text),
                                 field.format.number.decimalMark == NumberFormat::Mark::Comma ? "1.234,5" : "1,234.5"));
    }
    return (bound == Bound::Least ? ">= " : "<= ") + toQString(plainText(number->value));
}

QString dateComparison(Bound bound, const QString& text, const Field& field) {
    const std::string typed = text.toStdString();
    const auto date = DateFormat().read(typed) ? DateFormat().read(typed) : field.format.date.read(typed);
    if (!date)
        throw unreadableBound(text, field);
    // The last day counts to its end, whatever times the cells have.
    if (const QDate next = QDate(date->year, date->month, date->day).addDays(1);
        bound == Bound::Most && !date->hasTime && !next.toString(Qt::ISODate).isEmpty())
        return "< `" + next.toString(Qt::ISODate) + '`';
    Bytes iso;
    DateFormat().writeWithoutLoss(*date, iso);
    return (bound == Bound::Least ? ">= `" : "<= `") + toQString(viewOf(iso)) + '`';
}

QString boundTest(Bound bound, const QString& text, const Field& field, const Place& table) {
    if (field.isInDoubt())
        throw Failure(Failure::Kind::Data, openChoiceMessage(field, field.format.type, table));
    const auto comparison = field.format.type == FieldType::Date ? dateComparison : numberComparison;
    return fieldInExpression(field.name) + ' ' + comparison(bound, text, field);
}

QString valuesInWords(const std::set<QString>& values, const QString& between) {
    constexpr std::size_t mostNamed = 3;
    if (values.size() > mostNamed)
        return QObject::tr("one of %1 values").arg(grouped(std::ssize(values)));
    QStringList words;
    for (const QString& value : values)
        words << (value.isEmpty() ? QObject::tr("blank") : quoted(value));
    return words.join(between);
}

} // namespace

QStringList Filter::tests(const Field& field, const Place& table) const {
    const QString name = fieldInExpression(field.name);
    QStringList all;
    if (!values.empty()) {
        QStringList arguments{name};
        std::ranges::transform(values, std::back_inserter(arguments), textInExpression);
        all << (listsPassing ? "ONEOF(" : "NOT ONEOF(") + arguments.join(", ") + ')';
    } else if (listsPassing) {
        throw wrongCall(QObject::tr("Tick at least one value."));
    }
    if (!part.isEmpty())
        all << (lacksPart ? "NOT CONTAINS(" : "CONTAINS(") + name + ", " + textInExpression(part) + ')';
    if (!least.isEmpty())
        all << boundTest(Bound::Least, least, field, table);
    if (!most.isEmpty())
        all << boundTest(Bound::Most, most, field, table);
    return all;
}

QStringList Filter::inWords(const QString& field) const {
    QStringList words;
    if (!values.empty()) {
        words << (listsPassing ? QObject::tr("%1 is %2") : QObject::tr("%1 is not %2"))
                     .arg(field, valuesInWords(values, QObject::tr(" or ")));
    }
    if (!part.isEmpty())
        words << (lacksPart ? QObject::tr("%1 does not contain %2") : QObject::tr("%1 contains %2"))
                     .arg(field, quoted(part));
    if (!least.isEmpty() && !most.isEmpty())
        words << QObject::tr("%1 from %2 to %3").arg(field, least, most);
    else if (hasRange())
        words << (most.isEmpty() ? QObject::tr("%1 from %2") : QObject::tr("%1 up to %2")).arg(field, least + most);
    return words;
}

} // namespace interfile
