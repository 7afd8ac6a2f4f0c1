// What is particular to workbooks, layouts and files that are no tables. formats_test has what all formats share.

#include "core/formats/folder.h"
#include "core/formats/layouts.h"
#include "core/formats/open_table.h"
#include "core/table/field_names.h"
#include "tests/support/biff_records.h"
#include "tests/support/command_line.h"
#include "tests/support/jobs.h"
#include "tests/support/sheet_documents.h"
#include "tests/support/stage_reading.h"
#include "tests/support/table_forms.h"
#include "tests/support/workbook_parts.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

/// A row of text cells, from column `first` on.
QByteArray textRow(int line, const QByteArrayList& cells, char first = 'A') {
    QByteArray row = "<row r='" + QByteArray::number(line) + "'>";
    for (const QByteArray& cell : cells)
        row += "<c t='inlineStr' r='" + QByteArray(1, first++) + "1'><is><t>" + cell + "</t></is></c>";
    return row + "</row>";
}

QByteArray workbookOf(const WorkbookParts& parts) {
    return zipArchive(parts.entries());
}

void addCell(const char* format, const QByteArray& cell, const QString& text, bool isFrom1904 = false) {
    QTest::addRow("%s %s %d", format, cell.data(), int{isFrom1904}) << QByteArray(format) << cell << text << isFrom1904;
}

void addNumber(const char* format, const QByteArray& number, const QString& text, bool isFrom1904 = false) {
    addCell(format, "><v>" + number + "</v>", text, isFrom1904);
}

} // namespace

class FileKindsTest : public QObject {
    Q_OBJECT

private slots:
    void zerosAfterAGzipMemberArePadding() {
        const QByteArray packed = writtenAs({{"id", "v"}, {"A", "x"}}, {"t.csv.gz"});
        const QByteArray more = writtenAs({{"B", "y"}}, {"t.csv.gz"});
        for (const qsizetype count : {1, 512, 300'000}) {
            const QByteArray zeros(count, '\0');
            QCOMPARE(shown(packed + zeros), "id,v;A,x");
            QCOMPARE(shown(packed + zeros + more + zeros), "id,v;A,x;B,y");
            QVERIFY_CONTAINS(shown(packed + zeros + "rest"), "damaged");
            QVERIFY_CONTAINS(shown(packed.chopped(8) + zeros), "damaged");
        }
    }

    void aCellReadsAsItsValue_data() {
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isFrom1904");
        addNumber("General", "31001.0", "31001");
        addNumber("General", "9358.279999999999", "9358.28");
        addNumber("General", "0.30000000000000004", "0.3");
        addNumber("General", "0.33333333333333331", "0.333333333333333");
        addNumber("General", "-8086931554011838357", "-8086931554011838357");
        addNumber("General", "-0", "0");
        addNumber("#,##0.00", "5.0999999999999996", "5.10");
        addNumber("#,##0.00", "1.005", "1.005");
        addNumber("#,##0.00", "-1.1102230246251565E-16", "0.00");
        addNumber("#,##0.00", "-0.0100000000002183", "-0.01");
        addNumber("#,##0.00", "0.010000002", "0.010000002");
        addNumber("#,##0", "2.9999999999", "3");
        addNumber("#,##0", "2.5", "2.5");
        addNumber("#,##0.0,,", "1250000", "1250000");
        addNumber("0.0#", "7", "7.0");
        addNumber("0.0%", "0.12", "0.120");
        addNumber("0.00E+00", "1250", "1250");
        addNumber("0.00 USD", "-7", "-7.00");
        addNumber("#,##0.00\\ [$€-407]", "1250", "1250.00");
        addNumber("_(&quot;Fr.&quot;* #,##0.000_);_(* \\(#,##0.000\\);_(* &quot;-&quot;??_)", "0", "0.000");
        addNumber("General", "1.23456789012345E+19", "12345678901234500000");
        addNumber("0.00E+00", "-1E-7", "-0.0000001");
        addNumber("00000", "42", "00042");
        addNumber("0 &quot;days&quot;", "42", "42");
        addNumber("[Red]0.00", "42", "42.00");
        addNumber("dd/mm/yyyy", "45292", "2024-01-01");
        addNumber("dd/mm/yyyy", "43830", "2024-01-01", true);
        addNumber("[$-409]d-mmm", "59", "1900-02-28");
        addNumber("m/d/yy h:mm", "45292.729166666664", "2024-01-01 17:30:00");
        addNumber("m/d/yy h:mm", "45292.999999999", "2024-01-02");
        addNumber("m/d/yy h:mm", "45322.99999996528", "2024-01-31 23:59:59");
        addNumber("yyyy-mm-dd hh:mm:ss.000", "45322.99999996528", "2024-01-31 23:59:59.997");
        addNumber("dd.mm.yyyy hh:mm:ss.0", "45322.5", "2024-01-31 12:00:00.0");
        addNumber("[h]:mm:ss.00", "1.50000289351852", "36:00:00.25");
        addNumber("h:mm", "0.25", "06:00:00");
        addNumber("[h]:mm", "1.5", "36:00:00");
        addNumber("yyyy", "-1", "-1");
        addNumber("[=0]&quot;&quot;;dd/mm/yyyy", "45292", "2024-01-01");
        addNumber("[=0]&quot;&quot;;dd/mm/yyyy", "0", "0");
        addNumber("[=0]&quot;;&quot;;[$-409]d-mmm-yy;@", "45292", "2024-01-01");
        addNumber("[&lt;1000]0.0;dd/mm/yyyy", "45292", "2024-01-01");
        addNumber("[&lt;1000]0.0;dd/mm/yyyy", "5", "5.0");
        addNumber("[&gt;=1000]dd/mm/yyyy;0", "5", "5");
        addNumber("[Red][&lt;0]0;[&lt;&gt;0][h]:mm;0", "1.5", "36:00:00");
        addNumber("[=0]&quot;-&quot;;#,##0.00", "5", "5.00");
        addNumber("[=0]&quot;-&quot;;#,##0.00", "0", "0.00");
        addNumber("[&gt;99999]00000-0000;00000", "420", "00420");
        addNumber("[&gt;100]0.0;0.00;0.000", "-5", "-5.00");
        addNumber("[&gt;100]0.0;0.00;0.000", "5", "5.000");
        addCell("General", "t='b'><v>0</v>", "FALSE");
        addCell("General", "t='e'><f>1/0</f><v>#DIV/0!</v>", "#DIV/0!");
        addCell("General", "t='str'><f>A1</f><v> 007</v>", " 007");
        addCell("General", "t='d'><v>2024-01-31T17:30:00.6Z</v>", "2024-01-31 17:30:01");
        addCell("h:mm:ss.00", "t='d'><v>2024-01-31T17:30:00.6Z</v>", "2024-01-31 17:30:00.60");
        addCell("General", "t='inlineStr'><is><r><t>a_x000D_</t></r><r><t>b</t></r><rPh><t>c</t></rPh></is>", "a\rb");
    }
    void aCellReadsAsItsValue() {
        QFETCH(QByteArray, format);
        QFETCH(QByteArray, cell);
        QFETCH(QString, text);
        QFETCH(bool, isFrom1904);
        WorkbookParts parts{.rowsOfSheets = {textRow(1, {"v"}) + "<row><c s='0' " + cell + "</c></row>"},
                            .styles = "<numFmts><numFmt numFmtId='164' formatCode='" + format +
                                      "'/></numFmts><cellXfs><xf numFmtId='164'/></cellXfs>"};
        parts.workbook += isFrom1904 ? "<workbookPr date1904='1'/>" : "";
        QCOMPARE(shown(workbookOf(parts)), "v;" + text);
    }

    void aTableIsFoundBelowItsTitleAndItsLinesAreCounted() {
        const ScratchFolder folder;
        const QByteArray rows = textRow(1, {"Open items"}) + textRow(4, {"id", "name", "n"}, 'C') +
                                textRow(5, {"1", "", "7"}, 'C') + textRow(8, {"2", "Bo"}, 'C');
        const SharedTable table = tableOf(folder, workbookOf({.rowsOfSheets = {rows}}));
        const Reading reading = readWhole(*table);
        QCOMPARE(reading.rows, (Grid{{"1", "", "7"}, {"2", "Bo", ""}}));
        QCOMPARE(reading.lines, (QList<std::int64_t>{5, 8}));
        QCOMPARE(reading.counts.skipped, 1);
        QCOMPARE(reading.counts.emptyLines, 4);
        QVERIFY_CONTAINS(table->info.notes.at(0).text, "Open items");
    }

    void theFirstVisibleSheetIsReadUnlessAnotherIsNamed() {
        const QByteArray file = workbookOf({.rowsOfSheets = {textRow(1, {"old"}), textRow(1, {"new"})},
                                            .workbook = "<sheets><sheet name='March' state='hidden' r:id='s1'/>"
                                                        "<sheet name='April' r:id='s2'/></sheets>"});
        QCOMPARE(shown(file), "new");
        QCOMPARE(shown(file, {.sheet = "march"}), "old");
        QVERIFY_CONTAINS(shown(file, {.sheet = "May"}), "\"March\" (hidden), \"April\"");
    }

    void otherVisibleSheetsArePointedOut() {
        const ScratchFolder folder;
        const SharedTable table = tableOf(
            folder,
            workbookOf({.rowsOfSheets = {textRow(1, {"a"}), ""},
                        .workbook = "<sheets><sheet name='A' r:id='s1'/><sheet name='B' r:id='s2'/></sheets>"}));
        QCOMPARE(table->info.notes.at(0).fixes.at(0).value, "B");
    }

    void aRefusalNamesItsCause_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        const auto sheet = [](const QByteArray& rows) {
            return workbookOf({.rowsOfSheets = {textRow(1, {"a"}) + rows}});
        };
        QTest::newRow("Word") << compoundFile({{"WordDocument", "x"}}) << "not a workbook";
        QTest::newRow("encrypted") << compoundFile({{"EncryptionInfo", "x"}, {"EncryptedPackage", "x"}})
                                   << "encrypted workbook";
        QTest::newRow("xlsb")
            << zipArchive(
                   {{"_rels/.rels",
                     "<Relationships><Relationship Type='/officeDocument' Target='xl/workbook.bin'/></Relationships>"},
                    {"xl/workbook.bin", "x"}})
            << ".xlsb";
        QTest::newRow("PDF") << QByteArray("%PDF-1.7\n") << "PDF document";
        QTest::newRow("web archive") << QByteArray("MIME-Version: 1.0\n\n<html>\n<table><tr><td>a") << "web archive";
        QTest::newRow("other XML") << QByteArray(
                                          "<?xml version='1.0'?>\n<Document><table><td>1</td></table></Document>")
                                   << "not a workbook";
        QTest::newRow("odt") << zipArchive({{"content.xml", "<a/>"}}) << "OpenDocument text";
        QTest::newRow("zipped CSV") << zipArchive({{"t.csv", "a\n"}}) << "holds \"t.csv\"";
        QTest::newRow("empty sheet") << workbookOf({.rowsOfSheets = {""}}) << "\"One\" is empty";
        QTest::newRow("no result") << sheet("<row><c><f>A1</f><v/></c></row>") << "A2 has no stored result";
        QTest::newRow("no string") << sheet("<row><c t='s'><v>0</v></c></row>") << "cell A2 is missing";
        QTest::newRow("row order") << sheet(textRow(1, {"b"})) << "out of order";
        QTest::newRow("not XML") << sheet("<row>") << "is not XML";
        QTest::newRow("nesting") << sheet(QByteArray("<a>").repeated(200)) << "more than 200 deep";
        QTest::newRow("fields") << sheet("<row><c r='XFE2'/></row>") << "more than 16,384 fields";

        QByteArray digits;
        for (int number = 0; digits.size() <= qsizetype{maxRowBytes}; ++number)
            digits += QByteArray::number(number);
        QTest::newRow("long row") << zipArchive(WorkbookParts{{textRow(1, {digits})}}.entries(), Packing::Stored)
                                  << "line 1: The row is longer than the limit";
        QTest::newRow("unpacked size") << zipArchive({{"a", QByteArray(32 * mebibyte, ' ')}}) << "1,000 times";
    }
    void aRefusalNamesItsCause() {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        QVERIFY_CONTAINS(shown(file), cause);
    }

    void theBytesDoNotDependOnHowRowsArrive() {
        const Grid grid = Grid{{"a", "b"}} + Grid(3000, {"1.50", QString(50, 'x')});
        for (const char* name : {"t.csv", "t.tsv", "t.csv.gz", "t.xlsx"})
            QVERIFY2(writtenAs(grid, {name}, {}, 1) == writtenAs(grid, {name}, {}, 999), name);
    }

    void whatASheetCannotHoldIsRefused() {
        const OutputSpec workbook{"t.xlsx"};
        const QString longest(32'767, 'x');
        QCOMPARE(shown(writtenAs({{"a"}, {longest}}, workbook)), "a;" + longest);
        QVERIFY_THROWS_EXCEPTION(Failure, writtenAs({{"a"}, {longest + 'x'}}, workbook));
        const Grid full = Grid{{"a"}} + Grid(1'048'574, {""}) + Grid{{"last"}};
        QCOMPARE(shown(writtenAs(full, workbook, {}, 9999)), "a;last");
        QVERIFY_THROWS_EXCEPTION(Failure, writtenAs(full + Grid{{"x"}}, workbook, {}, 9999));
    }

    void onlyVisibleSheetsWithCellsAreListed() {
        const ScratchFolder folder;
        const QByteArray rows = textRow(1, {"id"}) + textRow(2, {"A"});
        const QByteArray book =
            workbookOf({.rowsOfSheets = {"", rows, rows, textRow(1, {" "}), rows},
                        .workbook = "<sheets><sheet name='Empty' r:id='s1'/><sheet name='May' r:id='s2'/>"
                                    "<sheet name='Old' state='hidden' r:id='s3'/>"
                                    "<sheet name='Spaces' r:id='s4'/><sheet name='April' r:id='s5'/></sheets>"});
        QCOMPARE(sheetsWithCells({folder.write("t.csv", book)}, Side::Primary, {}), (QStringList{"May", "April"}));
        for (const QString& path : {folder.write("u.xlsx", "id\nA\n"), folder.path(), folder.path("missing")})
            QCOMPARE(sheetsWithCells({path}, Side::Primary, {}), QStringList());
    }

    void aGivenNameStandsForThatOfASingleFile() {
        const ScratchFolder folder;
        const QString path = folder.write("t.csv", "id,v\nA,1\nB,2\nC,3,4\nD,5\n");
        const SharedTable named = openTable({path, {}, "May"}, Side::Primary, {});
        QCOMPARE(named->info.place.table, "May");
        QCOMPARE(readWhole(*named).badRows.at(0).reason.place.table, "May");
        const SharedTable all = openTable({folder.path(), {}, "May"}, Side::Primary, {});
        QCOMPARE(readWhole(*all).badRows.at(0).reason.place.table, "t.csv");
    }

    void aFolderTakesTablesByTheirEndings() {
        for (const char* name : {"a.csv", "a.TSV.gz", "a.xlsx", "a.xls", "a.ods", "a.b.txt"})
            QVERIFY2(isNamedAsTable(name), name);
        for (const char* name : {"a.pdf", "a.gz", "csv", "a.prn", ".a.csv", "~$a.xlsx", "interfile.manifest"})
            QVERIFY2(!isNamedAsTable(name), name);
    }

    void aFolderLooksIntoPagesAndXmlFiles() {
        const ScratchFolder folder;
        folder.write("in/1.csv", "id\nA\n");
        folder.write("in/2.html", "<table><tr><th>id<tr><td>B</table>");
        folder.write("in/3.xml", xml2003File("<Worksheet><Table><Row><Cell><Data>id</Data></Cell></"
                                             "Row><Row><Cell><Data>C</Data></Cell></Row></Table></Worksheet>"));
        folder.write("in/notice.htm", "<html><body>No table</body></html>");
        folder.write("in/settings.xml", "<?xml version='1.0'?><settings/>");
        QCOMPARE(runCommand(folder, "export in --report in/report.html").out, "id\nA\nB\nC\n");
        const CommandResult again = runCommand(folder, "export in");
        QCOMPARE(again.out, "id\nA\nB\nC\n");
        QVERIFY_CONTAINS(again.err, "notice.htm, report.html, settings.xml");
    }

    void aLineThatDoesNotDecodeIsShownInTheLikelyEncodings_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("options");
        const QByteArray city = "\xcc\xee\xf1\xea\xe2\xe0";
        QTest::newRow("delimited") << "a,b\n1,x\n2," + city + "\n"
                                   << "";
        QTest::newRow("a wrong choice") << "a,b\r\n1,\"x\"\r\n2," + city + "\r\n"
                                        << "--encoding Shift_JIS";
        QTest::newRow("web page") << "<table>\n<tr><td>a\n<tr><td>" + city + "</table>"
                                  << "";
        QTest::newRow("xls") << BiffParts{.sheets = {cellRecord(0x0204, 2, 0, words({6}) + city)}, .version = 5}.file()
                             << "";
    }
    void aLineThatDoesNotDecodeIsShownInTheLikelyEncodings() {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, options);
        const ScratchFolder folder;
        const CommandResult refused = runCommand(folder, "export - " + options, file);
        QCOMPARE(refused.exit, 3);
        QVERIFY_CONTAINS(refused.err, "line 3");
        QVERIFY_CONTAINS(refused.err, QRegularExpression("windows-1251 +Cyrillic .*Москва"));
        QVERIFY_CONTAINS(refused.err, QRegularExpression("windows-1252 +Western European .*Ìîñêâà"));
        QVERIFY2(!refused.err.contains("UTF-16"), qPrintable(refused.err));
        QVERIFY_CONTAINS(runCommand(folder, "export - --encoding windows-1251", file).out, "Москва");
    }

    void theFirstVersionOfALayoutIsReadAndWritten() {
        const InputFile fixture(QFINDTESTDATA("../fixtures/layout-1.csv"), Side::Primary, {});
        const fixed::Layout layout{{"Account", {1, 6}, "text"},
                                   {"Name, first", {7, 12}},
                                   {"Amount", {20, 9}, "number(implied 2)"},
                                   {"Posted", {29, 8}, "date(YYYYMMDD)"}};
        QVERIFY(fixed::readLayout(fixture, {}) == layout);
        QCOMPARE(fixed::layoutText(layout), fixture.firstBytes(kibibyte));
    }

    void aLineOfFixedWidthHasTheLimitOfARow() {
        const ScratchFolder folder;
        const ReadOptions options{.layout = folder.write("layout.csv", "name,start,length\na,1,2\n")};
        QCOMPARE(shown("ab\n" + QByteArray(maxRowBytes, 'x'), options), "a;ab;xx");
        QVERIFY_CONTAINS(shown("ab\n" + QByteArray(maxRowBytes + 1, 'x'), options), "line 2: The row is longer");
    }
};

QTEST_GUILESS_MAIN(FileKindsTest)
#include "file_kinds_test.moc"
