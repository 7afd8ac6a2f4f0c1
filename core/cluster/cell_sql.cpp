#include "core/cluster/cell_sql.h"

#include "core/base/wording.h"

#include <QRegularExpression>

namespace interfile::cluster {
namespace {

using TypeKind = trino::Type::Kind;

/// Latin, Greek and Cyrillic without the few letters whose case is special, and common scripts that have no case.
constexpr QStringView knownScripts =
    u"\u0001-\u012f\u0132-\u0148\u014a-\u017f\u01a0\u01a1\u01af\u01b0\u0218-\u021b\u0300-\u0344\u0386-\u038f"
    u"\u0391-\u03af\u03b1-\u03ce\u0400-\u04ff\u05d0-\u05ea\u0621-\u0669\u0900-\u0970\u0e01-\u0e5b\u1100-\u11ff"
    u"\u1ea0-\u1ef9\u2000-\u205f\u20a0-\u20b5\u3000-\u30ff\u4e00-\u9fff\uac00-\ud7a3\uff01-\uff9f";

/// Splits a date format as DateFormat does.
QStringList partsOfDate(const DateFormat& format) {
    static const QRegularExpression part("YYYY|YY|MMM|MM|M|DD|D|hh|h|mm|ss|AM|.",
                                         QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression century(R"( from [0-9]{4}\z)");
    const QString pattern = toQString(format.pattern()).remove(century);
    QStringList parts;
    for (const auto& match : part.globalMatch(pattern))
        parts << match.captured();
    return parts;
}

bool hasTouchingParts(const DateFormat& format) {
    static const QRegularExpression touching("([YMDhms])(?!\\1)[YMDhms]");
    return toQString(format.pattern()).contains(touching);
}

Failure dateFormatRefusal(const DateFormat& format, const QString& field) {
    return refusal(QObject::tr("The date format %1").arg(quoted(toQString(format.pattern()))), {.field = field});
}

/// `value` where the cell's text has the form of `pattern`, and NULL where it is blank.
QString whereItFits(const Value& cell, const QString& pattern, const std::function<QString(QString)>& value,
                    const QString& kind) {
    const QString text = trimmedOf(textOf(cell), asciiSpace);
    const QString message =
        cell.field.isEmpty()
            ? QObject::tr("The cluster cannot read \"{}\" as %1.").arg(kind)
            : QObject::tr("The cluster cannot read \"{}\", in %1, as %2.").arg(quoted(cell.field), kind);
    return sql("IF(%1 <> '', coalesce(IF(regexp_like(%1, %2), %3), %4))", text, literal("\\A(?:" + pattern + ")\\z"),
               value(text), failing(message, text));
}

} // namespace

Failure refusal(const QString& what, const Place& place) {
    return {Failure::Kind::Request, Message{place,
                                            QObject::tr("%1 has no exact equivalent on the cluster.").arg(what),
                                            {{Fix::Action::RunLocally}}}};
}

bool hasText(const Value& cell) {
    return cell.type.kind != TypeKind::Inexact && cell.type.kind != TypeKind::Other;
}

QString textOf(const Value& cell) {
    if (!hasText(cell))
        throw refusal(QObject::tr("Comparing or converting a field of type %1").arg(cell.type.name),
                      {.field = cell.field});
    if (cell.type.kind == TypeKind::Text)
        return sql("coalesce(%1, '')", cell.sql);
    if (cell.type.isPadded())
        return sql("coalesce(rtrim(CAST(%1 AS varchar), ' '), '')", cell.sql);
    return sql("coalesce(CAST(%1 AS varchar), '')", cell.sql);
}

Value numberIn(const Value& cell, const NumberFormat& format) {
    if (format.impliedDecimals != 0)
        throw refusal(QObject::tr("A number with implied decimals"), {.field = cell.field});
    if (cell.type.kind == TypeKind::Number && (cell.type.scale == 0 || format.decimalMark == NumberFormat::Mark::Point))
        return cell;
    const bool hasComma = format.decimalMark == NumberFormat::Mark::Comma;
    const QString mark = hasComma ? "," : ".";
    const QString thousands = hasComma ? "." : ",";
    const QString pattern =
        format.decimalMark == NumberFormat::Mark::Unknown
            ? "[-+]?[0-9]{1,20}"
            : sql("[-+]?([0-9]{1,20}|[1-9][0-9]{0,2}([%1][0-9]{3}){1,5})([%2][0-9]{1,10})?", thousands, mark);
    const auto type = trino::Type::decimal(30, 10);
    const auto value = [&](const QString& text) {
        return sql("try_cast(translate(%1, %2, '.') AS %3)", text, literal(mark + thousands), type.name);
    };
    return {whereItFits(cell, pattern, value, QObject::tr("a plain number")), type, cell.field,
            sql("length(split_part(%1, %2, 2))", trimmedOf(textOf(cell), asciiSpace), literal(mark))};
}

Value dateIn(const Value& cell, const DateFormat& format) {
    const bool isIso = format.readsLike({});
    if (isIso && (cell.type.kind == TypeKind::Date || cell.type.kind == TypeKind::Timestamp))
        return cell;
    QString pattern;
    QString order;
    for (const QString& part : partsOfDate(isIso ? DateFormat() : format)) {
        if (QStringList{"YYYY", "MM", "M", "DD", "D"}.contains(part)) {
            pattern += part == "YYYY" ? "([1-9][0-9]{3})" : (hasTouchingParts(format) ? "([0-9]{2})" : "([0-9]{1,2})");
            order += part.front();
        } else if (part.size() == 1 && QStringView(u"-./ ").contains(part)) {
            pattern += '[' + part + ']';
        } else {
            throw dateFormatRefusal(format, cell.field);
        }
    }
    const QString iso =
        QString("$%1-$%2-$%3").arg(order.indexOf('Y') + 1).arg(order.indexOf('M') + 1).arg(order.indexOf('D') + 1);
    const auto value = [&](const QString& text) {
        return sql("try_cast(regexp_replace(%1, %2, %3) AS date)", text, literal(pattern), literal(iso));
    };
    return {whereItFits(cell, pattern, value, QObject::tr("a date without a time")), trino::Type::named("date"),
            cell.field};
}

QString dateAsText(const Value& date, const DateFormat& format) {
    static const QHash<QString, QString> codes{{"YYYY", "%Y"}, {"YY", "%y"}, {"MMM", "%b"}, {"MM", "%m"},
                                               {"M", "%c"},    {"DD", "%d"}, {"D", "%e"},   {"hh", "%H"},
                                               {"mm", "%i"},   {"ss", "%s"}, {"%", "%%"}};
    QString pattern;
    for (const QString& part : partsOfDate(format)) {
        if (part == "h" || part == "AM" || ((part == "M" || part == "D") && hasTouchingParts(format)))
            throw dateFormatRefusal(format, date.field);
        pattern += codes.value(part, part);
    }
    return sql("coalesce(date_format(date_trunc('second', CAST(%1 AS timestamp(9))), %2), '')", date.sql,
               literal(pattern));
}

QString inCase(const QString& text, LetterCase letterCase) {
    if (letterCase == LetterCase::Lower)
        return sql("lower(%1)", text);
    // Trino changes one character into one. Going by way of capitals makes the two small sigmas the same.
    return sql(letterCase == LetterCase::Upper ? "upper(replace(%1, 'ß', 'SS'))"
                                               : "lower(upper(replace(%1, 'ß', 'SS')))",
               text);
}

QString inKnownScripts(const QString& text) {
    const QString message = QObject::tr("The cluster may not know the case or the kind of every character in \"{}\".");
    return sql("IF(regexp_like(%1, %2), %3, %1)", text, literal("[^" + knownScripts.toString() + ']'),
               failing(message, text));
}

QString failing(const QString& message, const QString& value) {
    return sql("fail(concat(%1, substr(%2, 1, 60), %3))", literal(message.section("{}", 0, 0)), value,
               literal(message.section("{}", 1)));
}

QString trimmedOf(const QString& text, QStringView characters, const char* ends) {
    return sql("trim(%1 %2 FROM %3)", QString(ends), literal(characters.toString()), text);
}

QString isBlankText(const QString& text) {
    return sql("(%1 = '')", trimmedOf(text, unicodeSpace));
}

QString nullIfBlank(const QString& text) {
    return sql("IF(NOT %1, %2)", isBlankText(text), text);
}

} // namespace interfile::cluster
