// Input at a limit is taken whole, and input past it is refused.

#include "core/operations/export/export.h"
#include "core/operations/merge/merge.h"
#include "core/operations/sort/sort.h"
#include "tests/support/jobs.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

QByteArray wideTable(std::size_t fields) {
    QByteArray header = "id";
    QByteArray row = "a";
    for (std::size_t field = 1; field < fields; ++field) {
        header += ",f" + QByteArray::number(field);
        row += ",x";
    }
    return header + '\n' + row + '\n';
}

QByteArray filler(std::size_t size) {
    return {static_cast<qsizetype>(size), 'x'};
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void longestRowPassesThroughTheLeastMemory() {
        const QByteArray longest = "b," + filler(maxRowBytes - 3) + '\n';
        const ScratchFolder folder;
        folder.write("p.csv", "id,memo\nc,x\n" + longest + "a,x\n");
        Job job = jobIn(folder, Sort(), {"id"});
        job.resources.memory = minMemory;
        QCOMPARE(ending(runJob(job, {})), "done");
        QVERIFY(folder.read("out.csv") == "id,memo\na,x\n" + longest + "c,x\n");
    }

    void longerRowIsRefused_data() {
        QTest::addColumn<QByteArray>("quote");
        QTest::addColumn<int>("rowsAbove");
        QTest::newRow("among the first rows") << QByteArray() << 1;
        QTest::newRow("quoted") << QByteArray("\"") << 1;
        QTest::newRow("far down") << QByteArray() << 50'000;
    }
    void longerRowIsRefused() {
        QFETCH(QByteArray, quote);
        QFETCH(int, rowsAbove);
        const ScratchFolder folder;
        folder.write("p.csv", shuffledTable(rowsAbove) + "b," + quote + filler(maxRowBytes) + quote + "\nc,x\n");
        const QString end = ending(runJob(jobIn(folder, Export()), {}));
        QVERIFY_CONTAINS(end, QString("data: p.csv, line %1").arg(rowsAbove + 2));
        QVERIFY_CONTAINS(end, "16 MiB");
        QCOMPARE(folder.entries(), QStringList{"p.csv"});
    }

    void mostFieldsAreMerged() {
        const ScratchFolder folder;
        const QByteArray table = wideTable(maxFields);
        folder.write("p.csv", table);
        folder.write("s.csv", table);
        QCOMPARE(ending(runJob(jobIn(folder, Merge(), {"id"}), {})), "done");
        QCOMPARE(folder.read("out.csv"), table + table.mid(table.indexOf('\n') + 1));
    }

    void moreFieldsAreRefused() {
        const ScratchFolder folder;
        folder.write("p.csv", wideTable(maxFields + 1));
        const QString end = ending(runJob(jobIn(folder, Export()), {}));
        QVERIFY_CONTAINS(end, "data: p.csv");
        QVERIFY_CONTAINS(end, "16,384");
    }

    void badValueBeyondTheSampleIsABadRow() {
        const ScratchFolder folder;
        folder.write("p.csv", "id,memo\n" + QByteArray("1.5,x\n").repeated(sampleRows + 5) + "\"2,5\",x\n");
        QVERIFY_CONTAINS(ending(runJob(jobIn(folder, Sort(), {"id:number"}), {})),
                         QString("data: p.csv, line %1, field id").arg(sampleRows + 7));
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
