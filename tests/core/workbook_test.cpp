// What a workbook says beyond its values, and what a spreadsheet makes of one that Interfile wrote.

#include "core/formats/open_table.h"
#include "core/formats/open_writer.h"
#include "tests/support/command_line.h"
#include "tests/support/host_program.h"
#include "tests/support/jobs.h"
#include "tests/support/workbook_parts.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

using Lines = std::vector<std::int64_t>;
using Oddity = RowBatch::Oddity;

/// Each cell is empty, a number, a formula after `=`, XML of its own, or text. Bars part them.
QByteArray rowsOf(const QByteArrayList& lines) {
    QByteArray rows;
    for (const QByteArray& line : lines) {
        rows += "<row>";
        for (const QByteArray& cell : line.split('|')) {
            if (cell.isEmpty() || cell.startsWith('<'))
                rows += "<c>" + cell + "</c>";
            else if (cell.startsWith('='))
                rows += "<c><f>" + cell.mid(1) + "</f><v>1</v></c>";
            else
                rows += (isDigit(cell[0]) ? "<c><v>" : "<c t='str'><v>") + cell + "</v></c>";
        }
        rows += "</row>";
    }
    return rows;
}

QByteArray mergesOf(const QByteArrayList& ranges) {
    return "<mergeCells><mergeCell ref='" + ranges.join("'/><mergeCell ref='") + "'/></mergeCells>";
}

/// All that the sheet's own reader finds, with a batch for each row.
struct Found {
    QByteArray text;
    Lines summingLines;
    std::map<Oddity, Lines> oddLines;
    std::vector<Message> questions;
    std::vector<BadRow> badRows;

    explicit Found(const WorkbookParts& parts, const Answers& answers = {}) {
        const ScratchFolder folder;
        const TableSpec spec{folder.write("t.xlsx", zipArchive(parts.entries(), Packing::Stored)),
                             {.skip = 0, .headerRows = 1, .answers = answers}};
        const SharedTable table = openTable(spec, Side::Primary, {});
        const auto rows = table->files.front()->rows({1});
        for (RowBatch batch; rows->read(batch);) {
            text.append(viewOf(batch.storage.text));
            std::ranges::copy(batch.findings.summingLines, std::back_inserter(summingLines));
            std::ranges::copy(batch.findings.questions, std::back_inserter(questions));
            std::ranges::copy(batch.findings.badRows, std::back_inserter(badRows));
            for (const RowBatch::OddRow& row : batch.findings.oddRows)
                oddLines[row.oddity].push_back(row.line);
        }
    }
};

struct NoSink final : ByteSink {
    void write(std::string_view /*bytes*/) override {}
};

/// Those of a workbook with one field, before it is finished.
std::vector<Message> notesOnWriting(const Field& field, std::string_view rows) {
    NoSink sink;
    const auto writer = openWriter({"t.xlsx"}, sink, {field}, {}, {});
    Bytes text;
    text.append(rows);
    writer->write(viewOf(text));
    return writer->notes();
}

/// Another program's view of column B: its SUM in cents, and each cell's type, value and format.
QStringList readWithOpenpyxl(const QString& path) {
    const QString script = "import openpyxl, sys\n"
                           "cells = openpyxl.load_workbook(sys.argv[1]).active['B'][1:]\n"
                           "print('%.2f' % sum(c.value for c in cells if c.data_type == 'n'))\n"
                           "for c in cells: print(c.data_type, c.value, c.number_format)\n";
    const CommandResult result = runOnHost({"/usr/bin/python3", "-Xutf8", "-c", script, hostPathOf(path)}, ".");
    return (result.exit == 0 ? QString::fromUtf8(result.out) : "python3-openpyxl failed: " + result.err).split('\n');
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT

private slots:
    void aBuiltInFormatHasItsPlacesAndAnAlternativeStyleCountsOnce() {
        const Found found({.rowsOfSheets = {rowsOf({"a|b"}) + "<row><c s='1'><v>5</v></c><c s='2'><v>5</v></c></row>"},
                           .styles = "<cellXfs><xf/><mc:AlternateContent><mc:Choice><xf numFmtId='14'/></mc:Choice>"
                                     "<mc:Fallback><xf numFmtId='44'/></mc:Fallback></mc:AlternateContent>"
                                     "<xf numFmtId='3'/></cellXfs>"});
        QCOMPARE(found.text, "5.00,5\n");
    }

    void aStoredZeroIsNoResultWhereRecalculationIsAsked() {
        WorkbookParts parts{.rowsOfSheets = {rowsOf({"a|b", "0|=A2+1", "1|<f>A3-1</f><v>0</v>"})}};
        QCOMPARE(Found(parts).text, "0,1\n1,0\n");
        parts.workbook += "<calcPr fullCalcOnLoad='1'/>";
        const Found found(parts);
        QCOMPARE(found.text, "0,1\n");
        QVERIFY_CONTAINS(found.badRows.at(0).reason.text, "B3");
    }

    void textMergedDownFillsItsRowsAlone() {
        Found found({.rowsOfSheets = {rowsOf({"a|b|c", "|p|q", "V1|r|s", "|t|", "", "|u|v", "|w|x"})},
                     .belowRows = mergesOf({"A3:A6", "A1:A2", "B4:C4"})});
        QCOMPARE(found.text, ",p,q\nV1,r,s\nV1,t,\nV1,u,v\n,w,x\n");
        QCOMPARE(found.oddLines[Oddity::FilledDown], (Lines{4, 6}));
        QVERIFY(found.questions.empty());
    }

    void everyMergeOfALongSheetIsFound() {
        QByteArrayList lines{"a|b"};
        QByteArrayList ranges;
        for (int line = 2; line < 30'002; line += 2) {
            lines << "V|x"
                  << "|y";
            ranges << 'A' + QByteArray::number(line) + ":A" + QByteArray::number(line + 1);
        }
        const Found found({.rowsOfSheets = {rowsOf(lines)}, .belowRows = mergesOf(ranges)});
        QVERIFY(found.text == QByteArray("V,x\nV,y\n").repeated(15'000));
    }

    void aNumberMergedDownIsAQuestion() {
        const WorkbookParts parts{.rowsOfSheets = {rowsOf({"a|b", "p|10", "q|", "r|20", "s|"})},
                                  .belowRows = mergesOf({"B2:B3", "B4:B5"})};
        const Found open(parts);
        QCOMPARE(open.questions.size(), 1U);
        QCOMPARE(open.questions.front().place.line, 2);
        const Found filled(parts, {Answer::FillMergedCells});
        QCOMPARE(filled.text, "p,10\nq,10\nr,20\ns,20\n");
        const Found first(parts, {Answer::KeepFirstMergedCell});
        QCOMPARE(first.text, "p,10\nq,\nr,20\ns,\n");
        QVERIFY(filled.questions.empty() && first.questions.empty());
    }

    void aRowThatIsMergedForItsHeightIsOneRow() {
        const Found found(
            {.rowsOfSheets = {rowsOf({"a|b|c", "p|10|1", "||", "q||2"})}, .belowRows = mergesOf({"A2:A3", "B2:B3"})});
        QCOMPARE(found.text, "p,10,1\nq,,2\n");
        QVERIFY(found.questions.empty());
    }

    void hiddenRowsAndAFullSheetArePointedOut() {
        Found found({.rowsOfSheets = {rowsOf({"a", "1"}) + "<row hidden='1'><c><v>2</v></c></row><row hidden='1'/>"
                                                           "<row r='1048576' hidden='0'><c><v>3</v></c></row>"}});
        QCOMPARE(found.text, "1\n2\n3\n");
        QCOMPARE(found.oddLines[Oddity::Hidden], Lines{3});
        QCOMPARE(found.oddLines[Oddity::FillsItsSheet], Lines{sheetRows});
    }

    void sumsOfTheCellsAboveAreFound_data() {
        QTest::addColumn<QByteArrayList>("fromLine4");
        QTest::addColumn<Lines>("lines");
        const auto add = [](const QByteArrayList& rows, const Lines& lines) {
            QTest::newRow(rows.join(' ').constData()) << rows << lines;
        };
        add({"|=SUM(B2:B3)", "|=SUBTOTAL(9,B2:B4)"}, {4, 5});
        add({"|=sum(B$2:B3)", "5|6"}, {4});
        add({"|=ROUND(SUM(B2, B3),5)"}, {4});
        add({"|=SUBTOTAL(109,Ledger[b])"}, {4});
        add({"|<f t='shared' si='0'>SUM(B2:B3)</f><v>6</v>", "5|6", "7|8", "|<f t='shared' si='0'/><v>14</v>"}, {4, 7});
        add({"5|<f t='shared' si='0'>SUM(A4:A4)</f><v>5</v>", "7|<f t='shared' si='0'/><v>7</v>"}, {});
        add({"5|=SUM($A$2:A3)"}, {});
        add({"5|=SUM($B$2:B3)", "6|=SUM($B$2:B4)", "7|=SUM($B$2:B5)"}, {});
        add({"5|=SUM(B3,A4)", "6|=SUM(B2:B3)*0.19", "7|=SUM(May!B2:B3)", "8|=SUM(B9:B10)", "9|=SUMIF(B2:B3,1)"}, {});
    }
    void sumsOfTheCellsAboveAreFound() {
        QFETCH(const QByteArrayList, fromLine4);
        QFETCH(const Lines, lines);
        QCOMPARE(Found({.rowsOfSheets = {rowsOf(QByteArrayList{"a|b", "1|2", "3|4"} + fromLine4)}}).summingLines,
                 lines);
    }

    void aSpreadsheetSumsToTheControlTotal_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("secondCell");
        const auto add = [](const char* name, const QByteArray& amounts, const QString& cell, const QString& options) {
            QByteArray table = "id;amt\n";
            for (const QByteArray& amount : amounts.split('|'))
                table += "k;" + amount + '\n';
            QTest::newRow(name) << table << options << cell;
        };
        add("brackets", "1,723.11|(284.42)|5.00", "n -284.42 #,##0.00_);\\(#,##0.00\\)", "");
        add("trailing minus", "3,10|1.250,00-", "n -1250 #,##0.00", "");
        add("currency sign", "$1.50|-$20.25", "n -20.25 \"$\"0.00", "");
        add("currency code", "1,00 EUR|12,50 EUR", "n 12.5 0.00\" EUR\"", "");
        add("dash", "1.50|-|2.25", "n 0 0", "");
        add("implied decimals", "00100|00125", "n 1.25 0.00", "--field 'amt:number(implied 2)'");
        add("zeros that a database adds", "1.25|1250.5000000000000000", "n 1250.5 0.0000000000000000", "");
    }
    void aSpreadsheetSumsToTheControlTotal() {
        QFETCH(const QByteArray, table);
        QFETCH(const QString, options);
        const ScratchFolder folder;
        folder.write("p.csv", table);
        const auto result = runCommand(folder, "export p.csv --total amt -o t.xlsx --summary s.json " + options);
        QVERIFY2(result.exit == 0, qPrintable(result.err));
        const QJsonObject summary = QJsonDocument::fromJson(folder.read("s.json")).object();
        const QStringList read = readWithOpenpyxl(folder.path("t.xlsx"));
        QCOMPARE(read.front(), QString::number(summary["totals"][0]["output"].toString().toDouble(), 'f', 2));
        QTEST(read.at(2), "secondCell");
    }

    void aFieldDecidesWhatItsCellsBecome_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QStringList>("firstCells");
        const QByteArray many = QByteArray("k,1\n").repeated(sampleRows);
        const auto add = [](const char* name, const QByteArray& rows, const QStringList& cells) {
            QTest::newRow(name) << rows << cells;
        };
        add("dates", "k,14/03/2025\n", {"d 2025-03-14 00:00:00 yyyy-mm-dd"});
        add("moments", "k,2024-01-31 23:59:59.997\n", {"d 2024-01-31 23:59:59.997000 yyyy-mm-dd hh:mm:ss.000"});
        add("a mark", "k,1.50\nk,N/A\nk,2.50\n", {"n 1.5 0.00", "s N/A General"});
        add("text", "k,12\nk,=1+1\nk,Oak\nk,Elm\n", {"s 12 General", "s =1+1 General"});
        add("15 digits", "k,999999999999999\n", {"n 999999999999999 0"});
        add("16 digits far down", many + "k,1000000000000001\n", {"s 1 General"});
        add("leading zeros far down", many + "k,007\n", {"s 1 General"});
    }
    void aFieldDecidesWhatItsCellsBecome() {
        QFETCH(const QByteArray, rows);
        QFETCH(const QStringList, firstCells);
        const ScratchFolder folder;
        folder.write("p.csv", "id,v\n" + rows);
        const auto result = runCommand(folder, "export p.csv -o t.xlsx");
        QVERIFY2(result.exit == 0, qPrintable(result.err));
        QCOMPARE(readWithOpenpyxl(folder.path("t.xlsx")).mid(1, firstCells.size()), firstCells);
    }

    void notesAndQuestionsComeBeforeTheEnd() {
        Field field{.name = "v", .format = {.type = FieldType::Number, .number = {NumberFormat::Mark::Point}}};
        QVERIFY(notesOnWriting(field, "1\nN/A\n\n").empty());
        QVERIFY_CONTAINS(notesOnWriting(field, "1\n0.1234567890123456\n").at(0).text, "line 3 has more than the 15");
        QVERIFY_CONTAINS(notesOnWriting(field, "1\n007\n").at(0).text, "leading zeros");
        field.format = {.type = FieldType::Date, .date = DateFormat("DD/MM/YYYY")};
        QVERIFY_CONTAINS(notesOnWriting(field, "01/01/1753\n").at(0).text, "before March 1900");
        field.rivalDates = {DateFormat("MM/DD/YYYY")};
        const auto outcome = attempt([&] { return notesOnWriting(field, "01/02/2025\n"); });
        QVERIFY(std::get<Failure>(outcome).messages().front().isQuestion);
    }
};

QTEST_GUILESS_MAIN(WorkbookTest)
#include "workbook_test.moc"
