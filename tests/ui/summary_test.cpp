// Drives the window with one table: its summary, the chart, and the choice of a result's fields.

#include "core/operations/operations.h"
#include "tests/ui/support/job_user.h"
#include "ui/widgets/job/table_pane.h"
#include "ui/widgets/keys/group_chart.h"
#include "ui/widgets/table/table_view.h"
#include "ui/window/workspace.h"

#include <QtWidgets>

using namespace interfile;
using namespace interfile::test;

namespace {

constexpr auto ledger = "Doc,Vendor,Sum\nA1,v2,10.00\nA2,V1,-1250.50\nA3,V2,0.25\nA4,,1.00\n";

class LoneUser : public JobUser {
public:
    [[nodiscard]] bool openAlone(const QByteArray& table = ledger) {
        drop({write("p.csv", table)});
        return waitUntil([&] { return textOf("outlook") == "Choose what to do with this table."; });
    }

    [[nodiscard]] bool summarize(const QByteArray& table, const QString& key) {
        if (!openAlone(table) || !click("summarizeOperation"))
            return false;
        change([&](Step& step) {
            step.key = {parseKeyPart(key)};
            step.totals = {"Sum"};
        });
        return waitUntil([&] { return chart() && !chart()->bars().empty(); });
    }

    /// With the arrow key, from no field to the first.
    [[nodiscard]] bool chooseFirstField() {
        if (!waitUntil([&] { return shown<QComboBox>("firstKeyField") && document().plan(); }))
            return false;
        QTest::keyClick(shown<QComboBox>("firstKeyField"), Qt::Key_Down);
        return !step().key.empty();
    }

    GroupChart* chart() const { return shown<GroupChart>(); }
    QTableView* grid(const QString& name) const { return shown<TableView>(name)->findChild<QTableView*>(); }
    QStringList bars() const {
        QStringList names;
        for (const Ranking::Group& group : chart()->bars())
            names << groupInWords(group.key);
        return names;
    }
};

} // namespace

class SummaryTest : public QObject {
    Q_OBJECT

private slots:
    void oneTableAsksForNoOther() {
        LoneUser user;
        QVERIFY(user.openAlone());
        const auto* workspace = user.shown<Workspace>();
        QVERIFY(!workspace->pane(Side::Secondary)->isVisible() && !user.shown<QWidget>("addKeyPart"));
        QVERIFY(user.click("mergeOperation"));
        QCOMPARE(user.textOf("outlook"), "Open a secondary table.");
        QVERIFY(workspace->pane(Side::Secondary)->isVisible());
        QVERIFY(user.click("exportOperation") && user.run());
        QCOMPARE(user.read("out.csv"), ledger);
    }

    void aSecondTableDroppedOnTheFirstMakesAMerge() {
        LoneUser user;
        QVERIFY(user.openAlone());
        user.drop({user.write("s.csv", "Doc,Vendor,Sum\nA0,V7,5.00\n")});
        QTRY_COMPARE(user.step().tables.secondary.path, user.path("s.csv"));
        QVERIFY(user.click("acceptKey") && user.run());
        QCOMPARE(user.resultRows(), 5);
    }

    void oneTableIsSorted() {
        LoneUser user;
        QVERIFY(user.openAlone("Doc,Memo\nB1,x\nA1,y\n") && user.click("sortOperation"));
        QVERIFY(user.chooseFirstField() && user.run());
        QCOMPARE(user.read("out.csv"), "Doc,Memo\nA1,y\nB1,x\n");
    }

    void aSummaryIsSeenBeforeAndAfterItIsSaved() {
        LoneUser user;
        QVERIFY(user.openAlone("Vendor,Sum\nB,1.50\nA,2.00\nB,3.00\n") && user.click("summarizeOperation"));
        QTRY_COMPARE(user.textOf("outlook"), "Choose a field to group by.");
        QVERIFY(user.chooseFirstField());
        QTRY_COMPARE(user.textOf("groupsTitle"), "3 rows in 2 groups");
        auto* sums = user.shown<QPushButton>("fieldsToSum")->menu()->findChild<QListWidget*>();
        sums->item(0)->setCheckState(Qt::Unchecked);
        QTRY_VERIFY(user.chart() && user.shown<QComboBox>("chartField")->currentText() == "rows");
        sums->setCurrentRow(0);
        QTest::keyClick(sums, Qt::Key_Space);
        QTRY_VERIFY(user.chart() && user.shown<QComboBox>("chartField")->currentText() == "Sum");
        QVERIFY(user.run());
        QCOMPARE(user.read("out.csv"), "Vendor,rows,Sum\nA,1,2.00\nB,2,4.50\n");
        QVERIFY(user.choose("keysPage"));
        QTRY_VERIFY(user.chart());
        QCOMPARE(user.bars(), QStringList({"A", "B"}));
    }

    void aBarShowsTheRowsOfItsGroup() {
        LoneUser user;
        QVERIFY(user.summarize(ledger, "Vendor:nocase"));
        QCOMPARE(user.bars(), QStringList({"(blank)", "V1", "v2"}));
        QTest::keyClick(user.chart(), Qt::Key_Down);
        QTest::keyClick(user.chart(), Qt::Key_Down);
        QCOMPARE(user.chart()->accessibleDescription(), "V1: -1,250.50");
        QTest::keyClick(user.chart(), Qt::Key_Down);
        QTest::keyClick(user.chart(), Qt::Key_Return);
        QTRY_COMPARE(user.textOf("groupRowsTitle"), "v2: 2 rows");
        QTRY_COMPARE(user.grid("groupRows")->model()->index(1, 0).data().toString(), "A3");
        QCOMPARE(user.shown<TableView>("groupRows")->rows().lineOf(1).value_or(0), 4);
        finishLayout();
        QTest::mouseClick(user.chart()->findChild<QWidget*>(), Qt::LeftButton, {}, {user.chart()->width() / 2, 12});
        QTRY_COMPARE(user.textOf("groupRowsTitle"), "(blank): 1 row");
        QTest::keyClick(user.shown<QComboBox>("chartField"), Qt::Key_Up);
        QVERIFY(user.chart()->bars().back().figure.units == 2);
    }

    void aRowOfTheGridShowsThoseOfItsGroup() {
        LoneUser user;
        QVERIFY(user.summarize(ledger, "Vendor:nocase"));
        QTableView* grid = user.grid("groups");
        QTRY_COMPARE(grid->model()->index(2, 0).data().toString(), "v2");
        finishLayout();
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->visualRect(grid->model()->index(1, 1)).center());
        QTRY_COMPARE(user.textOf("groupRowsTitle"), "V1: 1 row");
        QTest::keyClick(grid, Qt::Key_Down);
        QTest::keyClick(grid, Qt::Key_Return);
        QTRY_COMPARE(user.textOf("groupRowsTitle"), "v2: 2 rows");
    }

    void ofManyGroupsTheLargestAreCharted() {
        QByteArray table = "Vendor,Sum\n";
        for (int row = 1; row <= 200; ++row)
            table += 'V' + QByteArray::number(row) + (row == 199 ? ",-" : ",") + QByteArray::number(row) + ".50\n";
        LoneUser user;
        QVERIFY(user.summarize(table, "Vendor"));
        QTRY_COMPARE(user.bars().mid(0, 3), QStringList({"V200", "V199", "V198"}));
        QCOMPARE(user.textOf("chartCaption"), QString("The %1 largest of 200 groups").arg(user.bars().size()));
    }

    void aResultIsSummarizedInAStepOfItsOwn() {
        LoneUser user;
        QVERIFY(user.openAlone() && user.click("exportOperation"));
        std::size_t shown = 0;
        user.document().editJob("Summarize", [&](Job& job) {
            shown = summarizeBy(job, 0, {.name = "Vendor"}, SummarySource::Result, operationNamed("summarize"));
        });
        QCOMPARE(shown, std::size_t{1});
        user.document().showStep(shown);
        QTRY_COMPARE(user.textOf("groupsTitle"), "4 rows in 4 groups");
    }

    void fieldsAreDroppedMovedAndRenamed() {
        LoneUser user;
        QVERIFY(user.openAlone() && user.click("exportOperation") && user.click("fieldsToggle"));
        auto* list = user.shown<QListWidget>("resultFields");
        QTRY_COMPARE(list->count(), 3);
        list->setCurrentRow(1);
        QTest::keyClick(list, Qt::Key_Space);
        QCOMPARE(user.shown<QToolButton>("fieldsToggle")->text(), "Fields: all but Vendor");
        list->setCurrentRow(2);
        QVERIFY(user.click("renameField"));
        auto* editor = list->findChild<QLineEdit*>();
        QVERIFY(editor);
        QTest::keyClicks(editor, "Net");
        QTest::keyClick(editor, Qt::Key_Return);
        QTRY_COMPARE(user.shown<QToolButton>("fieldsToggle")->text(), "Fields: Doc, Sum as Net");
        list->setCurrentRow(1);
        QVERIFY(user.click("moveFieldUp") && user.run());
        QVERIFY(user.read("out.csv").startsWith("Net,Doc\n10.00,A1\n"));
        QVERIFY(user.copiedCommand().contains("--select Sum=Net --select Doc"));
        QVERIFY(user.click("keepAllFields"));
        QVERIFY(!user.step().choosesFields());
    }

    void theSampleRuns() {
        LoneUser user;
        QVERIFY(user.choose("summarizeSample"));
        QTRY_VERIFY(user.resultRows() > 1);
        QVERIFY(user.choose("keysPage"));
        QTRY_VERIFY(user.textOf("groupsTitle").startsWith("62 rows in"));
    }
};

QTEST_MAIN(SummaryTest)
#include "summary_test.moc"
