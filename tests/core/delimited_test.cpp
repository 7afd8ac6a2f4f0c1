// What tests/cases/syntax.json shows on a few rows holds far down in a file too, and wherever a batch ends.

#include "core/formats/open_table.h"
#include "core/operations/export/export.h"
#include "tests/support/jobs.h"
#include "tests/support/stage_reading.h"
#include "tests/support/table_forms.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

/// The header is line 1, and the rest starts on line 30,002.
QByteArray farDown(const QByteArray& rest) {
    return "id,text,amt\n" + QByteArray("1,an ordinary row,-10.00\n").repeated(30'000) + rest;
}

Grid rowsOf(const QByteArray& text, const ReadOptions& options = {}, std::size_t batchBytes = 4096) {
    const ScratchFolder folder;
    return readWhole(*openTable({folder.write("t.csv", text), options}, Side::Primary, {}), batchBytes).rows;
}

QString endingOfExport(const QByteArray& text) {
    const ScratchFolder folder;
    folder.write("p.csv", text);
    Job job = jobIn(folder, Export());
    job.output().dialect.reset();
    job.resources.memory = minMemory;
    return ending(runJob(job, {}));
}

} // namespace

class DelimitedTest : public QObject {
    Q_OBJECT

private slots:
    void strayQuotesAreAQuestionUnlessAnyCellIsQuoted() {
        const QByteArray stray = "2,\"Oak,1.00\n3,pipe 3\",2.00\n";
        QVERIFY_CONTAINS(endingOfExport(farDown(stray)), "p.csv, line 30002: A quote");
        const QByteArray below = QByteArray("4,fee,3.00\n").repeated(30'000) + "5,\"a, b\",4.00\n";
        QCOMPARE(endingOfExport(farDown(stray + below)), "done");
    }

    void aLiveFormulaIsNamedByItsLine() {
        QVERIFY_CONTAINS(endingOfExport(farDown("2,@SUM(A1),1.00\n")), "out.csv, line 30002, field text");
        QCOMPARE(endingOfExport(farDown("2,a=b (c|d),(1.00)\n")), "done");
    }

    void wrappedTextIsFoundAmongCleanRows() {
        QCOMPARE(rowsOf(farDown("2,\"=\"\"007\"\"\",1.00\n")).back().at(1), "007");
        QCOMPARE(rowsOf(farDown("2,=\"007\",1.00\n")).back().at(1), "007");
    }

    void aLineEndOfTwoBytesMayStraddleBatches() {
        const QByteArray text = QByteArray("id,v\n1,a\n22,b\n333,c\n").replace('\n', "\xc2\x85");
        for (std::size_t batchBytes = 1; batchBytes < 12; ++batchBytes)
            QCOMPARE(rowsOf(text, {}, batchBytes), (Grid{{"1", "a"}, {"22", "b"}, {"333", "c"}}));
    }

    void aFileThatInterfileWroteIsReadAsItStands() {
        const ReadOptions verbatim{.isVerbatim = true};
        QCOMPARE(rowsOf("a, b\n\"=\"\"007\"\"\", 2\n", verbatim), (Grid{{"=\"007\"", " 2"}}));
        QCOMPARE(rowsOf("a | b\n1 | 2\n", verbatim), (Grid{{"1 ", " 2"}}));
    }
};

QTEST_GUILESS_MAIN(DelimitedTest)
#include "delimited_test.moc"
