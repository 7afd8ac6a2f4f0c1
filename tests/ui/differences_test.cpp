// Drives the window through a comparison of two versions of a table.

#include "core/formats/open_table.h"
#include "core/operations/operations.h"
#include "tests/ui/support/grid_user.h"
#include "tests/ui/support/job_user.h"
#include "ui/widgets/job/result_page.h"
#include "ui/widgets/keys/group_chart.h"

#include <QtWidgets>

using namespace interfile;
using namespace interfile::test;

namespace {

const PerSide<QByteArray> versions{
    "Id,Name,IBAN,Limit\na,Alder,DE01,10.00\nb,Birch,DE02,20.00\nc,Cedar,DE03,30.00\nd,Dover,DE04,40.00\n",
    "Id,Name,IBAN,Limit\ne,Elm,DE05,5.00\nd,Dover,DE44,40.00\nc,Cedar,DE33,30.01\nb,Beech,DE02,20.00\n"};

class ComparingUser : public JobUser {
public:
    [[nodiscard]] bool compare() {
        return open(operationNamed("diff"), versions) && waitUntil([&] {
                   return page() && page()->view()->rowCount() == 3 && shown<GroupChart>("changesByField");
               });
    }
    ResultPage* page() const { return shown<ResultPage>(); }
    GridUser rows() const { return GridUser(page()->view()); }
    QString counts() const { return shown<QPushButton>("matches") ? shown<QPushButton>("matches")->text() : QString(); }
};

} // namespace

class DifferencesTest : public QObject {
    Q_OBJECT

private slots:
    /// Drop, Differences, the key, Save workpaper, Save.
    void twoFilesBecomeAWorkpaperInFiveActions() {
        ComparingUser user;
        user.drop({user.write("p.csv", versions.primary), user.write("s.csv", versions.secondary)});
        QVERIFY(user.click("diffOperation") && user.click("acceptKey"));
        QTRY_COMPARE(user.counts(), "3 changed, 1 added, 1 removed");
        QVERIFY(user.click("earlyWorkpaper") && user.nameFile(user.path("w.xlsx")));
        QTRY_VERIFY(!user.read("w.xlsx").isNull());
        QCOMPARE(user.read("p-differences.csv"),
                 "change,Id,Name,IBAN,Limit\nremoved,a,Alder,DE01,10.00\nchanged,b,Beech,DE02,20.00\n"
                 "changed,c,Cedar,DE33,30.01\nchanged,d,Dover,DE44,40.00\nadded,e,Elm,DE05,5.00\n");
        QCOMPARE(openTable({user.path("w.xlsx")}, Side::Primary, {})->info.sheets,
                 QStringList({"Summary", "Result", "Changed", "Added", "Removed", "Changed cells"}));
        QVERIFY2(user.textOf("statement")
                     .simplified()
                     .endsWith("Old table 4 100.00 Less removed -1 -10.00 Plus added 1 5.00 Plus changes 0 0.01 New "
                               "table 4 95.01"),
                 qPrintable(user.textOf("statement")));
    }

    void oldAndNewStandSideBySideAndAreSteppedThrough() {
        ComparingUser user;
        QVERIFY(user.compare());
        QCOMPARE(user.rows().headers(),
                 "changed Id Name (old) Name (new) IBAN (old) IBAN (new) Limit (old) Limit (new)");
        QTRY_COMPARE(user.rows().column(0), "[Name] [IBAN] [Limit] [IBAN]");
        for (const char* change :
             {"b, Name (new): Was \"Birch\"", "c, IBAN (new): Was \"DE03\"", "c, Limit (new): Was \"30.00\""}) {
            QVERIFY(user.click("nextChange"));
            QTRY_COMPARE(user.textOf("changeLegend"), change);
        }
    }

    void aBarShowsTheRowsInWhichItsFieldChanged() {
        ComparingUser user;
        QVERIFY(user.compare());
        auto* chart = user.shown<GroupChart>("changesByField");
        QTest::keyClick(chart, Qt::Key_Down);
        QCOMPARE(chart->accessibleDescription(), "IBAN: 2");
        QTest::keyClick(chart, Qt::Key_Return);
        QTRY_COMPARE(user.rows().column(1), "c d");
        QTest::keyClick(chart, Qt::Key_Down);
        QTest::keyClick(chart, Qt::Key_Return);
        QTRY_COMPARE(user.rows().column(1), "b");
    }

    void aFieldWithoutChangesStandsOnce() {
        ComparingUser user;
        QVERIFY(user.open(operationNamed("diff"), {"Id,Name,IBAN\na,Alder,DE01\n", "Id,Name,IBAN\na,Alder,DE02\n"}));
        QTRY_VERIFY(user.page() && user.page()->view()->rowCount() == 1);
        QCOMPARE(user.rows().headers(), "changed Id Name (new) IBAN (old) IBAN (new)");
    }

    void anAmountThatOneTableLacksIsNoControlTotal() {
        ComparingUser user;
        QVERIFY(user.open(operationNamed("diff"), {"Id,Amount,Tax\na,1.00,0.20\n", "Id,Amount\na,2.00\n"}));
        QTRY_COMPARE(user.counts(), "1 changed, 0 added, 0 removed");
        QCOMPARE(user.step().totals, QStringList("Amount"));
    }

    void spacesAroundATextAreRemovedAtAClick() {
        ComparingUser user;
        QVERIFY(user.open(operationNamed("diff"), {"Id,Name\na,Alder \nb,Birch\n", "Id,Name\na,Alder\nb,Beech\n"}));
        QTRY_COMPARE(user.counts(), "2 changed, 0 added, 0 removed");
        QVERIFY(user.click("Trim Name"));
        QTRY_COMPARE(user.counts(), "1 changed, 0 added, 0 removed");
    }

    void fieldsAreIgnoredAndGivenTolerances() {
        ComparingUser user;
        QVERIFY(user.compare());
        user.shown<QPushButton>("fieldsToIgnore")
            ->menu()
            ->findChild<QListWidget*>()
            ->item(1)
            ->setCheckState(Qt::Checked);
        QTRY_COMPARE(user.counts(), "2 changed, 1 added, 1 removed");
        QVERIFY(user.click("tolerances"));
        auto* dialog = user.shown<QDialog>("toleranceDialog");
        QLineEdit* box = dialog->findChildren<QLineEdit*>().back();
        box->setText("a cent");
        dialog->accept();
        QVERIFY(dialog->isVisible());
        box->setText("0,01");
        dialog->accept();
        QTRY_COMPARE(user.counts(), "1 changed, 1 added, 1 removed");
        QVERIFY(user.copiedCommand().contains("--ignore IBAN --tolerance Limit=0.01"));
    }

    void aTablesNameTakesThePlaceOfItsRole() {
        ComparingUser user;
        QVERIFY(user.open(operationNamed("link"), versions) && user.choose("nameTables"));
        QTest::keyClicks(user.shown<QLineEdit>("primaryName"), "March");
        QTest::keyClick(user.shown<QLineEdit>("primaryName"), Qt::Key_Return);
        QTRY_COMPARE(user.counts(), "3 of 4 March rows match");
        QVERIFY(user.run());
        QTRY_VERIFY(user.textOf("primaryAccount").startsWith("March"));
        QVERIFY(user.textOf("resultAccount").contains("Only in March"));
        QCOMPARE(user.shown<QTabBar>("resultTabs")->tabText(1), "Unmatched in March (1)");
        user.document().swapSides();
        QCOMPARE(user.step().names.secondary, "March");
    }

    void theSampleRuns() {
        ComparingUser user;
        QVERIFY(user.click("diffSampleButton"));

        QTRY_VERIFY(user.textOf("runVerdict").contains("10 rows changed, 3 added and 2 removed"));
    }
};

QTEST_MAIN(DifferencesTest)
#include "differences_test.moc"
