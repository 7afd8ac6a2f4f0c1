#include "tests/support/table_style.h"

#include "tests/support/ledger_report.h"

#include <QDateTime>
#include <QLocale>

namespace interfile::test {

TableStyle::TableStyle(Dice& dice)
    : hasDecimalComma_(dice.oneIn(3)),
      datePattern_(dice.pick({"YYYY-MM-DD", "YYYY-MM-DD", "DD.MM.YYYY", "M/D/YYYY", "DD-MMM-YYYY"})) {}

QString TableStyle::amount(Dice& dice, qint64 cents) const {
    QString text = plainAmount(qAbs(cents)).replace('.', hasDecimalComma_ ? ',' : '.');
    if (dice.oneIn(2)) {
        for (qsizetype at = text.size() - 6; at > 0; at -= 3)
            text.insert(at, hasDecimalComma_ ? '.' : ',');
    }
    return cents < 0 ? QString(dice.pick({"-%1", "-%1", "%1-", "(%1)"})).arg(text) : text;
}

QString TableStyle::date(qint64 day, int minute) const {
    const QString pattern = QString(datePattern_).replace('Y', 'y').replace('D', 'd');
    const QString time = minute > 0 ? QTime(minute / 60, minute % 60).toString(" HH:mm:ss") : QString();
    return QLocale::c().toString(QDate(2025, 3, 27).addDays(day), pattern) + time;
}

QString TableStyle::declaredNumber(const QString& field) const {
    return field + (hasDecimalComma_ ? ":number(1.234,5)" : ":number(1,234.5)");
}

QString TableStyle::declaredDate(const QString& field) const {
    return field + ":date(" + datePattern_ + ')';
}

} // namespace interfile::test
