#include "core/base/failure.h"
#include "core/browse/cell_search.h"
#include "core/browse/excerpt.h"
#include "core/expression/conversion.h"
#include "core/formats/open_table.h"
#include "core/table/table_reader.h"
#include "tests/support/scratch_folder.h"

#include <QStringEncoder>
#include <QTest>

#include <future>
#include <map>
#include <random>

using namespace interfile;

namespace {

constexpr std::size_t smallBlock = 96;

/// Cells by line. A bad row is its text alone.
using Rows = std::map<std::int64_t, QStringList>;

/// Rows of every awkward kind, after enough clean ones to leave the dialect in no doubt.
QString awkwardRows(unsigned seed, const QString& lineEnd) {
    const QStringList kinds{
        "%1,plain,1", "%1,\"a, b\",2", "%1,\"two\nlines\",3", R"(%1,"say ""hi""",4)", "%1,3\" nail,5",
        "%1,Zürich,", "%1,short",      "%1,too,many,cells",   "%1,\uFEFFmark,6"};
    std::mt19937 random(seed);
    QString text = "id,name,amount" + lineEnd;
    for (int row = 0; row < 400; ++row) {
        text += kinds[row < 100 ? 0 : static_cast<qsizetype>(random() % 9)].arg(row) + lineEnd;
        if (random() % 20 == 0)
            text += lineEnd.repeated(static_cast<qsizetype>(random() % 150));
    }
    return text;
}

Rows readPlainly(const Table& table) {
    Rows rows;
    TableReader reader(table, {.batchBytes = 1 << 20});
    for (RowBatch batch; reader.read(batch);) {
        for (std::size_t row = 0; row < batch.size(); ++row) {
            for (std::size_t field = 0; field < batch.fieldCount(); ++field)
                rows[batch.line(row)] << batch.cellString(row, field);
        }
        for (const BadRow& bad : batch.findings.badRows)
            rows[bad.reason.place.line] = QStringList{QString::fromStdString(bad.text)};
    }
    return rows;
}

QStringList cellsOf(const RowBlock& block, std::int64_t row) {
    QStringList cells;
    for (std::size_t field = 0; field < (block.isBad(row) ? 1 : block.rows.fieldCount()); ++field)
        cells << block.cell(row, field);
    return cells;
}

} // namespace

class BrowseTest : public QObject {
    Q_OBJECT

    test::ScratchFolder folder_;

    SharedTable open(const QByteArray& bytes, const ReadOptions& options = {}) {
        return openTable({folder_.write("table.csv", bytes), options}, Side::Primary, {});
    }

    std::unique_ptr<RowIndex> indexed(const QByteArray& bytes, const ReadOptions& options = {}) {
        auto index = std::make_unique<RowIndex>(open(bytes, options), smallBlock);
        index->build({});
        return index;
    }

private slots:
    void convertedRowsEqualThoseOfAPlainRead() {
        const Conversion inverse{Conversion::Kind::Compute, "inverse", "1 / (amount - 2)"};
        RowIndex index(withConversions(open(awkwardRows(6, "\n").toUtf8()), {inverse}, {}), smallBlock);
        index.build({});
        std::int64_t row = 0;
        for (const auto& [line, cells] : readPlainly(index.table())) {
            QCOMPARE(cellsOf(index.readBlock(index.blockOfRow(row), {}), row), cells);
            ++row;
        }
        QCOMPARE(row, 400);
    }

    void everyRowEqualsThatOfAPlainRead_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("footer");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("LF") << awkwardRows(1, "\n").toUtf8() << 0;
        QTest::newRow("CRLF") << awkwardRows(2, "\r\n").toUtf8() << 0;
        QTest::newRow("CR") << awkwardRows(3, "\r").toUtf8() << 0;
        QTest::newRow("footer") << awkwardRows(4, "\n").toUtf8() << 17;
        QTest::newRow("UTF-16, spooled") << QByteArray(utf16(awkwardRows(5, "\r\n"))) << 3;
    }

    void everyRowEqualsThatOfAPlainRead() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, footer);
        const auto index = indexed(bytes, {.footer = footer});
        const Rows expected = readPlainly(index->table());
        QCOMPARE(std::ssize(expected), 400 - footer);
        QCOMPARE(index->tally().rows, std::ssize(expected));
        QVERIFY(index->blockCount() > 10);

        std::int64_t row = 0;
        std::int64_t badRows = 0;
        for (const auto& [line, cells] : expected) {
            const RowBlock block = index->readBlock(index->blockOfRow(row), {});
            QCOMPARE(block.line(row), line);
            QCOMPARE(cellsOf(block, row), cells);
            QCOMPARE(index->rowAtLine(line, {}), row);
            QCOMPARE(index->rowAtLine(line - 1, {}), std::max<std::int64_t>(row - 1, 0));
            badRows += block.isBad(row++) ? 1 : 0;
        }
        QVERIFY(badRows > 0);
        QCOMPARE(index->tally().badRows, badRows);
        QCOMPARE(index->tally().firstBadRows.size(),
                 std::min(static_cast<std::size_t>(badRows), RowIndex::listedBadRows));
    }

    void aTableWithoutRowsHasNothingToFind() {
        const auto index = indexed("id,name\n");
        QCOMPARE(index->tally().rows, 0);
        QVERIFY(!index->rowAtLine(1, {}));
        QVERIFY(!findCell(*index, cellsHolding("id", {0, 1}), {}, {}));
    }

    void findGoesRoundTheTable() {
        const QByteArray filler = QByteArray("1,x,y\n").repeated(100);
        const auto index = indexed("id,a,b\n0,ÄRGER,ärger\n" + filler + "2,\"6\"\" pipe\",Verärgert\n" + filler);
        std::optional<CellPosition> found;
        for (const CellPosition expected : {CellPosition{0, 1}, {0, 2}, {101, 2}, {0, 1}}) {
            found = findCell(*index, cellsHolding("Ärger", {0, 1, 2}), found, {});
            QCOMPARE(found, expected);
        }
        found.reset();
        for (const CellPosition expected : {CellPosition{101, 2}, {0, 2}, {0, 1}, {101, 2}}) {
            found = findCellBefore(*index, cellsHolding("Ärger", {0, 1, 2}), found, {});
            QCOMPARE(found, expected);
        }
        QCOMPARE(findCell(*index, cellsHolding("6\" p", {0, 1}), CellPosition{101, 1}, {}), (CellPosition{101, 1}));
        QVERIFY(!findCell(*index, cellsHolding("x,y", {0, 1, 2}), {}, {}));
    }

    void seekingWaitsForTheCount() {
        RowIndex index(open("id,a\n" + QByteArray("1,x\n").repeated(500) + "2,last\n"), smallBlock);
        auto cell = std::async(std::launch::async, [&] {
            return findCell(index, cellsHolding("last", {0, 1}), {}, {});
        });
        auto row = std::async(std::launch::async, [&] { return index.rowAtLine(502, {}); });
        index.build({});
        QCOMPARE(cell.get(), (CellPosition{500, 1}));
        QCOMPARE(row.get(), 500);
    }

    void waitingCanBeStopped() {
        const RowIndex index(open("id,a\n1,x\n"));
        std::stop_source stop;
        auto row = std::async(std::launch::async, [&] { return index.rowAtLine(2, stop.get_token()); });
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, row.get());
    }

    void aChangedFileIsNoticed() {
        const auto index = indexed("id,a\n1,x\n");
        folder_.write("table.csv", "id,a\n2,y\n3,z\n");
        QVERIFY_THROWS_EXCEPTION(Failure, index->readBlock(0, {}));
    }

    void anExcerptKeepsCellsAsText() {
        const auto index =
            indexed("id,note,amount\n007,=1+1,2.50\n008,skipped,1\n009,\"<b>\t\"\"\",7100000000000000123\n");
        const Excerpt excerpt =
            excerptOf(*index, std::array<std::int64_t, 2>{0, 2}, std::array<std::size_t, 3>{0, 1, 2}, {});
        QCOMPARE(excerpt.text, "007\t=1+1\t2.50\n009\t\"<b>\t\"\"\"\t7100000000000000123");
        QVERIFY(excerpt.html.contains("<td>2.50</td>"));
        QCOMPARE(excerpt.html.count("mso-number-format"), 5);
        QVERIFY(excerpt.html.contains("&lt;b&gt;"));
        QCOMPARE(excerptOf(*index, std::array<std::int64_t, 1>{2}, std::array<std::size_t, 1>{1}, {}).text, "<b>\t\"");
    }
};

QTEST_GUILESS_MAIN(BrowseTest)
#include "browse_test.moc"
