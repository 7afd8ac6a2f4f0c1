// The language: what expressions give, and how errors in them are reported.

#include "core/base/limits.h"
#include "core/expression/conversion.h"
#include "core/expression/language.h"
#include "tests/support/command_line.h"
#include "tests/support/dice.h"
#include "tests/support/jobs.h"
#include "tests/support/stage_reading.h"

#include <QRegularExpression>
#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

const QByteArray oneRow = "name;amount;day;code;none;doubt;Vendor No;memo;Account\n"
                          "Zürich;1.250,50;24.03.2025;007;;03/04/2025;12;\"a \"\"b\"\"; c\";4010\n";

/// The first row's value, or "bad: " and the reason, or the failure's message.
QString valueOf(const QString& expression, const SharedTable& table) {
    try {
        const Reading reading = readWhole(*withConversions(table, {{Conversion::Kind::Compute, "x", expression}}, {}));
        return reading.rows.isEmpty() ? "bad: " + reading.badRows.at(0).reason.text : reading.rows[0].last();
    } catch (const Failure& failure) {
        return (failure.kind() == Failure::Kind::Data ? "data: " : "request: ") + failure.messages()[0].located();
    }
}

/// The cells of each row of the page's tables that ends in an example and its result.
QList<QStringList> documentedExamples() {
    QFile page(QFINDTESTDATA("../../docs/expressions.md"));
    if (!page.open(QIODevice::ReadOnly))
        return {};
    static const QRegularExpression code("^(`+)(.*)\\1$");
    QList<QStringList> examples;
    bool isInExamples = false;
    for (const QString& line : QString::fromUtf8(page.readAll()).split('\n')) {
        if (isInExamples && line.startsWith("| "))
            examples << line.sliced(2).chopped(2).split(" | ").replaceInStrings(code, "\\2");
        isInExamples = line.endsWith("| Example | Result |") || (isInExamples && line.startsWith('|'));
    }
    return examples;
}

} // namespace

class ExpressionTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    SharedTable table_ = tableOf(folder_, oneRow);

    QString value(const QString& expression) const { return valueOf(expression, table_); }

private slots:
    void documentedExamplesGiveTheirResults() {
        const QList<QStringList> examples = documentedExamples();
        QVERIFY(std::cmp_greater(examples.size(), functionHelp().size()));
        for (const QStringList& cells : examples) {
            const QString given = value(cells[cells.size() - 2]);
            QCOMPARE(given.startsWith("bad: ") ? "a bad row" : given, QString(cells.last()).remove('"'));
        }
    }

    void referenceAgreesWithTheEditorsHelp() {
        QList<QStringList> documented;
        for (const QStringList& cells : documentedExamples()) {
            if (cells.size() == 4)
                documented << cells.first(3);
        }
        QList<QStringList> help;
        for (const FunctionHelp& function : functionHelp())
            help << QStringList{function.signature, function.purpose, function.example};
        QCOMPARE(documented, help);
    }

    void values_data() {
        QTest::addColumn<QString>("result");
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {"DATE(CTOD('31/12/2014', 'DD/MM/YYYY'), 'DD-MMM-YYYY')", "31-Dec-2014"},
            {"VALUE(' (123,456.78)', 0)", "-123457"},
            {"0.1 + 0.2", "0.3"},
            {"1 + 2 * 3 - -4 / 8", "7.5"},
            {"10 - 3 - 2", "5"},
            {"1.50 * 2.0", "3.000"},
            {"2 / 3", "0.6666666666666667"},
            {"1e5 + .5", "100000.5"},
            {"1e5", "100000"},
            {"ROUND(-2.5, 0)", "-3"},
            {"ROUND(-0.004, 2)", "0.00"},
            {"ROUND(1250, -2)", "1300"},
            {"99999999999999999999999999999999999998 + 1", "99999999999999999999999999999999999999"},
            {"99999999999999999999999999999999999998 / 99999999999999999999999999999999999999", "1"},
            {"10000000000000000000000000000000000000 / 3", "3333333333333333333333333333333333333.3"},
            {"1e50 > 99999999999999999999999999999999999999 AND -1e50 < 1e-50", "TRUE"},
            {"ZONED(-120, 4)", "012}"},
            {"NOT 1 = 2 and 1 = 1 Or 1 = 2", "TRUE"},
            {"1 = 1 OR 1 = 2 AND 1 = 2", "TRUE"},
            {R"('it''s ' + "3""")", "it's 3\""},
            // Fields are text as read, or values in their own format.
            {"AMOUNT * 2", "2501.00"},
            {"amount", "1.250,50"},
            {"LEN(amount)", "8"},
            {"VALUE(amount, 1)", "1250.5"},
            {"name + ' ' + amount + day", "Zürich 1.250,5024.03.2025"},
            {"amount + [vendor no]", "1262.50"},
            {"code + 1", "8"},
            {"code = '007' AND code = 7 AND [Vendor No] = '12'", "TRUE"},
            {"day > `2025-03-23 23:59` AND day <= `2025-03-24`", "TRUE"},
            {"memo + memo", R"(a "b"; ca "b"; c)"},
            {"SUBSTR(doubt, 7, 99)", "2025"},
            {"CTOD(doubt, 'MM/DD/YYYY')", "2025-03-04"},
            {"amount & [vendor no] & code", "1.250,5012007"},
            {"1 + 2 & 3 * 4 & `2024-01-31` & none & (1 = 1)", "3122024-01-31TRUE"},
            {"day <> 'N/A' AND 'N/A' <> amount", "TRUE"},
            {"'a' & 1 = 'a1'", "TRUE"},
            // Blanks.
            {"' ' = ' ' OR '\u00a0' < 'a' OR NOT ISBLANK('\u3000') OR NOT ' ' <> ' '", "FALSE"},
            {"PADLEFT(' ', 3, '0')", " "},
            {"none + 1", ""},
            {"amount + none", ""},
            {"name + none", "Zürich"},
            {"STRING(none, 4) + DATE(none, 'YYYY') + PADLEFT(none, 4, '0') + REFORMAT(none, 'DD.MM.YY')", ""},
            {"none = 0 OR none < 0 OR none >= 0 OR none = none OR none < 'a' OR none < `2024-01-01`", "FALSE"},
            {"none <> 0 AND none <> none AND none <> 'a' AND ISBLANK(none) AND ISBLANK(none * 2)", "TRUE"},
            {"IF(amount > 0, '', amount) + 1", ""},
            // Faults that do not decide.
            {"IF(code = 7, 0, 1 / 0)", "0"},
            {"code = 7 OR 1 / 0 = 1", "TRUE"},
            {"code = 8 AND 1 / 0 = 1", "FALSE"},
            // Text beyond ASCII.
            {"UPPER(name) + LOWER('ÄB') + PROPER(' émile o''BRIEN-éa')", "ZÜRICHäb Émile O'brien-Éa"},
            {"PROPER('mary-JANE''S 2nd')", "Mary-Jane's 2nd"},
            {"'x' & PROPER('\uFEFFab') & UPPER('\uFEFFab')", "x\uFEFFAb\uFEFFAB"},
            {"SUBSTR(name, 2, 2) + PADLEFT(name, 8, '·') + PADRIGHT(name, 2, '.')", "ür··ZürichZürich"},
            {"EXCLUDE('äöü', 'ö') + INCLUDE('äöü', 'ö') + ALLTRIM('\u00a0 à\u00a0\t')", "äüöà"},
            {"REPLACE('aaa', 'aa', 'b') + REPLACE('c', '', 'x')", "bac"},
            {"REGEXREPLACE(name, '(ü)|(x)', '$2$$$1$0') + REGEXREPLACE('ab', 'x*', '-')", "Z$üürich-a-b-"},
            // As in a spreadsheet.
            {"LEFT(name) & LEFT(name, 2) & LEFT(name, 0) & LEFT(code, 99) & LEFT(none)", "ZZü007"},
            {"RIGHT(name) & RIGHT(name, 5) & RIGHT(name, 0) & RIGHT(code, 1e30) & RIGHT(none)", "hürich007"},
            {"MID(name, 2, 2) & MID(name, 7, 1) & MID(name, 6, 9) & MID(name, 1, none)", "ürh"},
            {"LEFT(name, 2.9) & MID(name, LEN(code) / 2, 1) & RIGHT(name, 0.5)", "ZüZ"},
            {"LEFT(amount, 3) & RIGHT(YEAR(day), 2) & RIGHT('0' & MONTH(day), 2)", "1.22503"},
            {"SUBSTITUTE('a-A-a', 'a', 'bb') & SUBSTITUTE('c', '', 'x') & SUBSTITUTE(code, 0, 1)", "bb-A-bbc117"},
            {"SUBSTITUTE('ä.ä.ä', 'ä', '', 3) & SUBSTITUTE('b', 'b', 'x', 2) & SUBSTITUTE('c', '', 'x', 1)", "ä.ä.bc"},
            {"YEAR(day) * 10000 + MONTH(day) * 100 + DAY(day) & YEAR(none)", "20250324"},
            // The tests of a filter.
            {"CONTAINS(name, 'ÜRI') AND CONTAINS('ΟΔΟΣ 𐐀', 'δος 𐐨') AND CONTAINS(name, '')", "TRUE"},
            {"CONTAINS(amount, '250,5') AND CONTAINS(doubt, '/04/') AND CONTAINS(memo, '\"B\"')", "TRUE"},
            {"CONTAINS(name, 'uri') OR CONTAINS(none, '') OR CONTAINS(' ', ' ') OR CONTAINS('[', '{')", "FALSE"},
            {"ONEOF(amount, 'x', '1.250,50') AND ONEOF(doubt, '03/04/2025') AND ONEOF(MONTH(day), '3')", "TRUE"},
            {"ONEOF(none, 'a', '') AND ONEOF('\u00a0 ', '') AND ONEOF('', ' ')", "TRUE"},
            {"ONEOF(name, 'zürich', 'Zürich ', '') OR ONEOF(code, '7') OR ONEOF(none, 'a')", "FALSE"},
            // Dates.
            {"EXCELDATE(59)", "1900-02-28"},
            {"EXCELDATE(61)", "1900-03-01"},
            {"EXCELDATE(45292.75)", "2024-01-01 18:00:00"},
            {"EXCELDATE(45292.999999999)", "2024-01-02"},
            {"DATE(`2024-01-05 00:07`, 'M/D/YY h:mm AM')", "1/5/24 12:07 AM"},
            {"DATE(`2024-01-05 13:07`, 'YYYY-MM-DD')", "2024-01-05"},
            {"REFORMAT(day, 'YYYY-MM-DD hh:mm:ss')", "2025-03-24"},
            {"REFORMAT(day, 'YYYYMD')", "20250324"},
            {"REFORMAT(`2024-01-05 13:07:09.25`, 'YYYY-MM-DDThh:mm')", "2024-01-05T13:07:09.25"},
            {"REFORMAT(`2024-01-05 00:00`, 'DD.MM.YYYY')", "05.01.2024"},
            {"REFORMAT(amount, '1,234.5')", "1,250.50"},
            {"REFORMAT(-1234567, '1 234,5')", "-1 234 567"},
        };
        for (const auto& [expression, result] : cases)
            QTest::newRow(expression) << QString(result);
    }

    void values() {
        QFETCH(QString, result);
        QCOMPARE(value(QTest::currentDataTag()), result);
    }

    void badRows_data() {
        QTest::addColumn<QString>("reason");
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {"amount / 0", "1250.50 cannot be divided by zero"},
            {"none + 1 / 0", "zero"},
            {"IF(1 / 0 = 1, 1, 2)", "zero"},
            {"ISBLANK(1 / 0)", "zero"},
            {"99999999999999999999999999999999999999 + 1", "38 digits"},
            {"10000000000000000000 * 10000000000000000000", "38 digits"},
            {"10000000000000000000000000000000000000 / 0.1", "38 digits"},
            {"STRING(-125.2, 5)", "-125.2 does not fit in a length of 5"},
            {"VALUE('1,5', 2)", "\"1,5\" is not a number"},
            {"VALUE(name, 2)", "\"Zürich\" is not a number"},
            {"CTOD('31/02/2031', 'DD/MM/YYYY')", "\"31/02/2031\" is not a date of the form DD/MM/YYYY"},
            {"CTOD('1x/02/2031', 'DD/MM/YYYY')", "not a date"},
            {"EXCELDATE(60)", "60 is not"},
            {"EXCELDATE(0.5)", "0.5 is not"},
            {"EXCELDATE(2958466)", "2958466 is not"},
            {"SUBSTR(name, 0, 1)", "0 is not a start"},
            {"SUBSTR(name, 1, 1.5)", "1.5 is not a length"},
            {"LEFT(name, -0.5)", "-0.5 is not a length"},
            {"RIGHT(name, -1)", "-1 is not a length"},
            {"MID(name, 0.9, 1)", "0.9 is not a start"},
            {"SUBSTITUTE(name, 'Z', 'z', 0)", "0 is not an instance"},
            {"PADLEFT(name, -9, '0')", "-9 is not a length"},
            {"PADLEFT(name, 9, '00')", "not one character"},
            {"ROUND(1, 39)", "39 is not"},
            {"BLANKS(99999999999)", "is not a length"},
            {"BLANKS(16777216)", "16.0 MiB"},
            {"LEN(BLANKS(9000000) + BLANKS(9000000))", "16.0 MiB"},
            {"LEN(PADLEFT(name, 9000000, '·'))", "16.0 MiB"},
            {"LEN(REPLACE(BLANKS(100000), ' ', BLANKS(100000)))", "16.0 MiB"},
        };
        for (const auto& [expression, reason] : cases)
            QTest::newRow(expression) << QString(reason);
    }

    void badRows() {
        QFETCH(QString, reason);
        const QString given = value(QTest::currentDataTag());
        QVERIFY2(given.startsWith("bad: ") && given.contains(reason), qPrintable(given.left(300)));
    }

    /// The part in error is between « and ».
    void errors_data() {
        QTest::addColumn<QString>("words");
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {" «»", "empty"},
            {"1 + «»", "missing at the end"},
            {"1 + «*» 2", "missing before"},
            {"LEN(name,«)»", "missing before"},
            {"«(»1 + 2", "no closing"},
            {"1«)»", "no opening"},
            {"name + «'abc»", "no closing"},
            {"Vendor «No»", "[brackets]"},
            {"«2nd» + 1", "[brackets]"},
            {"amount > 1«,»5", "1234.5"},
            {"ROUND(amount«;» 2)", "comma"},
            {"name = «“»a”", "straight quotes"},
            {"amount «!»= 2", "<>"},
            {"day = «`2024-02-30`»", "not a date"},
            {"1 + «amont»", "nearest name is \"amount\""},
            {"«UPPR»(name)", "UPPER(text)"},
            {"1 + «SUBSTR(name, 1)»", "takes 3 values"},
            {"«LEFT(name, 1, 2)»", "takes 1 or 2 values"},
            {"«ONEOF(name)»", "takes 2 values or more"},
            {"ONEOF(name, 'a', «7»)", "in quotes"},
            {"YEAR(«amount»)", "where a date"},
            {"YEAR(«doubt»)", "DD/MM/YYYY or MM/DD/YYYY"},
            {"2 * «name»", "the text field \"name\", where a number"},
            {"'a' + «1»", "STRING"},
            {"UPPER((«1 + 2»))", "a number, where text"},
            {"«day» + 1", "date field"},
            {"«day» > 2024-01-31", "`2024-01-31`"},
            {"day = «'2025-03-24'»", "`2024-01-31`"},
            {"amount > «'100'»", "VALUE"},
            {"code «+» amount", "add or join"},
            {"code «+» none", "add or join"},
            {"none > «'100'»", "VALUE"},
            {"«name <> ''»", "ISBLANK"},
            {"1 < amount «<» 3", "AND"},
            {"NOT «amount»", "a condition"},
            {"IF(1 = 1, 1, «'a'»)", "a number"},
            {"CTOD(name, «name»)", "in quotes"},
            {"CTOD(name, «'dd.mm.yyyy'»)", "capitals"},
            {"DATE(day, «'dd.mm.yyyy'»)", "capitals"},
            {"REFORMAT(amount, «'1,234'»)", "number format"},
            {"REFORMAT(amount, «' '»)", "number format"},
            {"REFORMAT(amount, «'$1.5'»)", "only digits"},
            {"REFORMAT(day, «'1234.5'»)", "date format"},
            {"REGEXREPLACE(name, «'(a'», '')", "regular expression"},
            {"REGEXREPLACE(name, '(a)', «'$2'»)", "no group 2"},
            {"«doubt» > day", "DD/MM/YYYY or MM/DD/YYYY"},
        };
        for (const auto& [marked, words] : cases)
            QTest::newRow(marked) << QString(words);
    }

    void errors() {
        QFETCH(QString, words);
        const QString marked = QTest::currentDataTag();
        QString expression = QString(marked).remove(u'«').remove(u'»');
        const auto error = checkExpression(expression, table_->info.fields, ExpressionUse::Value);
        QVERIFY(error);
        QVERIFY_CONTAINS(error->text, words);
        QCOMPARE(expression.insert(error->position + error->length, u'»').insert(error->position, u'«'), marked);
    }

    void oneStrayValueNeverMakesAmountsText() {
        const ScratchFolder folder;
        const SharedTable table =
            tableOf(folder, "debit,credit,net,branch,account\n9.5,10.0,9.50,01,007\nn/a,n/a,1,02,008\n");
        QCOMPARE(valueOf("debit < credit AND debit = net", table), "TRUE");
        QCOMPARE(valueOf("debit + credit", table), "19.5");
        QCOMPARE(valueOf("branch + account", table), "01007");
    }

    void reformattingPassesMarksThrough() {
        const ScratchFolder folder;
        const SharedTable table = tableOf(folder, "id,day,n\na,N/A,-\nb,25.03.2025,2.50\n");
        QCOMPARE(valueOf("REFORMAT(day, 'YYYY-MM-DD') & REFORMAT(n, '1234,5')", table), "N/A-");
    }

    void unsettledFieldsAreNeverAddedOrOrderedAsText() {
        const ScratchFolder folder;
        const SharedTable strays =
            tableOf(folder, "a,b,from,to\n9,10,31.01.2025,13.02.2025\nwaived,see note,open,open\nx,y,z,z\n");
        QCOMPARE(valueOf("a + b", strays), "19");
        QCOMPARE(valueOf("a < b AND from < to", strays), "TRUE");
        QCOMPARE(valueOf("a & b", strays), "910");
        QCOMPARE(valueOf("a < 'M' AND a <> b AND from <> 'open'", strays), "TRUE");
        QVERIFY_CONTAINS(valueOf("IF(a < b, a, b) + b", strays), "VALUE");

        const SharedTable late = tableOf(folder, "id,fee,tax\n" + QByteArray("k,,\n").repeated(10'000) + "k,9,10\n");
        for (const auto& [expression, result] : {std::pair{"fee + tax", "19"}, {"fee < tax", "TRUE"}})
            QCOMPARE(readWhole(*withConversions(late, {{Conversion::Kind::Compute, "x", expression}}, {}))
                         .rows.last()
                         .last(),
                     result);
    }

    void aBlankInASumIsAskedWhereItMatters_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("difference") << "--compute 'x=credit - debit'"
                                    << "line 3, field x: In \"credit - debit\", a blank";
        QTest::newRow("zero") << "--compute 'x=credit - debit' --blank-numbers zero"
                              << "x a,1,3,2 b,5.00,,-5.00 c,,7,7 d,,,";
        QTest::newRow("blank") << "--compute 'x=credit + debit' --blank-numbers blank"
                               << "x a,1,3,4 b,5.00,, c,,7, d,,,";
        QTest::newRow("passed over") << "--compute 'x=IF(ISBLANK(debit) OR ISBLANK(credit), 0, credit - debit)'"
                                     << "x a,1,3,2 b,5.00,,0";
        QTest::newRow("product") << "--compute 'x=credit * debit'"
                                 << "x a,1,3,3 b,5.00,, c";
        QTest::newRow("test") << "--if 'credit - debit > 0'"
                              << "line 4: \"c | 7\" Answer by adding one of these: --blank-numbers zero";
        QTest::newRow("out of reach") << "--first 1 --if 'credit - debit <> 1'"
                                      << "credit a,1,3";
    }
    void aBlankInASumIsAskedWhereItMatters() {
        QFETCH(const QString, options);
        QFETCH(const QString, outcome);
        const ScratchFolder folder;
        folder.write("p.csv", "id,debit,credit\na,1,3\nb,5.00,\nc,,7\nd,,\n");
        const CommandResult result = runCommand(folder, "export p.csv " + options);
        QVERIFY_CONTAINS((result.exit == 0 ? QString::fromUtf8(result.out) : result.err).simplified(), outcome);
    }

    void failuresHaveAKindAndAPosition() {
        QVERIFY_CONTAINS(value("1 + UPPR(name)"), "request: t.csv, field x: In \"1 + UPPR(name)\", at position 5: ");
        QVERIFY_CONTAINS(value("DATE(doubt, 'YYYY')"), "data: ");
        const std::vector<Fix> choices{{Fix::Action::DeclareField, "doubt", "date(DD/MM/YYYY)"},
                                       {Fix::Action::DeclareField, "doubt", "date(MM/DD/YYYY)"}};
        QVERIFY(checkExpression("doubt > day", table_->info.fields, ExpressionUse::Test)->fixes == choices);
        QVERIFY(checkExpression("amount", table_->info.fields, ExpressionUse::Test));
    }

    void nestingIsLimitedButLengthIsNot() {
        for (const QString opening : {"(", "ABS("}) {
            const auto nested = [&](int depth) { return opening.repeated(depth) + '1' + QString(depth, ')'); };
            QCOMPARE(value(nested(200)), "1");
            QVERIFY_CONTAINS(value(nested(201)), "more than 200 deep");
        }
        QVERIFY_CONTAINS(value(QString(100'000, '-') + '1'), "more than 200 deep");
        QCOMPARE(value('0' + QString("+1").repeated(20'000)), "20000");
    }

    void filtersAgreeWithANaiveModel() {
        Dice dice(2);
        const auto word = [&](int mostLetters) {
            QString text;
            for (int count = dice.below(mostLetters + 1); count > 0; --count)
                text += dice.pick({"a", "A", "b", "ü", "Ü", "日", "1", "2", "3", "x"});
            return text;
        };
        QByteArray file = "id,text,part\n";
        for (int row = 0; row < 1000; ++row)
            file += QString("r%1,%2,%3\n").arg(row).arg(word(6), word(2)).toUtf8();
        QStringList listed;
        while (listed.size() < 5000)
            listed << word(5);
        const ScratchFolder folder;
        const QString tests = "CONTAINS(text, part) & CONTAINS(text, 'aü') & ONEOF(text, '" + listed.join("','") + "')";
        const Reading reading =
            readWhole(*withConversions(tableOf(folder, file), {{Conversion::Kind::Compute, "x", tests}}, {}));
        QCOMPARE(reading.rows.size(), 1000);
        const auto spelled = [](bool holds) { return QString(holds ? "TRUE" : "FALSE"); };
        for (const QStringList& row : reading.rows) {
            QCOMPARE(row[3], spelled(!row[1].isEmpty() && row[1].contains(row[2], Qt::CaseInsensitive)) +
                                 spelled(row[1].contains("aü", Qt::CaseInsensitive)) +
                                 spelled(listed.contains(row[1])));
        }
    }

    void costlyWorkStopsTheRun() {
        QVERIFY_CONTAINS(value("REGEXREPLACE(BLANKS(60), '( +)+x', '')"), "data: t.csv, line 2: The pattern");
        QCOMPARE(value("LEN(REGEXREPLACE(BLANKS(100000), ' ', 'ab'))"), "200000");
        for (const QString pattern : {".*@", "(.*)@(.*)", ".*?@", "[^,]*,", "\\s+$", "(?:x| )*@"})
            QCOMPARE(value("LEN(REGEXREPLACE(BLANKS(2000) + 'x', '" + pattern + "', ''))"), "2001");
        QVERIFY_CONTAINS(value("REGEXREPLACE(BLANKS(100000), ' ', '" + QString(200, 'x') + "')"), "16.0 MiB");
        const ScratchFolder folder;
        const SharedTable manyRows = tableOf(folder, "a\n" + QByteArray("1\n").repeated(1000));
        QVERIFY_CONTAINS(valueOf("BLANKS(16000000)", manyRows), "more than 256.0 MiB");
    }

    void namesAndTextAreSpelledSoThatTheyReadBack() {
        for (const QString name : {"plain_1", "or", "2nd", "a b", "kg [net]", "größe", "it's"}) {
            const ScratchFolder folder;
            QCOMPARE(valueOf(fieldInExpression(name), tableOf(folder, "id," + name.toUtf8() + "\n1,found\n")), "found");
            QCOMPARE(value(textInExpression(name + '"')), name + '"');
        }
        QCOMPARE(fieldInExpression("größe"), "größe");
    }

    void anyTokensGiveAValueOrAnErrorWithinTheExpression() {
        Dice dice(1);
        int valid = 0;
        for (int round = 0; round < 4000; ++round) {
            QString expression;
            for (int count = 1 + dice.below(6); count > 0; --count) {
                expression += dice.pick({"amount ",      "none ",    "day ", "name ", "1.5 ", "''",  "'YY'",
                                         "`2024-01-01`", "+",        "-",    "/",     "<",    "=",   "NOT ",
                                         "OR ",          "(",        ")",    ")",     ",",    "IF(", "LEN(",
                                         "DATE(",        "ISBLANK(", "[",    "'"});
            }
            if (const auto error = checkExpression(expression, table_->info.fields, ExpressionUse::Value)) {
                QVERIFY2(error->position >= 0 && error->length >= 0 &&
                             error->position + error->length <= expression.size(),
                         qPrintable(expression));
            } else {
                ++valid;
                QVERIFY2(!value(expression).startsWith("request: "), qPrintable(expression));
            }
        }
        QVERIFY(valid > 100);
    }
};

QTEST_GUILESS_MAIN(ExpressionTest)
#include "expression_test.moc"
