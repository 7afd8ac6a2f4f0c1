// What a grid's view and its menu do to the job, in the real window.

#include "core/operations/operations.h"
#include "tests/support/jobs.h"
#include "tests/ui/support/grid_user.h"
#include "tests/ui/support/job_user.h"
#include "ui/widgets/expression/expression_edit.h"
#include "ui/widgets/job/table_pane.h"
#include "ui/window/workspace.h"

#include <QtWidgets>

using namespace interfile;
using namespace interfile::test;

namespace {

enum Column { Id, Vendor, Amount };

constexpr auto ledger = "Id,Vendor,Amount\nA,v2,10.00\nB,v1,-5.50\nC,v2,9.25\n";
constexpr auto cities = "Id,City\nA,Bonn\nB,Lyon\nC,Bonn\n";

class ViewingUser : public JobUser {
public:
    [[nodiscard]] bool openAlone() {
        drop({write("p.csv", ledger)});
        return waitUntil([&] { return shown<TableView>() && inView().column(Id) == "A B C"; });
    }

    [[nodiscard]] bool lookUp(const QString& result = "out.csv") {
        return open(operationNamed("link"), {ledger, cities}) && run(result) &&
               waitUntil([&] { return inView().column(Id) == "A B C"; });
    }

    GridUser inView() const { return GridUser(shown<Workspace>()->activeRows()); }

    [[nodiscard]] static bool filter(const GridUser& grid, int column, const QString& box, const QString& text) {
        if (!grid.choose(column, "filter"))
            return false;
        auto* edit = grid.dialog()->findChild<QLineEdit*>(box);
        QTest::keyClicks(edit, text);
        QTest::keyClick(edit, Qt::Key_Return);
        return true;
    }
};

} // namespace

class KeepingWindowTest : public QObject {
    Q_OBJECT

private slots:
    void oneTableIsSortedFilteredShapedAndExported() {
        ViewingUser user;
        QVERIFY(user.openAlone());
        const Job before = user.job();
        const GridUser grid = user.inView();
        grid.clickHeader(Amount);
        QVERIFY(user.filter(grid, Amount, "least", "0") && grid.choose(Vendor, "hideField"));
        QTRY_COMPARE(grid.column(Id), "C A");
        QCOMPARE(user.step().scope, before.steps.front().scope);

        QTest::keyClick(user.shown<QPushButton>("keepView"), Qt::Key_Space);
        QVERIFY(!user.shown<QPushButton>("keepView")->isEnabled());
        QVERIFY_CONTAINS(user.copiedCommand(), "sort ");
        QVERIFY(user.run());
        QCOMPARE(user.read("out.csv"), "Id,Amount\nC,9.25\nA,10.00\n");
    }

    void undoTakesAKeptViewBack() {
        ViewingUser user;
        QVERIFY(user.openAlone() && user.inView().choose(Amount, "sortDown") && user.click("keepView"));
        QCOMPARE(user.step().operation.name(), "sort");
        QVERIFY(user.choose("undo"));
        QVERIFY(user.step().key.empty() && user.shown<QPushButton>("keepView")->isEnabled());
    }

    void aSecondViewNamesWhatTheFirstHasLeftInTheJob() {
        ViewingUser user;
        QVERIFY(user.openAlone());
        const GridUser grid = user.inView();
        QVERIFY(!user.window().isWindowModified());
        QVERIFY(grid.choose(Vendor, "hideField") && user.click("keepView"));
        QVERIFY(user.window().isWindowModified());
        QVERIFY(grid.choose(Amount, "sortDown") && user.click("keepView") && user.click("clearView"));
        QVERIFY(user.filter(grid, Amount, "least", "0") && user.click("keepView"));
        QVERIFY_CONTAINS(user.textOf("notice"), "The job still sorts by \"Amount\". The earlier choice under Fields");
    }

    void aMarkAmongSortedAmountsIsMadeBlankAtAClick() {
        ViewingUser user;
        user.drop({user.write("p.csv", "Id;Vendor;Amount\nA;v;1.000,50\nB;v;N/A\nC;v;2,00\n")});
        QTRY_VERIFY(user.shown<TableView>() && user.inView().column(Id) == "A B C");
        QVERIFY(user.inView().choose(Amount, "sortUp") && user.click("keepView"));
        QVERIFY(user.click("Make \"N/A\" blank") && user.run());
        QCOMPARE(user.read("out.csv"), "Id,Vendor,Amount\nB,v,\nC,v,\"2,00\"\nA,v,\"1.000,50\"\n");
    }

    void eachLetterOfAGridsMenuHasOneCommand() {
        ViewingUser user;
        QVERIFY(user.openAlone());
        const GridUser grid = user.inView();
        QVERIFY(grid.choose(Id, "sortDown") && grid.choose(Id, "hideField"));
        QVERIFY(user.filter(grid, Amount, "least", "0"));
        QTRY_COMPARE(grid.column(Amount), "9.25 10.00");
        for (const int column : {Vendor, Amount}) {
            grid.clickCell(0, column);
            emit grid.grid()->customContextMenuRequested({});
            QTest::keyClick(grid.grid(), Qt::Key_Down, Qt::AltModifier);
            for (const char* firstEntry : {"Sort", "&Copy"}) {
                auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
                QVERIFY(menu && menu->actions().front()->text().startsWith(firstEntry));
                QCOMPARE(entriesWithATakenLetter(*menu), QStringList());
                menu->close();
            }
        }
    }

    void theStatusBarSumsTheSelection() {
        ViewingUser user;
        QVERIFY(user.openAlone());
        user.window().activateWindow();
        QVERIFY(user.inView().chooseByKeys(Amount, "selectField"));
        user.window().activateWindow();
        QTRY_VERIFY(user.textOf("selectionLine").contains("Sum 13.75"));
    }

    void aViewOfTheResultBecomesAStep() {
        ViewingUser user;
        QVERIFY(user.lookUp());
        const GridUser grid = user.inView();
        QVERIFY(user.filter(grid, 3, "part", "bonn") && grid.choose(Amount, "sortUp") && user.click("keepView"));
        QCOMPARE(user.job().steps.size(), 2);
        QVERIFY(user.run("kept.csv"));
        QCOMPARE(user.read("kept.csv"), "Id,Vendor,Amount,City\nC,v2,9.25,Bonn\nA,v2,10.00,Bonn\n");
    }

    void aViewOfTheSecondaryBecomesAStepBefore() {
        ViewingUser user;
        QVERIFY(user.open(operationNamed("link"), {ledger, cities}));
        const GridUser grid(user.shown<Workspace>()->pane(Side::Secondary)->view());
        QVERIFY(user.filter(grid, 1, "part", "lyon") && user.click("keepView"));
        QCOMPARE(user.document().currentStep(), 1);
        QVERIFY(user.run());
        QCOMPARE(user.read("out.csv"), "Id,Vendor,Amount,City\nA,v2,10.00,\nB,v1,-5.50,Lyon\nC,v2,9.25,\n");
    }

    void aWorkbooksSpellingIsNotKept() {
        ViewingUser user;
        QVERIFY(user.lookUp("out.xlsx"));
        const Job before = user.job();
        QVERIFY(user.filter(user.inView(), Amount, "part", "5") && user.click("keepView"));
        QVERIFY(user.job() == before && user.shown<QPushButton>("keepView")->isEnabled());
    }

    void aHeadersMenuSummarizes() {
        ViewingUser user;
        QVERIFY(user.openAlone() && user.inView().chooseByKeys(Vendor, "summarizeBy"));
        QTRY_COMPARE(user.textOf("groupsTitle"), "3 rows in 2 groups");
        const GridUser groups(user.shown<TableView>("groups"));
        QVERIFY(groups.choose(2, "sortDown") && user.click("keepView") && user.run());
        QCOMPARE(user.read("out.csv"), "Vendor,rows,Amount\nv2,2,19.25\nv1,1,-5.50\n");
    }

    void aSummaryCoversTheRowsInView() {
        ViewingUser user;
        QVERIFY(user.lookUp() && user.filter(user.inView(), Amount, "least", "0"));
        QTRY_COMPARE(user.inView().column(Id), "A C");
        QVERIFY(user.inView().choose(3, "summarizeBy") && user.run("summary.csv"));
        QCOMPARE(user.read("summary.csv"), "City,rows,Amount\nBonn,2,19.25\n");
    }

    void anExportHoldsWhatIsInView() {
        ViewingUser user;
        QVERIFY(user.lookUp());
        const GridUser grid = user.inView();
        grid.clickHeader(Amount);
        QVERIFY(user.filter(grid, Amount, "least", "0") && grid.choose(Vendor, "hideField"));
        QTRY_COMPARE(grid.column(Id), "C A");
        QVERIFY(user.exportTo("view.csv"));
        QTRY_COMPARE(user.read("view.csv"), "Id,Amount,City\nC,9.25,Bonn\nA,10.00,Bonn\n");
    }

    void aResultIsSummarizedInANewStep() {
        ViewingUser user;
        QVERIFY(user.lookUp() && user.inView().choose(3, "summarizeBy"));
        QTRY_COMPARE(user.textOf("groupsTitle"), "3 rows in 2 groups");
        QVERIFY(user.run("summary.csv"));
        QCOMPARE(user.read("summary.csv"), "City,rows,Amount\nBonn,2,19.25\nLyon,1,-5.50\n");
    }

    void aResultGetsAFieldInANewStep() {
        ViewingUser user;
        QVERIFY(user.lookUp() && user.inView().choose(Id, "addField"));
        QCOMPARE(user.job().steps.size(), 2);
        user.shown<QDialog>()->reject();
        QCOMPARE(user.job().steps.size(), 1);

        QVERIFY(user.choose("resultPage") && user.inView().chooseByKeys(Id, "addField"));
        auto* dialog = user.shown<QDialog>();
        dialog->findChild<QLineEdit*>("newName")->setText("Place");
        dialog->findChild<ExpressionEdit*>()->setPlainText("Id & LEFT(City, 1)");
        QVERIFY(user.click("ok") && user.run("more.csv"));
        QVERIFY(user.read("more.csv").startsWith("Id,Vendor,Amount,City,Place\nA,v2,10.00,Bonn,AB\n"));
    }
};

QTEST_MAIN(KeepingWindowTest)
#include "keeping_window_test.moc"
