#include "core/cluster/key_sql.h"

#include "core/sort/invisible_marks.h"
#include "core/sort/key_options.h"

#include <QObject>

namespace interfile::cluster {
namespace {

QString withoutMatches(const QString& text, const QString& pattern) {
    return sql("regexp_replace(%1, %2)", text, literal(pattern));
}

/// Takes the steps of TextForm, in its order.
QString textKeyOf(const Value& cell, const KeyOptions& options) {
    QString text = sql("translate(%1, %2, '')", textOf(cell),
                       literal(QStringView(invisibleMarks.data(), std::ssize(invisibleMarks)).toString()));
    if (options.ignoreCase || options.ignoreSymbols)
        text = inKnownScripts(text);
    if (options.ignoreCase || options.ignoreSymbols || options.ignoreAccents)
        text = sql("normalize(%1, NFD)", text);
    if (options.ignoreCase)
        text = inCase(text, LetterCase::Folded);
    if (options.ignoreAccents) {
        text = sql("translate(%1, 'ØøŁłĐđĦħ', 'OoLlDdHh')",
                   withoutMatches(text, "[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff]"));
    }
    if (options.ignoreSymbols)
        text = withoutMatches(text, QString::fromUtf16(u"[\\p{P}\\p{S}\\p{Z}\t-\r\u0085]"));
    text = sql("translate(%1, %2, '   ')", text, literal("\u00a0\u2007\u202f"));
    text = sql("normalize(%1, NFC)", trimmedOf(text, unicodeSpace));
    return options.ignoreZeros ? sql(R"(regexp_replace(%1, '\A0+([\s\S])', '$1'))", text) : text;
}

} // namespace

KeyForm keyFormOf(const Value& cell, const KeyField& part) {
    const KeyOptions& options = part.options;
    for (const QString& word : options.words()) {
        if (!KeyOption::of(word)->isAllowedOnTrino)
            throw refusal(QObject::tr("The key option %1").arg(word), {.field = cell.field});
    }
    if (options.comparison == KeyOptions::Comparison::Number) {
        const Value number = numberIn(cell, part.field.format.number);
        const QString text = textOf(number);
        return {number.type.scale == 0 ? text : trimmedOf(trimmedOf(text, u"0", "TRAILING"), u".", "TRAILING"),
                number.sql};
    }
    if (options.comparison == KeyOptions::Comparison::Date) {
        const QString moment = sql("CAST(%1 AS timestamp(9))", dateIn(cell, part.field.format.date).sql);
        return {sql("coalesce(CAST(%1 AS varchar), '')", moment), moment};
    }
    const QString text = options.comparison == KeyOptions::Comparison::Exact
                             ? sql("coalesce(%1, '')", nullIfBlank(textOf(cell)))
                             : textKeyOf(cell, options);
    return {text, text};
}

} // namespace interfile::cluster
