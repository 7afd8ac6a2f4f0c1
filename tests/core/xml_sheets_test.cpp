// What is particular to OpenDocument spreadsheets and to Excel 2003 XML.

#include "core/formats/open_table.h"
#include "tests/support/jobs.h"
#include "tests/support/sheet_documents.h"
#include "tests/support/stage_reading.h"
#include "tests/support/zip_archive.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

QByteArray odsRow(const QByteArray& cells, const QByteArray& attributes = {}) {
    return "<table-row " + attributes + '>' + cells + "</table-row>";
}

QByteArray odsText(const QByteArray& text, const QByteArray& attributes = {}) {
    return "<table-cell value-type='string' " + attributes + "><p>" + text + "</p></table-cell>";
}

QByteArray odsNumber(const QByteArray& value, const QByteArray& attributes = {}) {
    return "<table-cell value-type='float' value='" + value + "' " + attributes + "><p>shown</p></table-cell>";
}

QByteArray odsWith(const QByteArray& rows, const QByteArray& styles = {}) {
    return odsFile("<table name='One'>" + rows + "</table>", styles);
}

/// The cell style `c`, which inherits the number style `n`.
QByteArray odsStyle(const QByteArray& numberStyles) {
    return numberStyles + "<style name='parent' family='table-cell' data-style-name='n'/><style name='c' "
                          "family='table-cell' parent-style-name='parent'/>";
}

QByteArray xmlCell(const QByteArray& type, const QByteArray& data, const QByteArray& attributes = {}) {
    return "<Cell " + attributes + "><Data ss:Type='" + type + "'>" + data + "</Data></Cell>";
}

QByteArray xmlWith(const QByteArrayList& rows, const QByteArray& before = {}, const QByteArray& columns = {}) {
    return xml2003File(before + "<Worksheet ss:Name='One'><Table>" + columns + "<Row>" + rows.join("</Row><Row>") +
                       "</Row></Table></Worksheet>");
}

const QByteArray xmlHeader = xmlCell("String", "v");
const QByteArray twoXmlNames = xmlHeader + xmlCell("String", "w");

} // namespace

class XmlSheetsTest : public QObject {
    Q_OBJECT

private slots:
    void anOdsCellReadsAsItsValue_data() {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QByteArray>("style");
        QTest::addColumn<QString>("text");
        const auto add = [](const char* name, const QByteArray& cell, const QString& text,
                            const QByteArray& style = {}) { QTest::newRow(name) << cell << style << text; };
        const auto typed = [](const QByteArray& type, const QByteArray& value) {
            return "<table-cell style-name='c' value-type='" + type + "' " + type + "-value='" + value +
                   "'><p>shown</p></table-cell>";
        };
        const QByteArray five = odsNumber("5", "style-name='c'");
        add("general", odsNumber("0.30000000000000004"), "0.3");
        add("places", five, "5.00",
            "<number-style name='n'><number decimal-places='2' min-integer-digits='1' "
            "grouping='true'/></number-style>");
        add("fewest places", five, "5.0",
            "<number-style name='n'><number decimal-places='3' min-decimal-places='1'/></number-style>");
        add("zeros", five, "00005",
            "<number-style name='n'><number decimal-places='0' min-integer-digits='5'/></number-style>");
        add("percent", five, "5.000",
            "<percentage-style name='n'><number decimal-places='1'/><text>%</text></percentage-style>");
        add("sections", five, "5.00",
            "<currency-style name='p'><number decimal-places='2'/></currency-style><text-style name='n'><map "
            "condition='value()&gt;0' apply-style-name='p'/></text-style>");
        add("a condition", five, "1900-01-05",
            "<date-style name='p'><day/></date-style><number-style name='n'><map condition='value()!=0' "
            "apply-style-name='p'/></number-style>");
        add("date", typed("date", "2024-02-29"), "2024-02-29");
        add("midnight", typed("date", "2024-02-29T00:00:00"), "2024-02-29");
        add("moment", typed("date", "2024-02-29T17:30:00.25"), "2024-02-29 17:30:00.25",
            "<date-style name='n'><day/><seconds decimal-places='2'/></date-style>");
        add("time", typed("time", "PT06H02M01S"), "06:02:01");
        add("duration", typed("time", "-PT255H10M10S"), "-255:10:10");
        add("truth", typed("boolean", "false"), "FALSE");
        add("text beside what it shows", typed("string", "007"), "007");
        add("error", "<table-cell formula='of:=1/0' value-type='float' value='0'><p>#DIV/0!</p></table-cell>",
            "#DIV/0!");
        add("spaces and lines", odsText("a<s c='2'/><span>b</span><tab/><line-break/>c</p><p><a>d</a>"),
            "a  b\t\nc\nd");
        add("comment and shape",
            "<table-cell><annotation><p>no</p></annotation><custom-shape><p>no</p></custom-shape><p>yes</p></"
            "table-cell>",
            "yes");
    }
    void anOdsCellReadsAsItsValue() {
        QFETCH(const QByteArray, cell);
        QFETCH(const QByteArray, style);
        QFETCH(const QString, text);
        QCOMPARE(shown(odsWith(odsRow(odsText("v")) + odsRow(cell), odsStyle(style))), "v;" + text);
    }

    void repeatsCountButTakeNoRoom() {
        const QByteArray rest = "<table-cell number-columns-repeated='16380'/>";
        const QByteArray rows =
            "<table-column/><table-column default-cell-style-name='c' "
            "number-columns-repeated='16383'/><table-header-rows>" +
            odsRow(odsText("v") + odsText("w") + rest) + "</table-header-rows>" +
            odsRow(rest, "number-rows-repeated='1000000'") + "<table-row-group>" +
            odsRow(odsNumber("7", "number-columns-repeated='2'") + rest, "number-rows-repeated='2'") +
            "</table-row-group>" + odsRow(rest, "number-rows-repeated='99999999999'");
        const ScratchFolder folder;
        const Reading reading = readWhole(*tableOf(
            folder, odsWith(rows, odsStyle("<number-style name='n'><number decimal-places='1'/></number-style>"))));
        QCOMPARE(reading.rows, (QList<QStringList>{{"7", "7.0"}, {"7", "7.0"}}));
        QCOMPARE(reading.lines, (QList<std::int64_t>{1'000'002, 1'000'003}));
    }

    void anOdsPastALimitIsRefused() {
        QVERIFY_CONTAINS(
            shown(odsWith(odsRow(odsText("x", "number-columns-repeated='16384'"), "number-rows-repeated='1048576'"))),
            "more than the limit");
        QVERIFY_CONTAINS(shown(odsWith(odsRow(odsText("x", "number-columns-repeated='99999999999'")))),
                         "more than 16,384 fields");
        QVERIFY_CONTAINS(shown(odsWith(odsRow(odsText("x"), "number-rows-repeated='99999999999'"))),
                         "more rows than any sheet");
        QVERIFY_CONTAINS(shown(odsWith(odsRow(odsText("x<s c='99999999999'/>")))), "longer than the limit");
        QVERIFY_CONTAINS(
            shown(zipArchive({{"content.xml", "x"}, {"META-INF/manifest.xml", "<m><encryption-data/></m>"}})),
            "encrypted workbook");
    }

    void coveredCellsKeepTheirPlaces() {
        const QByteArray rows = odsRow(odsText("u") + odsText("v") + odsText("w")) +
                                odsRow(odsText("p", "number-rows-spanned='2' number-columns-spanned='2'") +
                                       "<covered-table-cell/>" + odsNumber("1")) +
                                odsRow("<covered-table-cell number-columns-repeated='2'/>" + odsNumber("2"));
        QCOMPARE(shown(odsWith(rows)), "u,v,w;p,,1;p,,2");
    }

    void theFirstVisibleSheetIsRead() {
        const QByteArray ods = odsFile("<table name='A' style-name='h'>" + odsRow(odsText("old")) +
                                           "</table><table name='B'>" + odsRow(odsText("new")) + "</table>",
                                       "<style name='h' family='table'><table-properties display='false'/></style>");
        const QByteArray xml = xmlWith(
            {xmlCell("String", "new")},
            "<Worksheet ss:Name='A'><Table><Row>" + xmlCell("String", "old") +
                "</Row></Table><WorksheetOptions><Visible>SheetHidden</Visible></WorksheetOptions></Worksheet>");
        for (const QByteArray& file : {ods, xml}) {
            QCOMPARE(shown(file), "new");
            QCOMPARE(shown(file, {.sheet = "A"}), "old");
        }
    }

    void aSumOfTheCellsAboveIsATotalRow() {
        const auto ods = [](const QByteArray& formula) {
            return shown(odsWith(odsRow(odsText("v") + odsText("w")) + odsRow(odsText("a") + odsNumber("1")) +
                                 odsRow(odsText("b") + odsNumber("2")) +
                                 odsRow(odsText("c") + odsNumber("3", "formula='" + formula + "'"))));
        };
        const auto xml = [](const QByteArray& formula) {
            return shown(xmlWith({twoXmlNames, xmlCell("String", "a") + xmlCell("Number", "1"),
                                  xmlCell("String", "b") + xmlCell("Number", "2"),
                                  xmlCell("String", "c") + xmlCell("Number", "3", "ss:Formula='" + formula + "'")}));
        };
        for (const QString& table :
             {ods("of:=SUM([.B2:.B3])"), ods("of:=SUBTOTAL(9;[.$B$2:.B3])"), xml("=SUM(R[-2]C:R[-1]C)"),
              xml("=ROUND(SUM(R2C2:R3C2),2)"), xml("of:=SUM([.B2:.B3])")})
            QCOMPARE(table, "v,w;a,1;b,2");
        for (const QString& table : {ods("of:=SUM([May.B2:.B3])"), ods("of:=SUM([.A2:.A3])"),
                                     xml("=SUM(R[-2]C[1]:R[-1]C[1])"), xml("=SUM(May!R2C:R3C)")})
            QCOMPARE(table, "v,w;a,1;b,2;c,3");
    }

    void aFormulaThatWasNeverCalculatedIsABadRow() {
        const QByteArray zero = xmlCell("Number", "0", "ss:Formula='=1+1'");
        for (const QByteArray& file : {odsWith(odsRow(odsText("v")) + odsRow("<table-cell formula='of:=1'/>")),
                                       xmlWith({xmlHeader, "<Cell ss:Formula='=1'/>"}), xmlWith({xmlHeader, zero})})
            QVERIFY_CONTAINS(shown(file), "A2 has no stored result");
        QCOMPARE(shown(xmlWith({xmlHeader, zero}, "<ExcelWorkbook/>")), "v;0");
    }

    void anXmlCellReadsAsItsValue_data() {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<QString>("text");
        const auto add = [](const QByteArray& type, const QByteArray& data, const QByteArray& format,
                            const QString& text) {
            QTest::newRow((data + ' ' + format).constData()) << xmlCell(type, data) << format << text;
        };
        add("Number", "1250", "Standard", "1250.00");
        add("Number", "1250", "General Number", "1250");
        add("Number", " 42 ", "00000", "00042");
        add("Number", "45292", "Short Date", "2024-01-01");
        add("DateTime", "2024-01-31T00:00:00.000", "General", "2024-01-31");
        add("DateTime", "2024-01-31T17:30:00.250", "ss.00", "2024-01-31 17:30:00.25");
        add("DateTime", "1899-12-31T17:30:00.000", "Short Time", "17:30:00");
        add("DateTime", "1900-01-01T12:00:00.000", "[h]:mm", "36:00:00");
        add("DateTime", "1900-01-01T00:00:00.000", "Short Date", "1900-01-01");
        add("Boolean", "1", "", "TRUE");
        add("DateTime", "2025-02-30T00:00:00", "Short Date", "2025-02-30T00:00:00");
        add("Error", "#N/A", "", "#N/A");
        add("String", " 0<B>0<Font>7</Font></B>&#10;&amp;", "Fixed", " 007\n&");
        add("String", "yes</Data><Comment><Data>no</Data></Comment><Data>", "", "yes");
    }
    void anXmlCellReadsAsItsValue() {
        QFETCH(const QByteArray, cell);
        QFETCH(const QByteArray, format);
        QFETCH(const QString, text);
        const QByteArray styles = "<Styles><Style ss:ID='p'><NumberFormat ss:Format='" + format +
                                  "'/></Style><Style ss:ID='c' ss:Parent='p'/></Styles>";
        QCOMPARE(shown(xmlWith({xmlHeader, cell}, styles, "<Column ss:StyleID='c'/>")), "v;" + text);
    }

    void anXmlCellStandsWhereItsIndexAndTheMergesPutIt() {
        const QByteArray names = twoXmlNames + xmlCell("String", "x") + xmlCell("String", "y");
        const QByteArray first = xmlCell("String", "p", "ss:MergeAcross='1' ss:MergeDown='1'") +
                                 xmlCell("Number", "1") + xmlCell("Number", "2");
        const QByteArray four = xmlCell("Number", "4");
        for (const QByteArray& second :
             {xmlCell("Number", "3", "ss:Index='3'") + four, "<Cell/><Cell/>" + xmlCell("Number", "3") + four,
              xmlCell("Number", "3") + xmlCell("Number", "4", "ss:Index='4'")})
            QCOMPARE(shown(xmlWith({names, first, second})), "v,w,x,y;p,,1,2;p,,3,4");
        const QByteArray ofLibreOffice =
            xmlWith({names, first, xmlCell("Number", "4", "ss:Index='2'")})
                .replace("<Workbook ", "<Workbook xmlns:x2=\"http://schemas.microsoft.com/office/excel/2003/xml\" ")
                .replace("Worksheet", "ss:Worksheet");
        QCOMPARE(shown(ofLibreOffice), "v,w,x,y;p,,1,2;p,,,4");
        QVERIFY_CONTAINS(shown(xmlWith({xmlHeader + "<Row>" + four + "</Row>"})), "outside its table");
        QVERIFY_CONTAINS(shown(xmlWith({twoXmlNames + xmlCell("String", "z", "ss:Index='1'")})), "out of order");
    }

    void xmlIsInTheEncodingThatItDeclares() {
        const QString text = xmlWith({xmlCell("String", "Łódź €")});
        const auto declaring = [&](const char* declared, const char* used) -> QByteArray {
            return QStringEncoder(used).encode(QString(text).replace("?>", QString(" encoding='%1'?>").arg(declared)));
        };
        for (const QByteArray& file : {declaring("windows-1250", "windows-1250"), declaring("UTF-16", "UTF-16LE"),
                                       "\r\n " + declaring("utf-16", "UTF-8")})
            QCOMPARE(shown(file), "Łódź €");
    }

    void noEntityIsExpanded() {
        const ScratchFolder folder;
        const QByteArray other = folder.write("other.txt", "private").toUtf8();
        const QByteArray file = xmlWith({xmlCell("String", "&e;")})
                                    .replace("?>", "?><!DOCTYPE Workbook [<!ENTITY e SYSTEM '" + other + "'>]>");
        QVERIFY_CONTAINS(shown(file), "declares a document type");
    }
};

QTEST_GUILESS_MAIN(XmlSheetsTest)
#include "xml_sheets_test.moc"
