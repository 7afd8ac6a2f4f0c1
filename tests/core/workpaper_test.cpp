// A step's lists, and the workbook that holds them with the result and the summary.

#include "core/formats/open_table.h"
#include "core/formats/xml/package.h"
#include "core/operations/operations.h"
#include "core/run/indexing.h"
#include "core/workpaper/workpaper.h"
#include "tests/support/command_line.h"
#include "tests/support/dice.h"
#include "tests/support/jobs.h"
#include "tests/support/watched_file_system.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

const QByteArray master = "Id,Name,Since,Limit\n007,Alder,03.02.2021,\"1,250.00\"\n008,=1+1,14.02.2021,20.50\n"
                          "009,Cedar,15.02.2021,3.00\n";
const QByteArray changes = "Id,Name,Limit\n008,=1+1,30.00\n009,,3.00\n010,@Dover,4.25\n";

QByteArray rowsOf(const Table& table) {
    TableReader reader(table, {Resources().batchBytes()});
    QByteArray rows;
    for (RowBatch batch; reader.read(batch);)
        rows += QByteArrayView(viewOf(batch.storage.text));
    return rows;
}

QByteArray rowsOfList(const JobSummary& summary, List list) {
    const Summary::Listed& listed = summary.last().lists.at(list);
    return listed.table ? rowsOf(*listed.table) : "not kept";
}

JobSummary keepingTables(const Job& job) {
    return std::get<JobSummary>(runJob(job, {}, {.keepsTables = true}));
}

QStringList captures(const QString& text, const QString& pattern) {
    QStringList all;
    for (const auto& match : QRegularExpression(pattern).globalMatch(text))
        all << match.captured(1);
    return all;
}

/// A workbook as a spreadsheet would find it.
class Book {
public:
    explicit Book(QString path) : path_(std::move(path)) {}

    QString part(const QString& name) const {
        const auto file = Package(InputFile(path_, Side::Primary, {})).open("xl/" + name + ".xml");
        QByteArray bytes;
        std::array<char, 4096> buffer{};
        while (const std::size_t count = file->read(buffer))
            bytes.append(buffer.data(), static_cast<qsizetype>(count));
        return QString::fromUtf8(bytes);
    }

    QStringList sheets() const { return captures(part("workbook"), "<sheet name=\"([^\"]*)"); }
    QString xmlOf(const QString& sheet) const {
        return part("worksheets/sheet" + QString::number(sheets().indexOf(sheet) + 1));
    }
    QByteArray rows(const QString& sheet) const {
        return rowsOf(*openTable({path_, {.skip = 0, .sheet = sheet, .isVerbatim = true}}, Side::Primary, {}));
    }
    QStringList numbers(const QString& sheet) const { return captures(xmlOf(sheet), "<v>([^<]*)"); }

    /// The cells below the header whose font has this element.
    QStringList cellsWithFont(const QString& sheet, const QString& element) const {
        const QString styles = part("styles");
        const QStringList fonts = captures(styles, "<font>(.*?)</font>");
        const QStringList fontOfStyle = captures(styles.section("<cellXfs", 1), "fontId=\"(\\d+)");
        QStringList cells;
        for (const auto& cell : QRegularExpression("<c r=\"([A-Z]+)(\\d+)\" s=\"(\\d+)").globalMatch(xmlOf(sheet))) {
            if (cell.captured(2) != "1" && fonts[fontOfStyle[cell.captured(3).toInt()].toInt()].contains(element))
                cells << cell.captured(1) + cell.captured(2);
        }
        return cells;
    }

private:
    QString path_;
};

QByteArray countedTable(std::int64_t rows) {
    QByteArray table = "Id\n";
    for (std::int64_t row = 0; row < rows; ++row)
        table += "x\n";
    return table;
}

/// Two tables of few keys, and the lists of a look-up that takes the last of each key.
struct LookUpModel {
    explicit LookUpModel(Dice dice) {
        PerSide<std::vector<std::pair<int, QByteArray>>> rows;
        for (const Side side : bothSides) {
            for (int row = dice.between(1, 60); row > 0; --row) {
                const int key = dice.below(40);
                const QByteArray memo = dice.pick({"plain", "\"a,b\"", "\"two\nlines\""});
                rows[side].emplace_back(key, 'K' + QByteArray::number(key) + ',' + memo + ",r" +
                                                 QByteArray::number(row) + '\n');
                tables[side] += rows[side].back().second;
            }
        }
        for (const Side side : bothSides) {
            for (auto row = rows[side].begin(); row != rows[side].end(); ++row) {
                const auto hasKey = [&](const auto& other) { return other.first == row->first; };
                if (std::ranges::none_of(rows[otherSide(side)], hasKey))
                    unmatched[side] += row->second;
                else if (side == Side::Secondary && std::any_of(row + 1, rows[side].end(), hasKey))
                    superseded += row->second;
            }
        }
    }

    PerSide<QByteArray> tables{"Id,Memo,Row\n", "Id,Text,Line\n"};
    PerSide<QByteArray> unmatched;
    QByteArray superseded;
};

} // namespace

class WorkpaperTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> folder_;

    CommandResult run(const QString& arguments) const { return runCommand(*folder_, arguments); }
    Book book() const { return Book(folder_->path("w.xlsx")); }

private slots:
    void init() {
        folder_ = std::make_unique<ScratchFolder>();
        folder_->write("p.csv", master);
        folder_->write("s.csv", changes);
    }

    void keptListsAgreeWithAModelAndChangeNoResult() {
        for (int seed = 0; seed < 30; ++seed) {
            const LookUpModel model{Dice(seed)};
            folder_->write("p.csv", model.tables.primary);
            folder_->write("s.csv", model.tables.secondary);
            Job job = jobIn(*folder_, operationNamed("link"), {"Id"});
            onlyStep(job).duplicates = Duplicates::Last;
            QCOMPARE(ending(runJob(job, {})), "done");
            const QByteArray plain = folder_->read("out.csv");
            job.resources.memory = seed % 2 == 0 ? 512 : defaultMemory;
            job.resources.threads = seed % 3;
            const JobSummary summary = keepingTables(job);
            QCOMPARE(folder_->read("out.csv"), plain);
            QCOMPARE(rowsOf(*summary.last().result), plain.mid(plain.indexOf('\n') + 1));
            QCOMPARE(rowsOfList(summary, List::UnmatchedPrimary), model.unmatched.primary);
            QCOMPARE(rowsOfList(summary, List::UnmatchedSecondary), model.unmatched.secondary);
            QCOMPARE(rowsOfList(summary, List::Superseded), model.superseded);
            QCOMPARE(summary.last().lists.at(List::Superseded).rows, summary.last().tables.secondary->superseded);
        }
    }

    void aRunThatAsksForNoListKeepsNone() {
        WatchedFileSystem files;
        const auto outcome = runJob(jobIn(*folder_, operationNamed("update"), {"Id"}), {.files = &files});
        QVERIFY(std::get<JobSummary>(outcome).last().lists.empty());
        QCOMPARE(files.count(WatchedFileSystem::Access::CreateSpill), 0);
    }

    void linesThatAreNotRowsAreListedFileByFile() {
        folder_->write("months/1.csv", "Ledger for May\n\nId,Name,Amount\n1,a,2.00\nId,Name,Amount\n2,b,3.00\n"
                                       "Total,,5.00\n\nPrinted by Ann\n");
        folder_->write("months/2.csv", "Ledger for June\n\nId,Name,Amount\n3,c,4.00\n4,d,1.00,x\n5,e,1.00\n");
        Job job = jobIn(*folder_, operationNamed("append"));
        onlyStep(job).tables.primary.path = folder_->path("months");
        onlyStep(job).rejectsPath = folder_->path("bad.csv");
        const JobSummary summary = keepingTables(job);
        QCOMPARE(rowsOfList(summary, List::SetAside),
                 "1.csv,1,Title above the table,Ledger for May\n"
                 "1.csv,5,\"Repeated header or title, line of dashes, or count of rows\",\"Id,Name,Amount\"\n"
                 "1.csv,7,Total row,\"Total,,5.00\"\n"
                 "1.csv,9,Remark at the end,Printed by Ann\n"
                 "2.csv,1,Title above the table,Ledger for June\n");
        const RowCounts& counts = *summary.last().tables.primary;
        QCOMPARE(summary.last().lists.at(List::SetAside).rows, counts.skipped + counts.totalRowsSetAside());
        QVERIFY(rowsOfList(summary, List::BadRows).startsWith("2.csv,5,"));
        QCOMPARE("table,line,reason,text\n" + rowsOfList(summary, List::BadRows), folder_->read("bad.csv"));
    }

    void skippedLinesAndAFooterAreListed() {
        folder_->write("p.csv", "one\ntwo\nId,Amount\n1,2.00\n2,3.00\nend,of file\n");
        QCOMPARE(run("export p.csv --skip 2 --footer 1 --workpaper w.xlsx").exit, 0);
        QCOMPARE(book().rows("Set aside"), "p.csv,1,The first of 2 lines above the table that were skipped unread,\n"
                                           "p.csv,6,\"Footer, left out as asked\",\"end,of file\"\n");
    }

    void anIndexSparesRowsUnlessAWorkpaperNeedsThem() {
        folder_->write("s.csv", shuffledTable(3000));
        folder_->write("p.csv", "id\nK7654321\n");
        Job job = jobIn(*folder_, operationNamed("link"), {"id"});
        Step indexing = onlyStep(job);
        indexing.tables.primary = indexing.tables.secondary;
        indexTable(indexing, {});
        const JobSummary spared = keepingTables(job);
        QVERIFY(spared.last().rowsSpared > 0);
        QCOMPARE(rowsOfList(spared, List::UnmatchedSecondary), "not kept");
        QCOMPARE(spared.last().lists.at(List::UnmatchedSecondary).rows, 2999);
        job.workpaperPath = folder_->path("w.xlsx");
        QCOMPARE(ending(runJob(job, {})), "done");
        QCOMPARE(book().rows("Unmatched secondary").count('\n'), 2999);
    }

    void anUpdateHasItsSheetsValuesAndMarks() {
        QCOMPARE(run("update p.csv s.csv --key Id --total Limit --dialect standard -o out.csv --workpaper w.xlsx "
                     "--report r.html")
                     .exit,
                 0);
        QCOMPARE(book().sheets(),
                 QStringList({"Summary", "Result", "Changed cells", "Unmatched primary", "Unmatched secondary"}));
        QCOMPARE(book().rows("Result"), "007,Alder,2021-02-03,1250.00\n008,=1+1,2021-02-14,30.00\n"
                                        "009,,2021-02-15,3.00\n010,@Dover,,4.25\n");
        QCOMPARE(book().numbers("Result"), QStringList({"44230", "1250", "44241", "30", "44242", "3", "4.25"}));
        QCOMPARE(book().cellsWithFont("Result", "<b/>"), QStringList({"D3", "B4"}));
        QCOMPARE(book().cellsWithFont("Result", "<i/>"), QStringList({"A5", "B5", "C5", "D5"}));
        QCOMPARE(book().rows("Changed cells"), "008,Limit,20.50,30.00\n009,Name,Cedar,\n");
        QCOMPARE(book().numbers("Changed cells"), QStringList({"20.5", "30"}));
        QCOMPARE(book().rows("Unmatched secondary"), "010,@Dover,4.25\n");
        for (const QString& sheet : book().sheets()) {
            const QString xml = book().xmlOf(sheet);
            QVERIFY(!xml.contains("<f>") && !xml.contains("<f "));
            QCOMPARE(xml.contains("<autoFilter") && xml.contains("state=\"frozen\""), sheet != "Summary");
        }
        const auto hashOf = [&](const QString& name) {
            return QString(QCryptographicHash::hash(folder_->read(name), QCryptographicHash::Sha256).toHex());
        };
        const QString summary = book().xmlOf("Summary");
        for (const QString& part : {QString("Ties"), QString("Added row"), hashOf("p.csv"), hashOf("out.csv")})
            QVERIFY_CONTAINS(summary, part);
        QVERIFY(book().numbers("Summary").contains("1287.25"));
        QVERIFY(!summary.contains(folder_->path()));
        QVERIFY_CONTAINS(folder_->read("r.html"), hashOf("w.xlsx"));
    }

    void marksFollowTheChosenFields() {
        QCOMPARE(run("update p.csv s.csv --key Id --select Limit=Cap --select Id --workpaper w.xlsx").exit, 0);
        QCOMPARE(book().cellsWithFont("Result", "<b/>"), QStringList{"A3"});
        QCOMPARE(book().cellsWithFont("Result", "<i/>"), QStringList({"A5", "B5"}));
    }

    void eachStepHasItsLists() {
        folder_->write("n.csv", "Id,Town\n010,Kiel\n011,Ulm\n");
        QCOMPARE(run("update p.csv s.csv --key Id then link n.csv --key Id --workpaper w.xlsx").exit, 0);
        QCOMPARE(book().sheets(),
                 QStringList({"Summary", "Result", "Step 1 Changed cells", "Step 1 Unmatched primary",
                              "Step 1 Unmatched secondary", "Step 2 Unmatched primary", "Step 2 Unmatched secondary"}));
        QCOMPARE(book().rows("Step 2 Unmatched secondary"), "011,Ulm\n");
        QVERIFY(book().cellsWithFont("Result", "<b/>").isEmpty());
        QVERIFY_CONTAINS(book().xmlOf("Summary"), "Step 2: Look-up of");
    }

    void noDateIsGuessed() {
        folder_->write("p.csv", "Id,Day\na,01/02/2024\nb,03/04/2024\n");
        const CommandResult result = run("export p.csv --workpaper w.xlsx");
        QCOMPARE(result.out, folder_->read("p.csv"));
        QVERIFY(book().numbers("Result").isEmpty());
        QVERIFY_CONTAINS(result.err, "the field is text");
        QVERIFY_CONTAINS(book().xmlOf("Summary"), "the field is text");
    }

    void aChangedCellIsNeverReadInTheOtherTablesFormat_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QStringList>("numbers");
        const QByteArray days = "Id,V\nx,14/03/2025\n";
        const QByteArray amounts = "Id;V\nx;2.00\n";
        QTest::newRow("marks") << amounts << QByteArray("Id;V\nx;1,250\ny;7,5\n") << "--as-is" << QStringList();
        QTest::newRow("dates") << days << QByteArray("Id,V\nx,04/05/2025\ny,04/25/2025\n") << "--as-is"
                               << QStringList();
        QTest::newRow("a mark in doubt") << amounts << QByteArray("Id;V\nx;1,250\n") << "" << QStringList();
        QTest::newRow("a date in doubt") << days << QByteArray("Id,V\nx,04/05/2025\n") << "" << QStringList();
        QTest::newRow("whole before") << QByteArray("Id,V\nx,2\n") << QByteArray("Id;V\nx;1,250\ny;7,5\n") << ""
                                      << QStringList{"2", "1.25"};
        QTest::newRow("harmonized and left out")
            << amounts << QByteArray("Id;V\nx;1,250\ny;7,5\n") << "--harmonize --drop V" << QStringList{"2", "1.25"};
    }

    void aChangedCellIsNeverReadInTheOtherTablesFormat() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, options);
        QFETCH(QStringList, numbers);
        folder_->write("p.csv", before);
        folder_->write("s.csv", after);
        QCOMPARE(run("update p.csv s.csv --key Id --workpaper w.xlsx " + options).exit, 0);
        QCOMPARE(book().numbers("Changed cells"), numbers);
    }

    void oldAndNewValuesHaveTheFormatThatAllChangedFieldsShare() {
        const Job job = jobIn(*folder_, operationNamed("update"), {"Id"});
        const auto typeOfNew = [&] {
            return keepingTables(job).last().lists.at(List::Changes).table->info.fields.back().format.type;
        };
        QCOMPARE(typeOfNew(), FieldType::Text);
        folder_->write("s.csv", "Id,Name,Limit\n008,=1+1,30.00\n");
        QCOMPARE(typeOfNew(), FieldType::Number);
    }

    void codesStayAsTheyAre() {
        folder_->write("p.csv", "Phone,Part,Amount,Day\n+4930123456,12E3,1e2,2025-01-15\n+4412,45,2.50,2025-10-15\n");
        const CommandResult result =
            run("export p.csv --compute 'Month=YEAR(Day)&\".\"&MONTH(Day)' --drop Day --workpaper w.xlsx");
        QCOMPARE(book().numbers("Result"), (QStringList{"4930123456", "100", "4412", "2.5"}));
        QVERIFY_CONTAINS(book().part("styles"), "&quot;+&quot;0");
        QVERIFY_CONTAINS(result.err, "\"12E3\" on line 2 may be a code");
        QCOMPARE(run("export p.csv --field Part:number --select Part --workpaper w.xlsx --force").exit, 0);
        QCOMPARE(book().numbers("Result"), (QStringList{"12000", "45"}));
    }

    void joinedTextThatIsSummedIsANumber() {
        folder_->write("p.csv", "Sign,Amount\n-,1.50\n-,2.25\n");
        QCOMPARE(run("export p.csv --compute 'Net=Sign&Amount' --total Net --select Net --workpaper w.xlsx").exit, 0);
        QCOMPARE(book().numbers("Result"), (QStringList{"-1.5", "-2.25"}));
    }

    void aRenamedTotalIsFollowedFromTheFilesOwn() {
        folder_->write("p.csv", "Id,Vendor,Amount\n1,a,10.00\n2,a,20.00\n3,b,5.00\nTotal,,35.00\n");
        QCOMPARE(run("export p.csv --total Amount then export --select Amount=Net --workpaper w.xlsx").exit, 0);
        const QString summary = QString::fromUtf8(book().rows("Summary"));
        QCOMPARE(summary.count("Stated in the file"), 1);
        QVERIFY_CONTAINS(summary, "p.csv,3,35.00,35.00,Ties");
        QVERIFY_CONTAINS(summary, "Final result,3,35.00");
    }

    void lateValuesSettleTheirField() {
        QByteArray table = "Id;Amount\n";
        for (std::size_t row = 0; row < 2 * sampleRows; ++row)
            table += "a-long-name;\n";
        folder_->write("p.csv", table + "b;1.234,50\n");
        QCOMPARE(run("export p.csv -o out.csv --workpaper w.xlsx").exit, 0);
        QCOMPARE(book().numbers("Result"), QStringList{"1234.5"});
    }

    void itIsProtectedAsAnyOutput() {
        const QString command = "link p.csv s.csv --key Id --dialect excel -o out.csv --workpaper ";
        QVERIFY_CONTAINS(run(command + "w.csv").err, "end its name in .xlsx");
        QVERIFY_CONTAINS(run("export p.csv -o w.xlsx --workpaper w.xlsx").err, "Two outputs");
        QCOMPARE(run(command + "w.xlsx --dry-run").exit, 0);
        QCOMPARE(folder_->entries(), QStringList({"p.csv", "s.csv"}));
        QCOMPARE(run(command + "w.xlsx --save-job j.interfile").exit, 0);
        const QByteArray first = folder_->read("w.xlsx");
        QCOMPARE(run("export p.csv --workpaper w.xlsx").exit, 2);
        QVERIFY_CONTAINS(run("export w.xlsx --sheet Result --workpaper w.xlsx --force").err, "is an input");
        QVERIFY_CONTAINS(run("run j.interfile -o other.csv --force").err, "--workpaper FILE");
        QCOMPARE(folder_->read("w.xlsx"), first);
        QVERIFY(QFile::remove(folder_->path("w.xlsx")));
        QCOMPARE(run("run j.interfile --force").exit, 0);
        QCOMPARE(book().sheets().value(1), "Result");
    }

    void aFailureAtAnyAccessLeavesNoFile() {
        Job job = jobIn(*folder_, operationNamed("update"), {"Id"});
        job.workpaperPath = folder_->path("w.xlsx");
        job.resources.threads = 1;
        int moment = 0;
        for (bool hasFailed = true; hasFailed; ++moment) {
            int accesses = 0;
            WatchedFileSystem files([&](WatchedFileSystem::Access, int /*earlier*/) {
                if (accesses++ == moment)
                    throw Failure(Failure::Kind::System, Message{.text = "The disk has gone."});
            });
            hasFailed = ending(runJob(job, {.files = &files})) != "done";
            QCOMPARE(folder_->entries().size(), hasFailed ? 2 : 4);
            QCOMPARE(files.liveSpills(), 0);
        }
        QVERIFY(moment > 20);
    }

    void aSheetThatIsTooLongIsRefused() {
        folder_->write("long.csv", countedTable(sheetRows));
        const QStringList before = folder_->entries();
        for (const char* command : {"export long.csv", "export long.csv --dry-run", "link p.csv long.csv --key Id"}) {
            const CommandResult result = run(command + QString(" --dialect excel -o out.csv --workpaper w.xlsx"));
            QCOMPARE(result.exit, 3);
            QVERIFY_CONTAINS(result.err, "as CSV");
            QCOMPARE(folder_->entries(), before);
        }
        QCOMPARE(run("link p.csv long.csv --key Id --unmatched-secondary rest.csv --workpaper w.xlsx").exit, 0);
        QCOMPARE(book().sheets(), QStringList({"Summary", "Result", "Unmatched primary"}));
        QVERIFY_CONTAINS(book().xmlOf("Summary"), "too many for a sheet, and are in the file rest.csv");
    }
};

QTEST_GUILESS_MAIN(WorkpaperTest)
#include "workpaper_test.moc"
