// The contract that every reader and writer keeps, on seeded tables of awkward cells.

#include "core/formats/open_table.h"
#include "core/table/field_names.h"
#include "tests/support/dice.h"
#include "tests/support/jobs.h"
#include "tests/support/stage_reading.h"
#include "tests/support/table_forms.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

QString awkwardCell(Dice& dice) {
    if (dice.oneIn(2)) {
        return dice.pick<QString>({"", "007", "NA", "1e5", "7100000000000000123", "1250.00", "-0.5", "1.234,5", "TRUE",
                                   "2024-02-29", "1900-02-28", "2024-01-31 17:30:05", "=1+1", "@x", "-x"});
    }
    QString cell;
    for (int pieces = dice.between(1, 5); pieces > 0; --pieces) {
        cell += dice.pick<QString>({"a", "Åü", "東京", "😀", " ", ",", ";", "\t", "|", "~", "\"", "\n", "\r\n", "\r",
                                    "<&>", "_x000D_", "\x01", "\\"});
    }
    return cell;
}

/// Its first field numbers the rows, so that none is blank.
Grid awkwardGrid(const TableForm& form, int seed, int rows) {
    Dice dice(seed);
    Grid grid{QStringList{"id", "Größe", "note", "cost centre", "x", "y"}.first(dice.between(1, 6))};
    for (int row = 1; row <= rows; ++row) {
        QStringList& cells = grid.emplace_back(1, QString::number(row));
        while (cells.size() < grid.front().size())
            cells << form.fit(awkwardCell(dice));
    }
    return grid;
}

Grid rowsReadBack(const TableForm& form, Grid grid) {
    grid.removeFirst();
    for (QStringList& row : grid)
        std::ranges::transform(row, row.begin(), form.readBack);
    return grid;
}

const TableForm& formUnderTest() {
    QFETCH_GLOBAL(std::size_t, form);
    return tableForms()[form];
}

struct SavedTable {
    const TableForm& form = formUnderTest();
    ScratchFolder folder;
    Grid grid;
    TableSpec spec;

    explicit SavedTable(int seed = 1, int rows = 200)
        : grid(awkwardGrid(form, seed, rows)), spec(form.save(grid, folder)) {}

    SharedTable open() const { return openTable(spec, Side::Primary, {}); }
    QString lastFile() const { return inputPathsOf({spec.path}, realFileSystem()).back(); }
};

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<std::size_t>("form");
        for (std::size_t form = 0; form < tableForms().size(); ++form)
            QTest::newRow(qPrintable(tableForms()[form].name)) << form;
    }

    void everyCellComesBackAtAnyBatchSize() {
        for (int seed = 0; seed < 30; ++seed) {
            const SavedTable saved(seed, seed == 29 ? 4000 : seed * seed / 4);
            const SharedTable table = saved.open();
            QCOMPARE(namesOf(table->info.fields), saved.grid.front());
            for (const std::size_t batchBytes : {std::size_t{5}, std::size_t{300}, mebibyte}) {
                const Reading reading = readWhole(*table, batchBytes);
                QCOMPARE(reading.rows, rowsReadBack(saved.form, saved.grid));
                QCOMPARE(reading.counts.read, saved.grid.size() - 1);
                QVERIFY(table->files.size() > 1 || std::ranges::is_sorted(reading.lines));
            }
        }
    }

    void aFooterIsCutFromEachFile() {
        SavedTable saved;
        const Reading whole = readWhole(*saved.open());
        saved.spec.options.footer = 3;
        const SharedTable table = saved.open();
        const Reading cut = readWhole(*table, 64);
        QCOMPARE(cut.counts.skipped - whole.counts.skipped, 3 * std::ssize(table->files));
        QCOMPARE(cut.rows.size(), 200 - 3 * std::ssize(table->files));
        QCOMPARE(cut.rows.back(), whole.rows[196]);
    }

    void aBookmarkLeadsBackToItsRowsAndWorkAddsUp() {
        const SavedTable saved;
        const SharedTable table = saved.open();
        const TableFile& file = *table->files.front();
        std::int64_t work = 0;
        const auto rows = file.rows({256});
        for (RowBatch batch, again; rows->read(batch);) {
            QVERIFY(batch.findings.work >= 0);
            work += batch.findings.work;
            if (batch.findings.bookmark && batch.size() > 0) {
                QVERIFY(file.rows({.batchBytes = 256, .from = batch.findings.bookmark})->read(again));
                QCOMPARE(again.line(0), batch.line(0));
                QCOMPARE(again.rowText(0), batch.rowText(0));
            }
        }
        QCOMPARE(work, file.info().size);
    }

    void readingCanBeStopped() {
        const SavedTable saved;
        const SharedTable table = saved.open();
        const std::stop_source stop;
        TableReader reader(*table, {64, stop.get_token()});
        RowBatch batch;
        QVERIFY(reader.read(batch));
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, reader.read(batch));
    }

    void aFileThatChangedIsNotRead() {
        const SavedTable saved;
        const SharedTable table = saved.open();
        QVERIFY(QFile::resize(saved.lastFile(), QFileInfo(saved.lastFile()).size() - 1));
        const auto outcome = attempt([&] { return readWhole(*table); });
        QVERIFY(std::holds_alternative<Failure>(outcome));
        QVERIFY_CONTAINS(std::get<Failure>(outcome).what(), "changed while");
    }

    /// Text that is cut short cannot be told from a shorter table, but a packed file or a page can.
    void aFileThatIsCutShortGivesNoOtherRows() {
        const SavedTable saved;
        const Grid expected = rowsReadBack(saved.form, saved.grid);
        const SharedTable whole = saved.open();
        const Dialect& dialect = whole->files.back()->info().dialect;
        QVERIFY(QFile::resize(saved.lastFile(), QFileInfo(saved.lastFile()).size() * 3 / 4));
        const auto outcome = attempt([&] { return readWhole(*saved.open()); });
        if (const auto* failure = std::get_if<Failure>(&outcome)) {
            QCOMPARE(failure->kind(), Failure::Kind::Data);
            return;
        }
        const auto& reading = std::get<Reading>(outcome);
        QVERIFY(!dialect.isCompressed && (!dialect.hasSheets() || reading.counts.unfinishedPages == 1));
        const Grid& rows = reading.rows;
        QCOMPARE(rows.first(rows.size() - 1), expected.first(rows.size() - 1));
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
