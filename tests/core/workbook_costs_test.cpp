// How often a workbook is read, and how much of it stays in memory.

#include "core/formats/open_table.h"
#include "core/formats/sheet/open_workbooks.h"
#include "tests/support/biff_records.h"
#include "tests/support/dice.h"
#include "tests/support/sheet_documents.h"
#include "tests/support/stage_reading.h"
#include "tests/support/typed_job.h"
#include "tests/support/watched_file_system.h"
#include "tests/support/workbook_parts.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;
using Access = WatchedFileSystem::Access;

namespace {

QByteArray numberCell(int number) {
    return "<c><v>" + QByteArray::number(number) + "</v></c>";
}

QByteArray inlineCell(const QByteArray& text) {
    return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
}

QByteArray sharedCell(qsizetype number) {
    return "<c t='s'><v>" + QByteArray::number(number) + "</v></c>";
}

/// Two sheets with all that makes a stage look again: a gap that may be a merged cell, a field that only a late value
/// settles, and a total row. The parts are stored, so that each pass over one shows in the bytes that are read.
QByteArray demandingWorkbook() {
    constexpr int rows = 15'000;
    WorkbookParts parts{.workbook = "<sheets><sheet name='A' r:id='s1'/><sheet name='B' r:id='s2'/></sheets>"};
    QByteArray xml =
        "<row>" + inlineCell("id") + inlineCell("amount") + inlineCell("memo") + inlineCell("late") + "</row>";
    for (int row = 0; row < rows; ++row) {
        parts.strings += "<si><t>" + QByteArray("A long remark. ").repeated(10) + QByteArray::number(row) + "</t></si>";
        xml += "<row>" + inlineCell('K' + QByteArray::number(row)) + numberCell(2) +
               (row == 5 ? "<c/>" : sharedCell(row)) + (row == rows - 100 ? "<c><v>1.5</v></c>" : numberCell(row)) +
               "</row>";
    }
    xml += "<row>" + inlineCell("Total") + numberCell(2 * rows) + "</row>";
    parts.rowsOfSheets = {xml, xml};
    return zipArchive(parts.entries(), Packing::Stored);
}

/// A column of texts, which stand in another order among the shared strings.
struct ScatteredTexts {
    QStringList shared;
    std::vector<int> numbers;

    explicit ScatteredTexts(int seed, int count = 20'000) {
        Dice dice(seed);
        for (int number = 0; number < count; ++number) {
            shared << QString("é%1").arg(number) + QString(dice.oneIn(100) ? dice.below(3000) : dice.below(40), 'x');
            numbers.push_back(dice.below(count));
        }
    }

    QList<QStringList> rows() const {
        QList<QStringList> rows;
        for (const int number : numbers)
            rows << QStringList{shared[number]};
        return rows;
    }

    QByteArray asXlsx() const {
        WorkbookParts parts{.rowsOfSheets = {""}};
        for (const QString& text : shared)
            parts.strings += "<si><t>" + text.toUtf8() + "</t></si>";
        for (const int number : numbers)
            parts.rowsOfSheets.front() += "<row>" + sharedCell(number) + "</row>";
        return zipArchive(parts.entries(), Packing::Stored);
    }

    QByteArray asXls() const {
        constexpr int labelSst = 0x00fd;
        QByteArray cells;
        for (int row = 0; const int number : numbers)
            cells += cellRecord(labelSst, row++, 0, packed(number));
        return BiffParts{.sheets = {cells}, .globals = sharedStringRecords(shared)}.file();
    }
};

SharedTable openWithoutHeader(const QString& path, const Context& context) {
    return openTable({path, {.skip = 0, .hasHeader = false}}, Side::Primary, context);
}

} // namespace

class WorkbookCostsTest : public QObject {
    Q_OBJECT

private slots:
    void aJobParsesASheetOnce_data() {
        QTest::addColumn<QStringList>("steps");
        QTest::addColumn<QString>("end");
        // Of the file, in which the strings are a third and so is each sheet. A hash is one more reading of it.
        QTest::addColumn<double>("share");
        const auto add = [](const QStringList& steps, const QString& end, double share) {
            QTest::newRow(qPrintable(steps.join(" then "))) << steps << end << share;
        };
        add({"export --total amount --total late"}, "done", 0.9);
        add({"merge --key id"}, "out of order", 0.9);
        add({"merge --key id:natural"}, "done", 0.9);
        add({"diff --key id"}, "done", 0.9);
        add({"reconcile --key id --amount amount --dry-run"}, "done", 0.9);
        add({"link --key id=memo --dry-run"}, "done", 0.9);
        add({"update --key id --report r.html --workpaper w.xlsx"}, "done", 1.9);
        add({"sort --key memo", "link --key id", "join --key id"}, "done", 0.9);
        add({"append --sheet *"}, "done", 1.25);
    }
    void aJobParsesASheetOnce() {
        QFETCH(const QStringList, steps);
        QFETCH(const QString, end);
        QFETCH(const double, share);
        const ScratchFolder folder;
        static const QByteArray workbook = demandingWorkbook();
        const QString path = folder.write("book.xlsx", workbook);
        Job job = typedJob(folder, steps.front());
        for (const QString& step : steps.mid(1)) {
            job.steps.back().output = {};
            job.steps.push_back(typedJob(folder, step).steps.front());
        }
        for (Step& step : job.steps) {
            for (const Side side : step.sides())
                step.tables[side].path = path;
        }
        for (const Resources& resources : {Resources{defaultMemory, 4}, Resources{minMemory, 1}}) {
            job.resources = resources;
            WatchedFileSystem files;
            QVERIFY_CONTAINS(ending(runJob(job, {.files = &files})), end);
            const double read = static_cast<double>(files.bytesRead()) / static_cast<double>(workbook.size());
            QVERIFY2(read > 0.6 && read < share, qPrintable(QString::number(read)));
            QCOMPARE(files.liveSpills(), 0);
        }
    }

    void aDocumentIsParsedOnceForAllItsSheets() {
        const ScratchFolder folder;
        const QByteArray rows = QByteArray("<Row><Cell><Data ss:Type='String'>a</Data></Cell></Row>").repeated(20'000);
        QByteArray sheets;
        for (const char name : {'A', 'B', 'C'})
            sheets += "<Worksheet ss:Name='" + QByteArray(1, name) + "'><Table>" + rows + "</Table></Worksheet>";
        Job job = typedJob(folder, "append --sheet * --no-header");
        onlyStep(job).tables.primary.path = folder.write("book.xml", xml2003File(sheets));
        WatchedFileSystem files;
        QCOMPARE(ending(runJob(job, {.files = &files})), "done");
        QCOMPARE(folder.read("out.csv").count("a\n"), 60'000);
        QVERIFY(files.bytesRead() < sheets.size() * 3 / 2);
    }

    void aSharedSheetFailsUnderTheNameOfEachTable() {
        const ScratchFolder folder;
        const WorkbookParts parts{
            .rowsOfSheets = {"<row>" + inlineCell("a") + "</row><row>" + sharedCell(0) + "</row>"}};
        const QString path = folder.write("t.xlsx", zipArchive(parts.entries()));
        Context context;
        const auto workbooks = shareWorkbooks(context);
        for (const Place& place : {Place{Side::Primary, "One", 2}, Place{Side::Secondary, "Other", 2}}) {
            const auto outcome = attempt([&] { return openTable({path, {}, place.table}, *place.side, context); });
            QVERIFY(std::get<Failure>(outcome).messages().front().place == place);
        }
    }

    void sharedTextsSpillAndCostAtMostTwoReadsEach_data() { addSeedRows(2); }
    void sharedTextsSpillAndCostAtMostTwoReadsEach() {
        QFETCH(const int, seed);
        const ScratchFolder folder;
        ScatteredTexts texts(seed);
        const auto spillReads = [&](const QByteArray& file, std::size_t memory) {
            WatchedFileSystem files;
            const SharedTable table =
                openWithoutHeader(folder.write("t", file), {.files = &files, .resources = {memory}});
            return readWhole(*table).rows == texts.rows() ? files.count(Access::ReadSpill) : -1;
        };
        const auto cells = static_cast<int>(texts.numbers.size());
        for (const QByteArray& file : {texts.asXlsx(), texts.asXls()}) {
            QCOMPARE(spillReads(file, defaultMemory), 0);
            for (const std::size_t memory : {kibibyte, 4 * mebibyte}) {
                const int reads = spillReads(file, memory);
                QVERIFY2(reads > cells / 10 && reads <= 2 * cells, qPrintable(QString::number(reads)));
            }
        }
        std::ranges::sort(texts.numbers);
        const int readsInOrder = spillReads(texts.asXlsx(), kibibyte);
        QVERIFY(readsInOrder > 0 && readsInOrder < cells / 5);
    }

    void aStoreHoldsNoMoreThanItsShare() {
        WatchedFileSystem files;
        WorkbookStore store({.files = &files, .resources = {minMemory}});
        Dice dice(1);
        std::vector<std::pair<std::string, KeptBytes>> kept;
        std::size_t held = 0;
        for (int block = 0; block < 200; ++block) {
            const std::string bytes(static_cast<std::size_t>(dice.below(100'000)), static_cast<char>(block));
            const auto content = dice.pick({WorkbookStore::Content::Rows, WorkbookStore::Content::Texts});
            held += kept.emplace_back(bytes, store.keep(bytes, content)).second.held().size();
        }
        QVERIFY(held > store.memory() / 2 && held <= store.memory());
        QCOMPARE(files.count(Access::CreateSpill), 1);
        for (Bytes scratch; const auto& [bytes, block] : kept)
            QVERIFY(block.read(scratch) == bytes);
    }

    void moreWorkbooksThanMayPauseAreReadWhole() {
        const ScratchFolder folder;
        ScatteredTexts texts(1, 60'000);
        std::ranges::sort(texts.numbers);
        QList<QStringList> rows;
        for (const QString name : {"1", "2", "3", "4"}) {
            folder.write("in/" + name + ".xlsx", texts.asXlsx());
            rows += texts.rows();
        }
        WatchedFileSystem files;
        const SharedTable table = openWithoutHeader(folder.path("in"), {.files = &files, .resources = {minMemory}});
        QVERIFY(readWhole(*table).rows == rows);
        QCOMPARE(files.count(Access::CreateSpill), 1);
    }

    void readersGoOnWhereOthersStoppedOrFailed() {
        const ScratchFolder folder;
        ScatteredTexts texts(1, 100'000);
        std::ranges::sort(texts.numbers);
        const QByteArray file = texts.asXlsx();
        const QString path = folder.write("t.xlsx", file);
        for (const bool fails : {false, true}) {
            std::function<void()> mishap;
            WatchedFileSystem files([&](Access access, int earlier) {
                if (mishap && access != Access::ReadSpill && earlier % 7 == 0)
                    mishap();
            });
            const SharedTable table = openWithoutHeader(path, {.files = &files, .resources = {minMemory}});
            for (int reader = 0; reader < 8; ++reader) {
                std::stop_source stop;
                mishap = [&] { fails ? throw Failure(Failure::Kind::System, Message()) : void(stop.request_stop()); };
                const auto outcome = attempt([&] {
                    TableReader rows(*table, {4096, stop.get_token()});
                    for (RowBatch batch; rows.read(batch);) {
                    }
                    return true;
                });
                QVERIFY(fails ? std::holds_alternative<Failure>(outcome) : std::holds_alternative<Cancelled>(outcome));
            }
            mishap = nullptr;
            QVERIFY(readWhole(*table).rows == texts.rows());
            QVERIFY(fails || files.bytesRead() < file.size() * 11 / 10);
        }
    }

    void aWrittenWorkbookHasTheSameBytesAtEveryBudget() {
        const ScratchFolder folder;
        const QByteArray table = shuffledTable(20'000);
        folder.write("p.csv", table);
        Job job = typedJob(folder, "export");
        onlyStep(job).output.path = folder.path("out.xlsx");
        QSet<QByteArray> files;
        for (const Resources& resources : everyBudget(folder)) {
            job.resources = resources;
            QCOMPARE(ending(runJob(job, {})), "done");
            files << folder.read("out.xlsx");
        }
        QCOMPARE(files.size(), 1);
        QVERIFY(rowsOfSheet(folder.path("out.xlsx"), "Sheet1") == table.mid(table.indexOf('\n') + 1));
    }
};

QTEST_GUILESS_MAIN(WorkbookCostsTest)
#include "workbook_costs_test.moc"
