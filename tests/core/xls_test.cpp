// What is particular to the binary workbooks of Excel 2 to 2003.

#include "core/formats/open_table.h"
#include "tests/support/biff_records.h"
#include "tests/support/command_line.h"
#include "tests/support/jobs.h"
#include "tests/support/stage_reading.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

QByteArray label(int row, int column, const QString& text) {
    return cellRecord(0x0204, row, column, unicodeText(text));
}

QByteArray number(int row, int column, double value, int style = 0) {
    return cellRecord(0x0203, row, column, packed(value), style);
}

QByteArray formula(int row, int column, const QByteArray& result, const QByteArray& tokens = {}, int flags = 0) {
    return cellRecord(0x0006, row, column, result + words({flags, 0, 0, static_cast<int>(tokens.size())}) + tokens);
}

/// Of a formula: 0 for a text, 1 for a truth value, 2 for an error, 3 for an empty text.
QByteArray resultOfKind(int kind, int code = 0) {
    return words({kind, code, 0, 0xffff});
}

QByteArray stylesWithFormats(std::initializer_list<int> formats) {
    QByteArray records;
    for (const int format : formats)
        records += record(0x00e0, words({0, format}));
    return records;
}

/// With the header `v` in A1.
QByteArray columnOf(const QByteArray& cells, const QByteArray& globals = {}) {
    return BiffParts{{label(0, 0, "v") + cells}, globals}.file();
}

Reading readingOf(const QByteArray& file) {
    const ScratchFolder folder;
    return readWhole(*tableOf(folder, file));
}

} // namespace

class XlsTest : public QObject {
    Q_OBJECT

private slots:
    void aCellReadsAsItsValue_data() {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QString>("text");
        const auto add = [](const char* name, const QByteArray& cell, const QString& text) {
            QTest::newRow(name) << cell << text;
        };
        const auto packedNumber = [](quint32 bits) { return cellRecord(0x027e, 1, 0, packed(bits)); };
        add("the error of a sum", number(1, 0, 0.1 + 0.2), "0.3");
        add("small", number(1, 0, 1e-5), "0.00001");
        add("round", number(1, 0, 1e6), "1000000");
        add("long", number(1, 0, 1.23456789012345e18), "1234567890123450000");
        add("built-in places", number(1, 0, 1250, 1), "1250.00");
        add("listed zeros", number(1, 0, 42, 2), "00042");
        add("date", number(1, 0, 45292.5, 3), "2024-01-01 12:00:00");
        add("packed whole", packedNumber(static_cast<quint32>(-7 * 4) | 2), "-7");
        add("packed cents", packedNumber(123'456 * 4 | 3), "1234.56");
        add("packed fraction", packedNumber(0x3ff8'0000), "1.5");
        add("packed hundredths", packedNumber(0x405e'c001), "1.23");
        add("truth", cellRecord(0x0205, 1, 0, words({1})), "TRUE");
        add("error", cellRecord(0x0205, 1, 0, words({0x0117})), "#REF!");
        add("number of a formula", formula(1, 0, packed(2.5)), "2.5");
        add("truth of a formula", formula(1, 0, resultOfKind(1)), "FALSE");
        add("error of a formula", formula(1, 0, resultOfKind(2, 7)), "#DIV/0!");
        add("continued text of a formula",
            formula(1, 0, resultOfKind(0)) + record(0x0207, words({3}) + '\0' + "00") +
                record(0x003c, '\1' + words({0x6771})),
            "00東");
        add("the later of two", label(1, 0, "old") + label(0, 0, "v") + label(1, 0, "new"), "new");
        add("beside a chart",
            label(1, 0, "own") + record(0x0809, words({0x0600, 0x20})) + number(1, 0, 9) + record(0x000a), "own");
    }
    void aCellReadsAsItsValue() {
        QFETCH(const QByteArray, cell);
        QFETCH(const QString, text);
        QCOMPARE(shown(columnOf(cell, record(0x041e, words({164}) + unicodeText("00000")) +
                                          stylesWithFormats({0, 4, 164, 14}))),
                 "v;" + text);
    }

    void oneRecordHoldsSeveralNumbers() {
        const QByteArray numbers = cellRecord(0x00bd, 1, 0, packed(4 | 2) + words({1}) + packed(8 | 2) + words({1}));
        QCOMPARE(shown(columnOf(label(0, 1, "w") + numbers, stylesWithFormats({0, 2}))), "v,w;1,2.00");
    }

    void datesMayCountFrom1904() {
        QCOMPARE(shown(columnOf(number(1, 0, 43830), record(0x0022, words({1})) + stylesWithFormats({14}))),
                 "v;2024-01-01");
    }

    void theLooksAndTheReadingOfASharedTextAreLeftOut() {
        const QByteArray rich = words({2}) + '\x0c' + words({1}) + packed(6) + "ab" + "RU";
        const QByteArray texts = record(0x00fc, packed(2, 1) + rich) + record(0x003c, "NSphonet" + unicodeText("c"));
        QCOMPARE(shown(columnOf(cellRecord(0x00fd, 1, 0, packed(0)) + cellRecord(0x00fd, 2, 0, packed(1)), texts)),
                 "v;ab;c");
    }

    void oldTextIsInItsCodePage() {
        const auto fileIn = [](int page, const QByteArray& text) {
            return BiffParts{{cellRecord(0x0204, 0, 0, words({static_cast<int>(text.size())}) + text)},
                             record(0x0042, words({page})),
                             5}
                .file();
        };
        QCOMPARE(shown(fileIn(1252, "\x80 \xe4")), "€ ä");
        QCOMPARE(shown(fileIn(1251, "\xcc\xe8\xf0")), "Мир");
        QCOMPARE(shown(fileIn(866, "\x8c\xa8\xe0")), "Мир");
        QCOMPARE(shown(fileIn(932, "\x93\x8c\x8b\x9e")), "東京");
        QCOMPARE(shown(fileIn(936, "\xb1\xb1\xbe\xa9")), "北京");
        QCOMPARE(shown(fileIn(32768, "\x8a")), "ä");
        QCOMPARE(shown(fileIn(1252, "\xcc\xe8\xf0"), {.encoding = "windows-1251"}), "Мир");
        QVERIFY_CONTAINS(shown(fileIn(7, "\xe4")), "not valid UTF-8");
        QVERIFY_CONTAINS(shown(fileIn(932, "\xff")), "not valid windows-932");
    }

    void bareRecordsAreASheet() {
        const QByteArray simple = cellRecord(0x0204, 0, 0, words({1}) + "v") + number(1, 0, 2.5) + record(0x000a);
        QCOMPARE(shown(record(0x0809, words({0, 0x10, 0, 0})) + simple), "v;2.5");
        QCOMPARE(shown(record(0x0409, words({0, 0x10, 0})) + record(0x041e, words({0}) + "\5" + "0.000") +
                       record(0x0443, words({0})) + simple),
                 "v;2.500");
        const auto firstVersionsCell = [](int type, int row, const QByteArray& value) {
            return record(type, words({row, 0, 0x0100}) + '\0' + value);
        };
        QCOMPARE(shown(record(0x0009, words({2, 0x10})) + record(0x001e, "\10Standard") + record(0x001e, "\0040.00") +
                       firstVersionsCell(0x0004, 0, "\1v") + firstVersionsCell(0x0002, 1, words({7})) +
                       firstVersionsCell(0x0003, 2, packed(0.5)) + record(0x000a)),
                 "v;7.00;0.50");
    }

    void aFormulaThatWasNeverCalculatedIsABadRow() {
        constexpr int calculateOnLoad = 2;
        const QByteArray zero = formula(1, 0, packed(0.0), {}, calculateOnLoad);
        const QByteArray empty = formula(1, 0, resultOfKind(3)) + label(2, 0, "x");
        for (const QByteArray& cells :
             {zero, empty, formula(1, 0, resultOfKind(0)), record(0x005e, words({0})) + formula(1, 0, packed(0.0))})
            QVERIFY_CONTAINS(shown(columnOf(cells)), "A2 has no stored result");
        QCOMPARE(shown(columnOf(formula(1, 0, packed(0.0)))), "v;0");
        QCOMPARE(shown(columnOf(zero + formula(2, 0, packed(1.0), {}, calculateOnLoad))), "v;0;1");
        QCOMPARE(shown(columnOf(zero, record(0x005c, words({4}) + '\0' + "Calc  "))), "v;0");
        QCOMPARE(shown(columnOf(empty, record(0x01c1))), "v;x");
    }

    void aSumOfTheCellsAboveIsATotalRow_data() {
        QTest::addColumn<QByteArray>("records");
        QTest::addColumn<bool>("isTotal");
        const auto area = [](int first, int last, int column = 1, char token = 0x25) {
            return token + words({first, last, 0xc000 | column, 0xc000 | column});
        };
        const auto inB4 = [](const QByteArray& tokens) { return formula(3, 1, packed(3.0), tokens); };
        const QByteArray sum = "\x19\x10" + words({0});
        QTest::newRow("SUM") << inB4(area(1, 2) + sum) << true;
        QTest::newRow("SUBTOTAL") << inB4('\x1e' + words({9}) + area(1, 2) + "\x42\2" + words({344})) << true;
        QTest::newRow("rounded") << inB4(area(1, 2) + sum + '\x1e' + words({2}) + '\x41' + words({27})) << true;
        QTest::newRow("shared") << inB4('\1' + words({3, 1})) +
                                       record(0x04bc, words({3, 3, 0x0101, 0, 13}) + area(-2, -1, 0, 0x2d) + sum)
                                << true;
        QTest::newRow("another column") << inB4(area(1, 2, 2) + sum) << false;
        QTest::newRow("AVERAGE") << inB4(area(1, 2) + "\x42\1" + words({5})) << false;
    }
    void aSumOfTheCellsAboveIsATotalRow() {
        QFETCH(const QByteArray, records);
        QFETCH(const bool, isTotal);
        const QByteArray rows = label(0, 1, "w") + label(1, 0, "a") + number(1, 1, 1) + label(2, 0, "b") +
                                number(2, 1, 2) + label(3, 0, "c");
        QCOMPARE(shown(columnOf(rows + records)), isTotal ? "v,w;a,1;b,2" : "v,w;a,1;b,2;c,3");
    }

    void mergesAndWhatIsHiddenAreFound() {
        const QByteArray sheet = record(0x0208, words({2, 0, 2, 0, 0, 0, 0x0120, 0})) + label(0, 0, "v") +
                                 label(0, 1, "w") + label(1, 0, "p") + number(1, 1, 1) + number(2, 1, 2) +
                                 record(0x00e5, words({1, 1, 2, 0, 0}));
        const ScratchFolder folder;
        folder.write("t.csv", BiffParts{.sheets = {label(0, 0, "old"), sheet}, .hiddenSheet = 0}.file());
        const CommandResult result = runCommand(folder, "export t.csv");
        QCOMPARE(result.out, "v,w\np,1\np,2\n");
        QVERIFY_CONTAINS(result.err, "line 3: 1 row is hidden");
        QCOMPARE(runCommand(folder, "export t.csv --sheet s1").out, "old\n");
    }

    void aFullSheetNeedsAttention() {
        const ScratchFolder folder;
        folder.write("t.xls", columnOf(number(1, 0, 1) + number(65'535, 0, 2)));
        QCOMPARE(runCommand(folder, "export t.xls --summary s.json").exit, 0);
        QVERIFY_CONTAINS(folder.read("s.json"), "\"attention\"");
        for (const auto& [version, row, full] :
             {std::tuple(8, 65'534, 0), std::tuple(8, 16'383, 0), std::tuple(5, 16'383, 1)})
            QCOMPARE(readingOf(BiffParts{{number(0, 0, 1) + number(row, 0, 2)}, {}, version}.file()).counts.fullSheets,
                     full);
    }

    void aFileWithMoreSectorsThanItsHeaderListsIsRead() {
        const QByteArray filling = record(0x00ec, QByteArray(8000, 'x')).repeated(2000);
        QCOMPARE(shown(columnOf(filling + label(1, 0, "last"))), "v;last");
    }

    void aRefusalNamesItsCause() {
        QVERIFY_CONTAINS(shown(columnOf({}, record(0x002f, words({1})))), "encrypted workbook");
        QVERIFY_CONTAINS(shown(columnOf(cellRecord(0x00fd, 1, 0, packed(0)))), "text of a cell is missing");
        QVERIFY_CONTAINS(shown(columnOf(cellRecord(0x0203, 1, 0, "short"))), "too short");
        QVERIFY_CONTAINS(shown(columnOf(QByteArray(512, '\0') + label(1, 0, "x"))), "a part of it is blank");
        QVERIFY_CONTAINS(shown(BiffParts().file()), "no sheet with cells");
        QVERIFY_CONTAINS(shown(columnOf(number(65'535, 0, 1) + number(0, 0, 2))), "wrote over the first ones");
    }

    void aFileThatIsCutShortOrLoopsIsDamaged() {
        const BiffParts parts{{label(0, 0, "v") + label(1, 0, "x")}};
        for (qsizetype size = 4; size < parts.stream().size(); ++size)
            QVERIFY_CONTAINS(shown(parts.stream().first(size)), "damaged or cut short");
        QByteArray file = columnOf(label(1, 0, QString(3000, 'x')));
        for (qsizetype size = 8; size <= file.size() - 512; size += 101)
            QVERIFY_CONTAINS(shown(file.first(size)), "damaged or cut short");
        QVERIFY_CONTAINS(shown(file.replace(file.size() - 512 + 4 * 3, 4, packed(5))), "damaged or cut short");
    }
};

QTEST_GUILESS_MAIN(XlsTest)
#include "xls_test.moc"
