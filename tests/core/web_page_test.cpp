// What is particular to the tables of web pages.

#include "core/formats/open_table.h"
#include "tests/support/command_line.h"
#include "tests/support/jobs.h"
#include "tests/support/quoting.h"
#include "tests/support/stage_reading.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

const QByteArray statement = "<table><tr><th>Date<th>Text<th>Amount<tr><td>2025-03-01<td>Rent<td>-900.00<tr><td>2025-"
                             "03-02<td>Fee<td>-4.50</table>";
const QString statementShown = "Date,Text,Amount;2025-03-01,Rent,-900.00;2025-03-02,Fee,-4.50";

/// `cell` follows the name of a cell's tag, below the header `v`.
QByteArray pageWithCell(const QByteArray& cell, const QByteArray& head = {}) {
    return head + "<table><tr><td>v</td></tr><tr><td" + cell + "</td></tr></table>";
}

CommandResult exported(const QByteArray& page, const QString& options = {}) {
    const ScratchFolder folder;
    folder.write("t.xls", page);
    return runCommand(folder, "export t.xls " + options);
}

} // namespace

class WebPageTest : public QObject {
    Q_OBJECT

private slots:
    void aPageIsKnownHoweverItStarts_data() {
        QTest::addColumn<QByteArray>("start");
        for (const char* start :
             {"", "\xef\xbb\xbf\r\n", "<div>", "<STYLE>td{}</STYLE>", "<style>.t{mso-number-format:\\@}</script>",
              "<!-- a, b -->\n<p>", "<?xml version='1.0'?><!DOCTYPE html><html xmlns='x'>",
              "<h1 style='a;b'>Statement</h1>\n", "Statement&nbsp;March<br>", "<b>Statement, March</b>\n",
              "<script>if (a<b) write('<table><tr><td>no</td></table>')</script>", "<title>a < b</title>",
              "<html></html><html>", "Warning: f(), in \"a.php\"\n\t", "Statement, March<br>",
              "<form><input value='a,b'>"})
            QTest::newRow(start) << QByteArray(start);
    }
    void aPageIsKnownHoweverItStarts() {
        QFETCH(const QByteArray, start);
        QCOMPARE(shown(start + statement), statementShown);
    }

    void delimitedTextWithTagsIsNoPage() {
        QCOMPARE(shown("<table>,<column>\na,b\n"), "<table>,<column>;a,b");
        QCOMPARE(shown("For <All accounts>\n\nid,body\n1,\"<p>a</p>\n<table><td>x\"\n"),
                 "id,body;1,<p>a</p>\n<table><td>x");
        QCOMPARE(shown("<meta charset=utf-8>\nid\tn\tm\na\t1\t2\n"), "id,n,m;a,1,2");
        QCOMPARE(shown("id,body\n1,<table><tr><td>x</table>\n"), "id,body;1,<table><tr><td>x</table>");
        QCOMPARE(shown("<TICKER>,<NOTE>\nA,<table><tr><td>x\n"), "<TICKER>,<NOTE>;A,<table><tr><td>x");
    }

    void aCellReadsAsABrowserShowsIt_data() {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QString>("text");
        const auto add = [](const QByteArray& cell, const QString& text) {
            QTest::newRow(cell.toPercentEncoding(" <>&;=/'\"#").constData()) << cell << text;
        };
        add(">\n  <b>Acme</b> \t <i>L</i>td\n", "Acme Ltd");
        add("><br>a<br/> b <p>c</p><div>d</div></br>", "a\nb\nc\nd");
        add(">&nbsp;007&nbsp", "007");
        add(">1&nbsp;250", "1\u00a0250");
        add(">&lt;&amp;&euro;&#8364;&#x1F600;&#128;&auml &#65x", "<&€€😀€ä Ax");
        add(">1&comma;250&period;00 &Ccaron;&lstrok;&fjlig; &frac12 &AElig;&zwnj;.", "1,250.00 Čłfj ½ Æ\u200c.");
        add(">&comma &euro", "&comma &euro");
        add(">AT&T &unknown; a < b <5 &#;", "AT&T &unknown; a < b <5 &#;");
        add(">=\"007\"", "007");
        add(" title='a > b' nowrap class=x/y>c", "c");
        add("><span style='display: none'><span>2025</span>0131</span>31.01.2025<!-- <td>no -->", "31.01.2025");
        add(">a<![if !x]>b<![endif]><script>'</td>'</script>" + QByteArray(1, '\0') + "c", "abc");
        add("><input TYPE=Number value='12'><input type=hidden value=no><select><option>no<option selected>3</select>",
            "123");
        add("><input type=checkbox disabled>", "FALSE");
        add(">1250<sup>1</sup>&nbsp2", "1250¹\u00a02");
        add(">Paid <REF 12> by <a@example.org> <o:p><mark>if</mark> a<b", "Paid <REF 12> by <a@example.org> if a<b");
        add("><pre>a  b</pre>", "a  b");
        add(">a<table><tr><td>b<td>c<tr><td>d</table>e", "a\nb c\nd\ne");
        add("></font></div></p>a", "a");
    }
    void aCellReadsAsABrowserShowsIt() {
        QFETCH(const QByteArray, cell);
        QFETCH(const QString, text);
        QCOMPARE(shown(pageWithCell(cell + "<tr><td>z<tr><td>z"), {.footer = 0}), "v;" + text + ";z;z");
    }

    void aSpreadsheetsPageGivesTheValuesAndNotTheirLooks_data() {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QString>("text");
        const auto add = [](const QByteArray& cell, const QString& text) {
            QTest::newRow(cell.constData()) << cell << text;
        };
        add(" sdval='1250.005' sdnum='1033;0;#,##0.00'>1,250.01", "1250.005");
        add(" sdval='1250' sdnum='1031;0;#.##0,00'>1.250,00", "1250.00");
        add(" sdval='7' sdnum='1031;0;Standard'>7", "7");
        add(" sdval='45292' sdnum='1031;0;TT.MM.JJJJ'>01.01.2024", "2024-01-01");
        add(" sdval='45292' sdnum='1035;0;PP.KK.VVVV'>01.01.2024", "01.01.2024");
        add(" sdval='43830' sdnum='1033;0;M/D/YY'>1/1/24", "2024-01-01");
        add(" sdval='0' sdnum='1033;'>#DIV/0!", "#DIV/0!");
        add(" sdval='1' sdnum='1031;0;WAHRHEITSWERT'>WAHR", "WAHR");
        add(" class=xl24 x:num='1250.5'>1,250.50 kg", "1250.50");
        add(" class=xl25 x:num='45292'>########", "2024-01-01");
        add(" style='mso-number-format:00000' x:num='42'>00042", "00042");
        add(" x:num='1234567890123'>1.23457E+12", "1234567890123");
        add(" class=xl24 x:num>12", "12");
    }
    void aSpreadsheetsPageGivesTheValuesAndNotTheirLooks() {
        QFETCH(const QByteArray, cell);
        QFETCH(const QString, text);
        const QByteArray styles =
            R"(<style><!--.xl24 {mso-number-format:"\#\,\#\#0\.00\0022 kg\0022\;\\-0";} .xl25 {mso-number-format:"Short Date"}--></style>)";
        QCOMPARE(shown(pageWithCell(cell, styles)), "v;" + text);
    }

    void aClassHidesTextOnlyIfItAlwaysDoes_data() {
        QTest::addColumn<QByteArray>("style");
        QTest::addColumn<QString>("text");
        for (const char* style : {">.key{display:none}", ">@charset 'x'; b, SPAN.key { color: red; DISPLAY : None }",
                                  " media=screen><!-- @media print{b{top:0}} /* a { */ .key{display:none} -->",
                                  ">.key{display:none} .key b{display:block}"})
            QTest::newRow(style) << QByteArray(style) << "1250";
        for (const char* style : {">@media print{b{top:0} .key{display:none}}", " media=print>.key{display:none}",
                                  ">.shut .key{display:none}", ">b.key{display:none}", ">.keys{display:none}",
                                  ">/* b{} .key{display:none} */", ">.key{x-display:none}",
                                  ">.key{display:none; display:inline}", ">.key{display:none} .first{display:inline}",
                                  ">.key{display:none} @media (min-width:9em){td .key{display:inline}}"})
            QTest::newRow(style) << QByteArray(style) << "91250";
    }
    void aClassHidesTextOnlyIfItAlwaysDoes() {
        QFETCH(const QByteArray, style);
        QFETCH(const QString, text);
        const QByteArray cell = "><span class='first key'>9</span><span class=key style='display:inline'>12</span>50";
        QCOMPARE(shown(pageWithCell(cell, "<style" + style + "</style>")), "v;" + text);
    }

    void whatExcelHidesOfACellIsItsText() {
        QCOMPARE(shown(pageWithCell(">Too <span style='display:none'>wide</span>",
                                    "<meta name=Generator content='Microsoft Excel 15'>")),
                 "v;Too wide");
    }

    void aHiddenCellIsReadOnlyInAHiddenColumn() {
        QCOMPARE(shown("<table><tr><th hidden>id<th>a<th>b<tr><td hidden>1<td hidden>no<td>p<td>q</table>"),
                 "id,a,b;1,p,q");
    }

    void anAmountThatSpansRowsIsAQuestion() {
        const auto page = [](const QByteArray& cell) {
            return "<table><tr><th>a<th>n<tr><td>p<td rowspan=2>" + cell + "<tr><td>q</table>";
        };
        for (const char* amount : {"5000", "-12.50", "5 000,00 р."})
            QVERIFY_CONTAINS(exported(page(amount)).err, "--merged-cells first");
        for (const QByteArray text : {"007", "INV1001", "Bank 1", "01.03.2025", "2025-03-01"})
            QCOMPARE(exported(page(text)).out, "a,n\np," + text + "\nq," + text + '\n');
    }

    void aRepeatedHeaderOfTwoRowsIsSkipped() {
        const QByteArray page = "<tr><th rowspan=2>Text<th colspan=2>Sum<tr><th>In<th>Out<tr><td>a<td>1<td>2";
        QCOMPARE(shown("<table>" + page + page + "</table>", {.headerRows = 2}), "Text,Sum In,Sum Out;a,1,2;a,1,2");
    }

    void mergedNamesAboveOnlyTextAreAQuestion() {
        const QByteArray rows = "Ann,Lee,Rome,IT\nBo,Kim,Oslo,NO\nCy,Fox,Bern,CH\n";
        const QByteArray page = "<table><tr><th colspan=2>Name<th colspan=2>Place<tr><td>" +
                                rows.trimmed().replace(",", "<td>").replace("\n", "<tr><td>") + "</table>";
        for (const QByteArray& file : {page, "Name,,Place,\n" + rows}) {
            QVERIFY_CONTAINS(exported(file).err, "Which is its header?");
            QCOMPARE(exported(file, "--skip 0").out, "Name,field_2,Place,field_4\n" + rows);
        }
        for (const char* title : {"Staff,,,\n", "Company,Acme,,\n", "Staff,,,2025-03-01\n", "Staff,,,Draft\n\n"})
            QCOMPARE(exported(title + rows).out, rows);
    }

    void spansKeepTheColumnsInPlace() {
        QCOMPARE(shown("<table><tr><th>a<th>b<th>c<tr><td rowspan=2 colspan='2'>p<td>1<tr><td>2<tr><td>q<td "
                       "rowspan=0>r<td>3<tr><td>s<td>4"
                       "<tbody><tr><td>t<td><td>5</table>"),
                 "a,b,c;p,,1;p,,2;q,r,3;s,r,4;t,,5");
    }

    void theFootComesLastWhereverItStands() {
        const CommandResult result = exported(
            "<table><thead><tr><th>a<th>n<tfoot><tr><td>Total<td>3<tbody><tr><td>p<td>1<tr hidden><td>q<td>2</table>");
        QCOMPARE(result.out, "a,n\np,1\nq,2\n");
        QVERIFY_CONTAINS(result.err, "1 row is hidden");
    }

    void theLargestTableComesFirstInAnyLayout() {
        const QByteArray details = "<table><tr><td>Account<td>007<tr><td>Currency<td>EUR</table>";
        const QByteArray page = "<table><tr><td><table><tr><td>Logo</table><tr><td>" + details +
                                "<tr><td><table><tr><td>" + statement + "</table></table>";
        QCOMPARE(shown(page), statementShown);
        QCOMPARE(shown(page, {.hasHeader = false, .sheet = "table 2"}), "field_1,field_2;Account,007;Currency,EUR");
        QVERIFY_CONTAINS(exported(page).err, "the largest of the page's 3 tables");
    }

    void tablesWithTheSameColumnsAreAQuestion_data() {
        QTest::addColumn<QByteArray>("page");
        const QByteArray header = "<tr><th>Date<th>Text<th>Amount";
        const QByteArray more = "<tr><td>2025-03-03<td>Sale<td>20.00</table>";
        QTest::newRow("the header again") << statement + "<p>Page 2<table>" + header + more;
        QTest::newRow("no header") << statement + "<table>" + more;
        QTest::newRow("a wider span") << statement + "<table><tr><td colspan=9>" + more;
        QTest::newRow("rows after the end tag") << statement + more;
        QTest::newRow("a table in a row") << statement.chopped(8) + "<tr><td colspan=3><table>" + more + "</table>";
        QTest::newRow("a table for each row")
            << QByteArray(statement.chopped(8) + more).replace("<tr><td>", "</table><table><tr><td>");
        QTest::newRow("the header apart") << QByteArray(statement)
                                                 .replace(header, header + "</table><table>")
                                                 .replace("-4.50</table>", "-4.50" + more);
    }
    void tablesWithTheSameColumnsAreAQuestion() {
        QFETCH(const QByteArray, page);
        const CommandResult asked = exported(page);
        QCOMPARE(asked.exit, 3);
        QVERIFY_CONTAINS(asked.err, quotedForThisShell("--sheet 'All with these columns'"));
        QCOMPARE(shown(page, {.sheet = "All with these columns"}), statementShown + ";2025-03-03,Sale,20.00");
        QCOMPARE(shown(statement, {.sheet = "All with these columns"}), statementShown);
    }

    void detailsBesideATableAreNoPartOfIt() {
        const QByteArray details = "<table><tr><td>Account<td>4711</table>";
        QCOMPARE(exported(details + "<table><tr><th>a<th>n<tr><td>p<td>1<tr><td>q<td>2</table>" + details).out,
                 "a,n\np,1\nq,2\n");
    }

    void aMarkThatFitsBothWaysIsAQuestion() {
        const QByteArray page = "<table><tr><th>a<th>n<tr><td>p<td>1.250<tr><td>q<td>2.500</table>";
        QCOMPARE(exported(page, "--total n").exit, 3);
        QVERIFY_CONTAINS(exported(QByteArray(page).replace("2.500", "2.500,50"), "--total n -o u.csv").err, "3750.50");
    }

    void aPageIsInTheEncodingThatItDeclares() {
        const auto page = [](const QByteArray& head, const QByteArray& text) { return pageWithCell('>' + text, head); };
        QCOMPARE(shown(page("<meta charset=ISO-8859-1>", "\x80\xe4")), "v;€ä");
        QCOMPARE(shown(page("<meta http-equiv='Content-Type' content='text/html; charset=gb2312'>", "\xb1\xb1")),
                 "v;北");
        QCOMPARE(shown(page("<meta charset=unicode>", "ä")), "v;ä");
        QCOMPARE(shown(page("<!-- <meta charset=koi8-r> --><meta charset=gb2312>", "\xe9\x46")), "v;镕");
        QCOMPARE(shown(QStringEncoder("UTF-16LE").encode(QString(page("<meta charset=windows-1252>", "東")))), "v;東");
        QVERIFY_CONTAINS(shown(page("<meta charset=utf-8>\n", "\xe4")), "line 2: This line is not valid UTF-8");
        QCOMPARE(shown(page("<meta charset=utf-8>", "\xe4"), {.encoding = "windows-1252"}), "v;ä");
        QCOMPARE(shown(page("<meta charset=utf-8>", "ä"), {.encoding = "windows-1252"}), "v;ä");
        QCOMPARE(shown(page("<meta charset=latin1>", "ä"), {.encoding = "UTF-8"}), "v;ä");
    }

    void aLongPageKeepsEveryRowAndCountsItsLines() {
        const QByteArray rows = "<table><tr><td>v" + QByteArray("\r\n<tr><td>東😀&euro;").repeated(40'000);
        QVERIFY(shown(rows + "</table>") == "v" + QString(";東😀€").repeated(40'000));
        QVERIFY_CONTAINS(shown(rows + "\xe4</table>"), "line 40001");
    }

    void aPageThatBreaksOffIsNotTakenForWhole() {
        const QByteArray rows = "<table><tr><td>v</td></tr><tr><td>12</td></tr>";
        QVERIFY_CONTAINS(shown(rows + "<tr><td>3"), "stops in the middle of a row");
        QVERIFY_CONTAINS(shown(rows + "<tr><td>3<html><body>Server Error</body></html>"),
                         "stops in the middle of a row");
        QVERIFY_CONTAINS(shown(rows + "<tr><td><a href='x>3</td></tr><tr><td><a href='y'>4</td></tr></table>"),
                         "swallows rows");
        for (const QByteArray& cut : {rows, rows + "<html><body>Error</body></html>", rows + "</table><!-- <table>",
                                      "<html>" + rows + "</table>" + rows + "</table>"})
            QVERIFY_CONTAINS(exported(cut, "-o u.csv --sheet 'All with these columns'").err, "may be cut off");
        for (const QByteArray& whole :
             {rows + "</body>", "<table><tr><td>" + rows + "<tr><td>a<td><tr><td>b<td></table>"})
            QVERIFY2(!exported(whole, "-o u.csv").err.contains("cut off"), whole);
    }

    void aRefusalNamesItsCause() {
        QVERIFY_CONTAINS(shown("<html><body>Please log in</body></html>"), "web page without a table");
        QVERIFY_CONTAINS(shown("<html><meta name='Excel Workbook Frameset'>"), "sheet001.htm");
        QVERIFY_CONTAINS(shown(QByteArray("<table><tr><td>").repeated(201)), "more than 200 deep");
        QVERIFY_CONTAINS(shown("<table>" + QByteArray("<td colspan=99999>x").repeated(18) + "</table>"),
                         "more than 16,384 fields");
        QVERIFY_CONTAINS(shown(pageWithCell('>' + QByteArray(maxRowBytes + 1, 'x'))), "line 2: The row is longer");
    }
};

QTEST_GUILESS_MAIN(WebPageTest)
#include "web_page_test.moc"
