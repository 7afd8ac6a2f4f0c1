#pragma once

// A ledger whose values are drawn first, and the files that accounting programs would make of it. Nothing is parsed.

#include "tests/support/dice.h"

#include <QDate>
#include <QStringList>

#include <optional>

namespace interfile::test {

struct LedgerRow {
    QDate day;
    QString reference;
    QString vendor;
    QString memo;
    std::optional<qint64> cents;
};

using Ledger = std::vector<LedgerRow>;

/// `rows` random ones, numbered from `first`. With `lateAfter`, those before that row have blank or whole amounts.
Ledger randomLedger(Dice& dice, int first, int rows, int lateAfter = 0);

/// How one country's programs write a file.
struct Locale {
    QChar separator = ',';
    QChar decimalMark = '.';
    QString thousandsMark;
    QString dateFormat = "yyyy-MM-dd";
    /// With a place for the digits.
    QString negative = "-%1";
    QString total = "Total";
    QString subtotal = "Subtotal";
};

Locale randomLocale(Dice& dice);

/// With the fields `day,reference,vendor,memo,amount`, and nothing but its rows.
QByteArray asCleanFile(const Ledger& ledger, const Locale& locale);

/// With some of titles, dashes, repeated headers, nested subtotals, a total and remarks. With an `error` it has a
/// total, which is that many cents too high.
QByteArray asReport(Dice& dice, const Ledger& ledger, const Locale& locale, qint64 error = 0);

/// "-1250.50".
QString plainAmount(qint64 cents);

} // namespace interfile::test
