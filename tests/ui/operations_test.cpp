#include "tests/ui/support/open_document.h"
#include "tests/ui/support/operations.h"
#include "tests/ui/support/window_driver.h"
#include "ui/widgets/job/result_page.h"
#include "ui/widgets/keys/keys_page.h"
#include "ui/widgets/keys/match_chart.h"
#include "ui/widgets/operations/operation_list.h"
#include "ui/widgets/operations/update_mapping_model.h"
#include "ui/widgets/table/table_view.h"

#include <QAbstractItemModelTester>
#include <QTest>
#include <QtWidgets>

using namespace interfile;
using namespace interfile::test;

namespace {

constexpr auto vendors = "Code,Name,City,Limit\n007,Ito,,10.00\n012,Lund,Oslo,20.00\n031,Oda,Kobe,30.00\n";
constexpr auto changes = "Code,Name,Town,Limit\n012,Lund,Bergen,2500.00\n044,Berg,Graz,40.00\n007,,Nara,10.00\n";
constexpr auto invoices = "Invoice,Code,Amount\nA1,007,1.50\nA2,12,2.00\nA3,31,3.00\nA4,099,4.00\n";
constexpr auto payments = "Invoice,Paid,Bank\nA2,1.00,x\nA1,1.50,y\nA2,1.00,z\nA9,9.00,w\n";

/// Empty until they have been fetched.
QStringList firstCells(const TableView* view) {
    QStringList cells;
    for (int row = 0; view && row < view->rows().rowCount(); ++row)
        cells << view->rows().index(row, 0).data().toString();
    return cells;
}

void setKey(JobDocument& document, const QString& key) {
    document.edit("Key", [&](Step& step) { step.key = {parseKeyPart(key)}; });
}

} // namespace

class OperationsTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> folder_;

    bool open(WindowDriver& user, const AnyOperation& operation, const PerSide<QByteArray>& tables,
              const QString& key) {
        user.drop({folder_->write("p.csv", tables.primary), folder_->write("s.csv", tables.secondary)});
        setKey(user.document(), key);
        return user.click(operation.name() + "Operation") && user.waitForSurveys();
    }

    bool run(WindowDriver& user, const QString& name = "out.csv") {
        return user.click("run") && user.nameFile(folder_->path(name));
    }

    static QString accountOf(const WindowDriver& user, const QString& name) {
        return user.textOf(name + "Account").replace('\n', '|');
    }

private slots:
    void init() { folder_.emplace(); }
    void cleanupTestCase() { Scheduler::instance().waitForAll(); }

    void anUpdateIsMappedRunAndMarked() {
        WindowDriver user;
        QVERIFY(open(user, Update(), {vendors, changes}, "Code"));
        QTRY_COMPARE(user.textOf("outlook"), "4 rows expected");
        choose(user.shown<QComboBox>("setRule"), "Skip blank ones");

        QVERIFY(user.click("mapFields"));
        const auto* grid = user.shown<QTableView>("mapping");
        const QAbstractItemModelTester tester(grid->model());
        const auto pick = [&](int column, const QString& choice) {
            finishLayout();
            const QPoint cell = grid->visualRect(grid->model()->index(2, column)).center();
            QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, cell);
            choose(grid->findChildren<QComboBox*>().last(), choice);
        };
        pick(MappingModel::Target, "City");
        pick(MappingModel::Rule, "Use only to fill blanks");
        QVERIFY(user.click("OK"));
        user.document().edit("Evidence", [](Step& step) {
            step.totals = {"Limit"};
            step.changesPath = "changes.csv";
        });
        QVERIFY(run(user));

        QTRY_COMPARE(user.resultRows(), 4);
        QCOMPARE(folder_->read("out.csv"), "Code,Name,City,Limit\n007,Ito,Nara,10.00\n012,Lund,Oslo,2500.00\n"
                                           "031,Oda,Kobe,30.00\n044,Berg,Graz,40.00\n");
        const RowWindowModel& rows = user.shown<ResultPage>()->view()->rows();
        QTRY_COMPARE(rows.index(1, 3).data(RowWindowModel::OldValueRole), "20.00");
        QCOMPARE(rows.index(0, 2).data(Qt::AccessibleDescriptionRole), "Was blank");
        QVERIFY(!rows.index(1, 2).data(RowWindowModel::OldValueRole).isValid());
        QCOMPARE(rows.headerData(2, Qt::Vertical), "3");
        QCOMPARE(rows.headerData(3, Qt::Vertical), "+ 4");
        QCOMPARE(accountOf(user, "result"),
                 "Result|Rows|Limit|Changed|2|30.00|Changes to their values|0|2,480.00|Unchanged|0|0.00|"
                 "Kept without a match|1|30.00|Added|1|40.00|Rows written|4|2,580.00|Difference|0|0.00");
        QCOMPARE(user.textOf("otherFiles"), "Also written: out-changes.csv (2 rows).");
    }

    void marksFollowTheRowsOfALongResult() {
        QByteArray before = "Id,Value\n";
        QByteArray after = before;
        for (int row = 0; row < 5000; ++row) {
            before += "k" + QByteArray::number(row) + ",v" + QByteArray::number(row) + '\n';
            after += row % 7 == 0 ? "k" + QByteArray::number(row) + ",new\n" : "";
        }
        WindowDriver user;
        QVERIFY(open(user, Update(), {before, after}, "Id") && run(user));
        QTRY_COMPARE(user.resultRows(), 5000);
        const RowWindowModel& rows = user.shown<ResultPage>()->view()->rows();
        for (const int row : {4998, 0, 896, 2555}) {
            QTRY_COMPARE(rows.index(row, 1).data(RowWindowModel::OldValueRole), "v" + QString::number(row));
            QVERIFY(!rows.index(row + 1, 1).data(RowWindowModel::OldValueRole).isValid());
        }
    }

    void steppingMeetsEveryChangeOnceInEitherDirection() {
        const std::vector<CellPosition> expected{{0, 1},      {0, 2},      {4095, 2},  {4096, 0},
                                                 {17'000, 1}, {29'998, 0}, {29'999, 0}};
        const auto marks = std::make_shared<ChangeMarks>(Context());
        for (const CellPosition& cell : std::span(expected).first(5))
            marks->add(cell.row, cell.field, "old");
        marks->finish();
        const UpdateChanges changes{marks, 29'998, 30'000};
        QCOMPARE(changes.after({}, {}), expected.front());
        QCOMPARE(changes.before({}, {}), expected.back());
        for (std::size_t step = 0; step < expected.size(); ++step) {
            const CellPosition next = expected[(step + 1) % expected.size()];
            QCOMPARE(changes.after(expected[step], {}), next);
            QCOMPARE(changes.before(next, {}), expected[step]);
        }
    }

    void aMappingCanCarryNothingAndGivesATargetOneSource() {
        OpenDocument document;
        QVERIFY(document.open("k,a,b\n1,x,y\n", "k,a,c\n1,z,w\n"));
        setKey(document, "k");
        Step step = document.step();
        step.operation = Update();
        const PerSide<SharedTable> tables = document.prepared().scoped;
        MappingModel model(step, tables.primary->info, tables.secondary->info);
        const auto mapAfter = [&](int row, int choice) {
            model.setData(model.index(row, MappingModel::Target), choice);
            model.applyTo(step);
            return step.structure.map;
        };
        QCOMPARE(mapAfter(2, 1), std::vector<NamedPair>({{"a", "c"}}));
        QCOMPARE(mapAfter(2, 0), std::vector<NamedPair>({{"", "a"}, {"", "c"}}));
        QVERIFY(mapAfter(1, 1).empty());
    }

    void aRepeatedKeyHoldsUpAnUpdateUntilARowIsChosen() {
        WindowDriver user;
        QVERIFY(open(user, Update(), {"Id,V\na,1\n", "Id,V\na,2\na,3\n"}, "Id"));
        QTRY_COMPARE(user.textOf("outlook"), "A question is waiting for your answer.");
        QVERIFY(user.textOf("question").contains("line 3"));
        QVERIFY(user.click("Use the last row of each key"));
        QCOMPARE(user.shown<QComboBox>("duplicates")->currentText(), "Use the last row");
        QVERIFY(run(user));
        QTRY_COMPARE(folder_->read("out.csv"), "Id,V\na,3\n");
    }

    void aJoinShowsWhatRepeatedKeysAdd() {
        WindowDriver user;
        QVERIFY(open(user, Join(), {invoices, payments}, "Invoice") && user.choose("keysPage"));
        QTRY_COMPARE(user.textOf("outlook"), "3 rows expected");
        QCOMPARE(user.textOf("relationship"), "One-to-many: keys repeat in the secondary.");
        user.shown<QTabWidget>("keyDetails")->setCurrentIndex(1);
        QVERIFY(user.textOf("repeatEffect").startsWith("Duplicate keys add 1 row,"));
        QCOMPARE(user.shown<QTableWidget>("repeatedKeys")->item(0, 0)->text(), "A2");

        choose(user.shown<QComboBox>("joinKind"), "All rows of both tables");
        QTRY_COMPARE(user.textOf("outlook"), "6 rows expected");
        user.shown<QPushButton>("fieldsToAdd")
            ->menu()
            ->findChild<QListWidget*>()
            ->item(1)
            ->setCheckState(Qt::Unchecked);
        QVERIFY(!user.shown<QCheckBox>("presortSecondary"));
        QVERIFY(user.click("moreOptions"));
        choose(user.shown<QComboBox>("joinOrder"), "By the key");
        QTRY_VERIFY(user.shown<QCheckBox>("presortSecondary")->isChecked());
        QVERIFY(run(user));

        QTRY_COMPARE(user.resultRows(), 6);
        QCOMPARE(folder_->read("out.csv"), "Invoice,Code,Amount,Paid\nA1,007,1.50,1.50\nA2,12,2.00,1.00\n"
                                           "A2,12,2.00,1.00\nA3,31,3.00,\nA4,099,4.00,\nA9,,,9.00\n");
        QVERIFY(accountOf(user, "result").contains("Added by duplicate keys|1|"));
    }

    void aLookUpTakesAHintAsOneStep() {
        WindowDriver user;
        QVERIFY(open(user, Link(), {invoices, vendors}, "Code") && user.choose("keysPage"));
        choose(user.shown<QComboBox>("linkKind"), "Only rows with a match");
        QTRY_COMPARE(user.textOf("outlook"), "1 row expected");
        QVERIFY(user.textOf("bestHint").endsWith(" in Code matches 2 more rows."));
        const Job before = user.document().job();
        QVERIFY(user.click("applyHint"));
        QTRY_COMPARE(user.textOf("matchVerdict"), "Matched: 3 of 4 primary rows");
        QCOMPARE(user.textOf("bestHint"), "");
        QVERIFY(user.choose("undo"));
        QCOMPARE(user.document().job(), before);

        QVERIFY(user.choose("redo") && run(user));
        QTRY_COMPARE(folder_->read("out.csv"), "Invoice,Code,Amount,Name,City,Limit\nA1,007,1.50,Ito,,10.00\n"
                                               "A2,12,2.00,Lund,Oslo,20.00\nA3,31,3.00,Oda,Kobe,30.00\n");
    }

    void aHintIsClickedInTheMomentThatItAppears() {
        WindowDriver user;
        QVERIFY(open(user, Link(), {invoices, vendors}, "Code") && user.choose("keysPage"));
        choose(user.shown<QComboBox>("linkKind"), "Only rows with a match");
        // One event at a time, so that the hint is shown and not yet laid out, as a busy machine may leave it.
        QTimer patience;
        patience.setSingleShot(true);
        patience.start(patienceMilliseconds);
        while (!user.shown<QPushButton>("applyHint") && patience.isActive())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QVERIFY(user.click("applyHint"));
        QVERIFY(user.document().step().key.front().options != KeyOptions());
    }

    void aBarOpensItsRowsAndTheyFollowTheKey() {
        WindowDriver user;
        QVERIFY(open(user, Link(), {invoices, vendors}, "Code") && user.choose("keysPage"));
        QTRY_COMPARE(user.textOf("matchVerdict"), "Matched: 1 of 4 primary rows");
        const auto shownRows = [&] { return firstCells(user.shown<KeysPage>()->shownRows()); };
        auto* chart = user.shown<MatchChart>();
        auto* plot = chart->findChild<QWidget*>();
        finishLayout();
        QTest::mouseClick(plot, Qt::LeftButton, {}, {plot->width() / 2, plot->height() * 7 / 8});
        QTRY_COMPARE(shownRows(), QStringList({"012", "031"}));

        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return})
            QTest::keyClick(chart, key);
        QTRY_COMPARE(shownRows(), QStringList({"A2", "A3", "A4"}));
        setKey(user.document(), "Code:nozeros");
        QVERIFY(shownRows().isEmpty());
        QTRY_COMPARE(shownRows(), QStringList({"A4"}));
    }

    void aForecastIsNeverStale() {
        OpenDocument document;
        QVERIFY(document.open(invoices, vendors));
        setKey(document, "Code");
        QTRY_VERIFY(document.findings().census());
        document.edit("Presort", [](Step& step) { step.presort.secondary = !step.presort.secondary; });
        QVERIFY(document.findings().census());
        setKey(document, "Code:nozeros");
        QVERIFY(!document.findings().census());
        QTRY_VERIFY(document.findings().census());
        QCOMPARE(document.findings().census()->matched.primary, 3);
    }

    void onlyTheOptionsThatApplyAreShown() {
        WindowDriver user;
        QVERIFY(open(user, Merge(), {vendors, vendors}, "Code"));
        const auto shownFor = [&](const QString& operation) {
            QStringList names{"presortPrimary", "mapFields", "joinKind",       "linkKind",   "fieldsToAdd",
                              "duplicates",     "segments",  "matchBlankKeys", "scopeToggle"};
            const auto unfold = [&] {
                auto* more = user.shown<QAbstractButton>("moreOptions");
                return !more || more->isChecked() || user.click("moreOptions");
            };
            if (user.click(operation + "Operation") && unfold())
                names.removeIf([&](const QString& name) { return !user.shown<QWidget>(name); });
            return names.join(' ');
        };
        QCOMPARE(shownFor("update"), "mapFields duplicates matchBlankKeys");
        QCOMPARE(shownFor("join"), "joinKind fieldsToAdd matchBlankKeys scopeToggle");
        QCOMPARE(shownFor("merge"), "presortPrimary scopeToggle");
        QCOMPARE(shownFor("link"), "linkKind fieldsToAdd duplicates matchBlankKeys scopeToggle");

        choose(user.shown<QComboBox>("linkKind"), "Only rows without a match");
        QVERIFY(QDir(folder_->path()).mkdir("parts"));
        folder_->write("parts/a.csv", vendors);
        QVERIFY(user.choose("openSecondaryFolder") && user.nameFile(folder_->path("parts")) && user.waitForSurveys());
        QCOMPARE(shownFor("link"), "linkKind segments matchBlankKeys scopeToggle");
        choose(user.shown<QComboBox>("segments"), "Require them, by Code");
        QCOMPARE(user.document().step().traits().segmentedBy, "Code");
    }

    void aRareOptionIsFoldedAwayUnlessItIsInUse() {
        WindowDriver user;
        QVERIFY(open(user, Link(), {vendors, vendors}, "Code"));
        QVERIFY(user.shown<QWidget>("linkKind") && !user.shown<QWidget>("matchBlankKeys"));
        QVERIFY(user.click("More options") && user.click("matchBlankKeys") && user.click("Fewer options"));
        QVERIFY(user.shown<QWidget>("matchBlankKeys") && !user.shown<QWidget>("duplicates"));
        QVERIFY(user.choose("undo"));
        QTRY_VERIFY(!user.shown<QWidget>("matchBlankKeys"));
    }

    void everySampleRunsAtOneClickAsForecast() {
        for (const AnyOperation& operation : std::vector<AnyOperation>{Merge(), Update(), Join(), Link()}) {
            WindowDriver user;
            QVERIFY(user.choose(operation.name() + "Sample"));
            QTRY_VERIFY(user.resultRows() > 1);
            QCOMPARE(user.document().step().operation.name(), operation.name());
            QCOMPARE(user.textOf("runVerdict").contains("the control totals tie."), !operation.as<Join>());
            QTRY_COMPARE(user.textOf("outlook"), QString("%1 rows expected").arg(user.resultRows()));
        }
    }

    void aResultInAnotherFormatIsExportedAsCsv() {
        WindowDriver user;
        QVERIFY(open(user, Link(), {"Id\na\n", "Id,V\na,\"1,5\"\n"}, "Id") && user.click("run"));
        auto* dialog = user.fileDialog();
        QCOMPARE(dialog->selectedFiles(), QStringList(folder_->path("p-looked-up.csv")));
        QTest::keyClick(dialog->findChild<QComboBox*>("fileTypeCombo"), Qt::Key_Down);
        QCOMPARE(dialog->selectedFiles(), QStringList(folder_->path("p-looked-up.tsv")));
        QVERIFY(user.nameFile(folder_->path("out")));
        QTRY_COMPARE(folder_->read("out.tsv"), "Id\tV\na\t1,5\n");
        QVERIFY(user.click("exportCopy") && user.nameFile(folder_->path("copy")));
        QTRY_COMPARE(folder_->read("copy.csv"), "Id,V\na,\"1,5\"\n");
    }

    void aControllerFindsPaymentsToUnknownStaff() {
        WindowDriver user;
        QVERIFY(user.choose("payrollSample") && user.click("0 of 25 primary rows match"));
        QTRY_COMPARE(user.textOf("matchVerdict"), "Matched: 0 of 25 primary rows");
        QVERIFY2(user.textOf("bestHint").endsWith("matches 22 more rows."), qPrintable(user.textOf("bestHint")));
        QVERIFY(user.click("applyHint"));
        QTRY_COMPARE(user.textOf("matchVerdict"), "Matched: 22 of 25 primary rows");

        const QByteArray unknown = "Employee,Payee,Paid on,Net pay\n00001219,HARTLEY J,2025-04-25,3480.00\n"
                                   "00001219,HARTLEY J,2025-05-23,3480.00\n00001999,TEMP ACCOUNT,2025-05-23,4950.00\n";
        auto* plot = user.shown<MatchChart>()->findChild<QWidget*>();
        finishLayout();
        QTest::mouseClick(plot, Qt::LeftButton, {}, {plot->width() / 2, plot->height() / 8});
        QVERIFY(user.click("exportRows") && user.nameFile(folder_->path("unknown")));
        QTRY_COMPARE(folder_->read("unknown.csv"), unknown);

        choose(user.shown<QComboBox>("linkKind"), "Only rows without a match");
        QVERIFY(run(user));
        QTRY_COMPARE(user.resultRows(), 3);
        QCOMPARE(folder_->read("out.csv"), unknown);
        QVERIFY(accountOf(user, "result").contains("Rows written|3|11,910.00"));
    }

    void anIndexIsWrittenBesideItsTable() {
        WindowDriver user;
        QVERIFY(open(user, Link(), {invoices, payments}, "Invoice"));
        const qsizetype files = folder_->entries().size();
        QVERIFY(user.choose("index") && user.click("start"));
        QTRY_VERIFY(!user.shown<QPushButton>("start"));
        QCOMPARE(folder_->entries().size(), files + 1);
        QVERIFY(user.textOf("indexStatus").contains("4 rows"));
        QCOMPARE(folder_->read("s.csv"), payments);
    }

    void aLookUpReadsOnlyTheSegmentsThatItNeeds() {
        WindowDriver user;
        QVERIFY(open(user, Link(), {"Code\n012\n", vendors}, "Code") && user.choose("keysPage"));
        auto* details = user.shown<QTabWidget>("keyDetails");
        const int segmentsTab = details->count() - 1;
        QVERIFY(!details->isTabVisible(segmentsTab));
        QVERIFY(user.choose("segment"));
        user.shown<QSpinBox>("rows")->setValue(1);
        QVERIFY(user.click("start") && user.click("useFolder") && user.waitForSurveys() && user.choose("keysPage"));
        QCOMPARE(user.document().step().tables.secondary.path, folder_->path("s-segments"));

        QVERIFY(details->isTabVisible(segmentsTab));
        details->setCurrentIndex(segmentsTab);
        QTRY_VERIFY(user.textOf("segmentVerdict").endsWith("1 of 3 segments are read, which saves reading 2 rows."));
        QVERIFY(run(user));
        QTRY_COMPARE(folder_->read("out.csv"), "Code,Name,City,Limit\n012,Lund,Oslo,20.00\n");
    }
};

QTEST_MAIN(OperationsTest)
#include "operations_test.moc"
