// Drives the tabs of a result, their exports, and the workpaper.

#include "core/formats/open_table.h"
#include "tests/support/watched_file_system.h"
#include "tests/ui/support/job_user.h"
#include "tests/ui/support/operations.h"
#include "ui/widgets/job/result_page.h"
#include "ui/widgets/table/table_view.h"

#include <QtWidgets>

using namespace interfile;
using namespace interfile::test;

namespace {

const PerSide<QByteArray> vendors{"Vendors in May\n\nId,Name,Credit\na,Alder,1.00\nb,Birch,2.00\nc,Cedar,3.00\n",
                                  "Id,Name,Credit\nb,Birch,2.50\nd,Dover,4.00\ne,Elm,5.00\n"};

QStringList tabsOf(const JobUser& user) {
    QStringList titles;
    const auto* bar = user.shown<QTabBar>("resultTabs");
    for (int tab = 0; bar != nullptr && tab < bar->count(); ++tab)
        titles << bar->tabText(tab);
    return titles;
}

void clickTab(const JobUser& user, int tab) {
    auto* bar = user.shown<QTabBar>("resultTabs");
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
}

QByteArray rowsOfSheet(const QString& path, const QString& sheet = {}) {
    const SharedTable table = openTable({path, {.sheet = sheet}}, Side::Primary, {});
    TableReader reader(*table, {Resources().batchBytes()});
    QByteArray rows;
    for (RowBatch batch; reader.read(batch);)
        rows += QByteArrayView(viewOf(batch.storage.text));
    return rows;
}

bool isSaved(JobUser& user, const QString& name) {
    return user.nameFile(user.path(name)) && waitUntil([&] { return user.status().endsWith(name); });
}

QByteArray tooLongTable() {
    return "Id\n" + QByteArray("x\n").repeated(sheetRows);
}

} // namespace

class ListsTest : public QObject {
    Q_OBJECT

private slots:
    void everyListIsATabAndIsWrittenOnlyOnRequest() {
        JobUser user;
        QVERIFY(user.open(Update(), vendors) && user.run());
        QCOMPARE(tabsOf(user), QStringList({"Result (5)", "Changed cells (1)", "Unmatched primary (2)",
                                            "Unmatched secondary (2)", "Set aside (1)", "Bad rows (0)"}));
        QCOMPARE(user.entries(), QStringList({"out.csv", "p.csv", "s.csv"}));
        clickTab(user, 1);
        QTRY_COMPARE(user.resultRows(), 1);
        QVERIFY(!user.shown<QWidget>("nextChange") && user.click("exportCopy") && user.fileDialog());
        QVERIFY(user.fileDialog()->selectedFiles().value(0).endsWith("out-changes.csv") && isSaved(user, "c.csv"));
        QCOMPARE(user.read("c.csv"), "Id,field,old,new\nb,Credit,2.00,2.50\n");
        clickTab(user, 3);
        QVERIFY(user.click("exportWorkbook") && user.fileDialog());
        QVERIFY(user.fileDialog()->selectedFiles().value(0).endsWith("out-unmatched-secondary.xlsx"));
        QVERIFY(isSaved(user, "u.xlsx"));
        QCOMPARE(rowsOfSheet(user.path("u.xlsx")), "d,Dover,4.00\ne,Elm,5.00\n");
        clickTab(user, 5);
        QVERIFY(user.click("exportCopy") && isSaved(user, "none.csv"));
        QCOMPARE(user.read("none.csv"), "table,line,reason,text\n");
    }

    void theKeyboardGoesRoundTheTabs() {
        JobUser user;
        QVERIFY(user.open(Link(), vendors) && user.run());
        user.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window()));
        const auto* bar = user.shown<QTabBar>("resultTabs");
        QTest::keyClick(&user.window(), Qt::Key_PageDown, Qt::ControlModifier);
        QCOMPARE(bar->tabText(bar->currentIndex()), "Unmatched primary (2)");
        QTRY_COMPARE(user.resultRows(), 2);
        QVERIFY(user.shown<ResultPage>()->view()->isAncestorOf(QApplication::focusWidget()));
        for (int press = 0; press < 2; ++press)
            QTest::keyClick(&user.window(), Qt::Key_PageUp, Qt::ControlModifier);
        QCOMPARE(bar->tabText(bar->currentIndex()), "Bad rows (0)");
        QTest::keyClick(&user.window(), Qt::Key_W, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(isSaved(user, "w.xlsx"));
    }

    void anEarlierStepHasItsLists() {
        JobUser user;
        QVERIFY(user.open(Link(), vendors) && user.choose("addStep") && user.choose("earlierStep"));
        QVERIFY(user.choose("resultPage"));
        QTRY_VERIFY(tabsOf(user).contains("Unmatched primary (2)"));
        clickTab(user, 1);
        QVERIFY(user.click("exportCopy") && isSaved(user, "alone.csv"));
        QCOMPARE(user.read("alone.csv"), "Id,Name,Credit\na,Alder,1.00\nc,Cedar,3.00\n");
    }

    void aWorkbookIsOneCommandAway() {
        JobUser user;
        QVERIFY(user.open(Update(), vendors) && user.choose("runToWorkbook") && user.fileDialog());
        QVERIFY(user.fileDialog()->selectedFiles().value(0).endsWith(".xlsx") && user.nameFile(user.path("out")));
        QTRY_COMPARE(user.resultRows(), 5);
        QVERIFY(user.click("exportWorkbook") && isSaved(user, "copy.xlsx"));
        QCOMPARE(user.read("copy.xlsx"), user.read("out.xlsx"));
    }

    void theWorkpaperIsThatOfTheRunThatIsShown() {
        JobUser user;
        QVERIFY(user.open(Update(), vendors) && user.run());
        user.write("s.csv", "Id,Name,Credit\nz,Zeder,9.00\n");
        QVERIFY(user.click("saveWorkpaper") && user.fileDialog());
        QVERIFY(user.fileDialog()->selectedFiles().value(0).endsWith("out-workpaper.xlsx") && isSaved(user, "w.xlsx"));
        QCOMPARE("Id,Name,Credit\n" + rowsOfSheet(user.path("w.xlsx"), "Result"), user.read("out.csv"));
        QCOMPARE(rowsOfSheet(user.path("w.xlsx"), "Changed cells"), "b,Credit,2.00,2.50\n");

        user.write("out.csv", user.read("out.csv").replace("2.50", "9.50"));
        QVERIFY(user.choose("saveWorkpaper") && user.nameFile(user.path("later.xlsx")));
        QTRY_VERIFY(user.textOf("runFailure").contains("out.csv is no longer the result"));
        QVERIFY(user.read("later.xlsx").isNull());
    }

    void savingAWorkpaperCanBeCancelled() {
        std::atomic<bool> isHeld = false;
        WatchedFileSystem files([&](WatchedFileSystem::Access access, int /*earlier*/) {
            if (access == WatchedFileSystem::Access::CreateOutput)
                isHeld.wait(true);
        });
        JobUser user(files);
        QVERIFY(user.open(Update(), vendors) && user.run());
        isHeld = true;
        const bool isCancelled =
            user.click("saveWorkpaper") && user.nameFile(user.path("w.xlsx")) && user.click("cancelRun");
        isHeld = false;
        isHeld.notify_all();
        QVERIFY(isCancelled);
        QTRY_COMPARE(user.status(), "Cancelled. No file was written or changed.");
        QVERIFY(user.read("w.xlsx").isNull());
    }

    void aListThatIsTooLongGoesBesideTheWorkpaper() {
        JobUser user;
        QVERIFY(user.open(Link(), {"Id\na\n", tooLongTable()}) && user.run() && user.click("saveWorkpaper"));
        QVERIFY(user.click("Save with CSV…") && isSaved(user, "w.xlsx"));
        QCOMPARE(user.read("w-unmatched-secondary.csv").count('\n'), sheetRows + 1);
        QCOMPARE(rowsOfSheet(user.path("w.xlsx"), "Result"), "a\n");
    }

    void aResultThatIsTooLongIsOfferedAsCsv() {
        JobUser user;
        QVERIFY(user.open(Link(), {tooLongTable(), "Id\na\n"}) && user.run() && user.click("saveWorkpaper"));
        QVERIFY(user.click("Export CSV…"));
        QVERIFY(isSaved(user, "copy.csv") && user.read("copy.csv") == user.read("out.csv"));
    }

    void aJobKeepsTheFilesThatItNames() {
        JobUser user;
        QVERIFY(user.open(Update(), vendors) && user.click("Output and control totals"));
        QVERIFY(user.click("workpaper") && !user.shown<QCheckBox>("changes"));
        user.change([](Step& step) { step.changesPath = "changes.csv"; });
        QVERIFY(user.shown<QCheckBox>("changes")->isChecked());
        QVERIFY(user.copiedCommand().contains("-workpaper.xlsx") && user.run());
        QCOMPARE(user.entries(), QStringList({"out-changes.csv", "out-workpaper.xlsx", "out.csv", "p.csv", "s.csv"}));
        QVERIFY(user.click("changes") && user.step().changesPath.isEmpty());
    }
};

QTEST_MAIN(ListsTest)
#include "lists_test.moc"
