#include "tests/support/ledger_report.h"

namespace interfile::test {
namespace {

const QStringList ledgerHeader{"day", "reference", "vendor", "memo", "amount"};

QString amountIn(const Locale& locale, qint64 cents) {
    QString digits = QString::number(std::abs(cents) / 100);
    for (qsizetype at = digits.size() - 3; at > 0; at -= 3)
        digits.insert(at, locale.thousandsMark);
    if (cents % 100 != 0)
        digits += locale.decimalMark + QString::number(std::abs(cents) % 100).rightJustified(2, '0');
    return cents < 0 ? locale.negative.arg(digits) : digits;
}

QByteArray lineIn(const Locale& locale, QStringList cells) {
    for (QString& cell : cells)
        cell = cell.contains(locale.separator) ? '"' + cell + '"' : cell;
    return cells.join(locale.separator).toUtf8() + '\n';
}

QByteArray rowIn(const Locale& locale, const LedgerRow& row) {
    return lineIn(locale, {row.day.toString(locale.dateFormat), row.reference, row.vendor, row.memo,
                           row.cents ? amountIn(locale, *row.cents) : QString()});
}

QByteArray randomTitles(Dice& dice, const Locale& locale) {
    QByteArray titles;
    for (int count = dice.below(6); count > 0; --count) {
        titles += lineIn(locale, dice.pick<QStringList>({{"General ledger"},
                                                         {"Oak Ltd", "", "", "", ""},
                                                         {"Period:", "March 2025"},
                                                         {"Printed", "2025-04-01"},
                                                         {"Account", "4000", "", "", ""},
                                                         {}}));
    }
    return titles;
}

} // namespace

Ledger randomLedger(Dice& dice, int first, int rows, int lateAfter) {
    const bool startsBlank = dice.oneIn(2);
    const int days = dice.pick({10, 28, 400});
    Ledger ledger;
    for (int number = 0; number < rows; ++number) {
        LedgerRow& row = ledger.emplace_back(LedgerRow{
            QDate(2025, 3, 1).addDays(dice.below(days)), QString("D%1").arg(first + number, 6, 10, QChar('0')),
            dice.pick<QString>({"Alder", "Birch & Sons", "Total Energies", "Summe GmbH", "Cedar, Inc."}),
            dice.pick<QString>({"", "rent", "see total"})});
        // With a blank that no other row has, such a row would be a total.
        if (row.memo.isEmpty() && (row.vendor.startsWith("Total") || row.vendor.startsWith("Summe")))
            row.memo = "fuel";
        if (number >= lateAfter)
            row.cents = dice.between(-200'000, 900'000) * dice.pick({1, 1, 100});
        else if (!startsBlank)
            row.cents = dice.below(900) * 100;
    }
    return ledger;
}

Locale randomLocale(Dice& dice) {
    return dice.pick<Locale>({{},
                              {',', '.', ",", "MM/dd/yyyy", "(%1)", "TOTAL", "Total for Rent"},
                              {'\t', '.', ",", "dd/MM/yyyy", "-%1", "Grand total", "Rent total"},
                              {';', ',', ".", "dd.MM.yyyy", "%1-", "Gesamtsumme", "Zwischensumme"},
                              {';', ',', "\u00a0", "dd/MM/yyyy", "-%1", "Total général", "Sous-total"},
                              {';', '.', "'", "dd.MM.yy", "-%1", "Total:", "**"},
                              {',', '.', "", "yy-MM-dd", "-%1", "合计", "小计"}});
}

QByteArray asCleanFile(const Ledger& ledger, const Locale& locale) {
    QByteArray file = lineIn(locale, ledgerHeader);
    for (const LedgerRow& row : ledger)
        file += rowIn(locale, row);
    return file;
}

QByteArray asReport(Dice& dice, const Ledger& ledger, const Locale& locale, qint64 error) {
    const QByteArray header =
        lineIn(locale, ledgerHeader) + (dice.oneIn(3) ? lineIn(locale, QStringList(5, "-----")) : QByteArray());
    const qsizetype labelField = dice.below(3);
    const auto totalRow = [&](const QString& label, qint64 cents) {
        QStringList cells{"", "", "", "", amountIn(locale, cents)};
        cells[labelField] = label;
        return lineIn(locale, cells);
    };
    const int groupRows = dice.pick({0, 2, 7, 4000});
    const int pageRows = dice.pick({0, 0, 5, 6000});
    QByteArray file = randomTitles(dice, locale) + header;
    qint64 group = 0;
    qint64 section = 0;
    qint64 all = 0;
    for (int number = 1; const LedgerRow& row : ledger) {
        file += rowIn(locale, row);
        for (qint64* sum : {&group, &section, &all})
            *sum += row.cents.value_or(0);
        if (groupRows > 0 && number % groupRows == 0)
            file += totalRow(locale.subtotal, std::exchange(group, 0));
        if (groupRows > 0 && number % (3 * groupRows) == 0)
            file += totalRow(locale.subtotal, std::exchange(section, 0));
        if (pageRows > 0 && number % pageRows == 0)
            file += '\n' + header;
        ++number;
    }
    if (error != 0 || !dice.oneIn(4))
        file += totalRow(locale.total, all + error);
    return file +
           dice.pick<QByteArray>({"", "", "\nAll amounts include tax and are not yet audited.\n", "End of report\n"});
}

QString plainAmount(qint64 cents) {
    return QString("%1%2.%3")
        .arg(cents < 0 ? "-" : "")
        .arg(std::abs(cents) / 100)
        .arg(std::abs(cents) % 100, 2, 10, QChar('0'));
}

} // namespace interfile::test
