// Which fields hold amounts, a signed amount from two of them, and a total whose field seems to be renamed.

#include "core/expression/conversion.h"
#include "core/structure/amounts.h"
#include "core/structure/conversion_trial.h"
#include "core/structure/signed_amount.h"
#include "tests/support/command_line.h"
#include "tests/support/jobs.h"
#include "tests/support/quoting.h"
#include "tests/support/stage_reading.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

/// Of the names between bars, those that look like amounts above `value`.
QString amountsAmong(const QString& names, const QByteArray& value) {
    QStringList amounts;
    for (const QString& name : names.split('|')) {
        const ScratchFolder folder;
        if (looksLikeAmount(tableOf(folder, "k," + name.toUtf8() + "\na," + value + '\n')->info.fields.at(1)))
            amounts << name;
    }
    return amounts.join('|');
}

/// The values of the computed field, or "asked".
QString valuesOf(const SharedTable& table, const SignedAmount& amount) {
    const SharedTable computed = withConversions(table, {{Conversion::Kind::Compute, "x", amount.expression()}}, {});
    TableReader reader(*computed, {4096});
    QStringList values;
    for (RowBatch rows; reader.read(rows);) {
        if (!rows.findings.questions.empty())
            return "asked";
        for (std::size_t row = 0; row < rows.size(); ++row)
            values << rows.cellString(row, rows.fieldCount() - 1);
    }
    return values.join('|');
}

/// The first total over the result, or else what the command says.
QString totalAfter(const ScratchFolder& folder, const QString& arguments) {
    const CommandResult result = runCommand(folder, arguments + " --summary s.json --force");
    if (result.exit != 0)
        return QString("exit %1: %2").arg(result.exit).arg(result.err.simplified());
    return QJsonDocument::fromJson(folder.read("s.json"))["totals"][0]["output"].toString();
}

} // namespace

class AmountsTest : public QObject {
    Q_OBJECT

private slots:
    void amountsAreKnownByNameAndValues_data() {
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QString>("amounts");
        QTest::addColumn<QString>("others");
        QTest::newRow("cents") << QByteArray("12.50")
                               << "Amount|Jan|Net pay|Rechnungsbetrag|Montant TTC|Accounts payable|Total price"
                               << "Balance|Running total|Saldo|Kontostand|VAT rate|Tax %|Steuersatz|Taux TVA|Account|"
                                  "Unit cost|Price|Latitude|Version|余额|税率|Остаток";
        QTest::newRow("whole") << QByteArray("4010")
                               << "Amount|NetAmount|Amount JPY|Debit|Haben|Importe factura|Сумма|請求金額|공급금액"
                               << "Id|Vendor|Year|Tax year|Postcode|PLZ|Debit account|Sollkonto|Kostenstelle|Qty|"
                                  "Cost centre|Payment terms|Sales region|Invoice #|Kreditor|借方科目";
        QTest::newRow("fine") << QByteArray("1.0875") << "Amount|Fee"
                              << "FX|Weight|Kurs";
        QTest::newRow("currency") << QByteArray("$12") << "Due|Amount"
                                  << "Closing balance";
        QTest::newRow("text") << QByteArray("see note") << QString() << "Amount";
    }
    void amountsAreKnownByNameAndValues() {
        QFETCH(const QByteArray, value);
        QFETCH(const QString, amounts);
        QFETCH(const QString, others);
        QCOMPARE(amountsAmong((amounts.isEmpty() ? QString() : amounts + '|') + others, value), amounts);
    }

    void debitAndCreditMakeOneAmount_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("swapped");
        QTest::newRow("names") << "Id,Credit,Debit,Balance\na,,5.00,5.00\nb,7.25,,-2.25\nc,,,-2.25\nd,1.00,3.00,-0.25\n"
                               << "5.00|-7.25||2.00"
                               << "-5.00|7.25||-2.00";
        QTest::newRow("German") << "Sollkonto;Habenkonto;Soll;Haben\n4010;1200;1.250,50;\n4020;1200;;3,10\n"
                                << "1250.50|-3.10"
                                << "-1250.50|3.10";
        QTest::newRow("bank") << "Text,Paid out,Paid in\na,5.00,\nb,,7.00\n"
                              << "-5.00|7.00"
                              << "5.00|-7.00";
        QTest::newRow("values") << "Doc,Lines,Left,Right\na,2,5.00,0.00\nb,1,0.00,7.00\nc,1,,1.00\n"
                                << "5.00|-7.00|-1.00"
                                << "-5.00|7.00|1.00";
        QTest::newRow("written with a minus") << "Id,Debit,Credit\na,-5.00,\nb,,7.00\nc,-1.00,4.00\n"
                                              << "-5.00|7.00|3.00"
                                              << "5.00|-7.00|-3.00";
        QTest::newRow("no credits yet") << "Id,借方,贷方\na,5.00,\nb,6.00,\n"
                                        << "5.00|6.00"
                                        << "-5.00|-6.00";
    }
    void debitAndCreditMakeOneAmount() {
        QFETCH(const QString, text);
        const ScratchFolder folder;
        const SharedTable table = tableOf(folder, text.toUtf8());
        const std::optional<SignedAmount> amount = findSignedAmount({*table, {}});
        QVERIFY(amount);
        QTEST(valuesOf(table, *amount), "values");
        QTEST(valuesOf(table, amount->swapped()), "swapped");
    }

    void otherNumbersMakeNoSignedAmount() {
        for (const QByteArray text : {"Id,Net,Tax\na,5.00,1.00\nb,7.00,\n", "Debit account,Credit account\n1,2\n3,4\n",
                                      "Id,Fee,Tip\na,1.00,\nb,,2.00\nc,,\nd,,\ne,,\n"}) {
            const ScratchFolder folder;
            QVERIFY2(!findSignedAmount({*tableOf(folder, text), {}}), text);
        }
    }

    void aTrialCountsBlankResults() {
        const ScratchFolder folder;
        const SharedTable table = tableOf(folder, "id,a\nk,2\nl,\nm,0\nn, \n");
        const auto trials = tryConversions(
            *table, {{Conversion::Kind::Compute, "x", "4 / a"}, {Conversion::Kind::Convert, "a", "a"}}, {});
        QCOMPARE(std::pair(trials[0].blank, trials[0].unreadable), (std::pair<std::int64_t, std::int64_t>(2, 1)));
        QCOMPARE(trials[1].blank, 2);
    }

    void aSummedFieldWithAStandInIsAskedAbout_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("asOne");
        QTest::addColumn<QString>("apart");
        QTest::addColumn<QString>("totalApart");
        const auto add = [](const char* command, const char* asOne, const char* apart, const char* totalApart) {
            QTest::newRow(command) << command << asOne << apart << totalApart;
        };
        add("append 1.csv 2.csv --fields union --total Amount", "Amt~Amount", "Amt~", "1.50");
        add("append 1.csv 2.csv --fields primary --total Amount", "Amt~Amount", "Amt~", "1.50");
        add("append 1.csv 2.csv --fields union --total Amt", "Amount~Amt", "Amt~", "2.25");
        add("append 1.csv de.csv --fields union --total Amount", "Betrag~Amount", "Betrag~", "1.50");
        add("append none.csv 1.csv 2.csv --fields union --total Amount", "Amt~Amount", "Amt~", "1.50");
        add("merge 1.csv 2.csv --key Id --fields union --total Amount", "Amt~Amount", "Amt~", "1.50");
        add("merge 1.csv de.csv --key Id --fields primary --total Amount", "Betrag~Amount", "Betrag~", "1.50");
    }
    void aSummedFieldWithAStandInIsAskedAbout() {
        QFETCH(const QString, command);
        QFETCH(const QString, asOne);
        QFETCH(const QString, apart);
        const ScratchFolder folder;
        folder.write("none.csv", "Id\nz\n");
        folder.write("1.csv", "Id,Amount\na,1.50\n");
        folder.write("2.csv", "Id,Amt\nb,2.25\n");
        folder.write("de.csv", "Id,Text,Betrag\nb,Miete,2.25\n");
        const QString asked = totalAfter(folder, command);
        QVERIFY_CONTAINS(asked, "exit 3: ");
        QVERIFY_CONTAINS(asked, quotedForThisShell("--map '" + asOne + "'"));
        QVERIFY_CONTAINS(asked, quotedForThisShell("--map '" + apart + "'"));
        QCOMPARE(totalAfter(folder, command + " --map '" + asOne + "'"), "3.75");
        QTEST(totalAfter(folder, command + " --map '" + apart + "'"), "totalApart");
        QCOMPARE(runCommand(folder, command.section(" --total", 0, 0)).exit, 0);
    }

    void aLaterStepsTotalIsAskedAboutToo() {
        const ScratchFolder folder;
        folder.write("1.csv", "Id,Amount\na,1.50\n");
        folder.write("2.csv", "Id,Amt\nb,2.25\n");
        QVERIFY_CONTAINS(totalAfter(folder, "append 1.csv 2.csv --fields union then sort --key Id --total Amount"),
                         quotedForThisShell("--map 'Amt~'"));
    }

    void aSummedFieldThatIsJustMissingIsNot() {
        const ScratchFolder folder;
        folder.write("1.csv", "Id,Amount\na,1.50\n");
        folder.write("2.csv", "Id,Remark\nb,late\n");
        folder.write("3.csv", "Id,Amount,Fee\nc,2.00,0.10\n");
        for (const QString operation : {"append", "merge --key Id"}) {
            QCOMPARE(totalAfter(folder, operation + " 1.csv 2.csv --fields union --total Amount"), "1.50");
            QCOMPARE(totalAfter(folder, operation + " 1.csv 3.csv --fields union --total Amount"), "3.50");
        }
    }
};

QTEST_GUILESS_MAIN(AmountsTest)
#include "amounts_test.moc"
