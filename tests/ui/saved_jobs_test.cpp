#include "tests/support/command_line.h"
#include "tests/ui/support/open_document.h"
#include "tests/ui/support/window_driver.h"
#include "ui/widgets/expression/expression_edit.h"
#include "ui/widgets/job/table_pane.h"
#include "ui/widgets/start/start_page.h"
#include "ui/window/workspace.h"

#include <QMenuBar>
#include <QTest>
#include <QtWidgets>

using namespace interfile;
using namespace interfile::test;

namespace {

constexpr auto master = "Code,Name,City,Limit\n007,Ito,Nara,10.00\n012,\"Lund, Berg\",Oslo,20.00\n031,Oda,Kobe,30.00\n";
constexpr auto april = "Code;Name;City;Limit\r\n044;Müller;Graz;40.00\r\n012;Lund;Bergen;25.00\r\n";

} // namespace

class SavedJobsTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> folder_;

    QString jobPath() const { return folder_->path("monthly.interfile"); }

    bool setUp(WindowDriver& user, const QString& operation) {
        user.drop({folder_->write("master.csv", master), folder_->write("april.csv", april)});
        user.document().edit("Key", [](Step& step) { step.key = {parseKeyPart("Code")}; });
        return user.click(operation + "Operation") && user.waitForSurveys();
    }

    bool save(WindowDriver& user) {
        return user.choose("saveJob") && user.nameFile(jobPath()) &&
               waitUntil([&] { return user.window().windowTitle().startsWith("monthly"); });
    }

    bool saveAnUpdate() {
        WindowDriver user;
        return setUp(user, "update") && save(user);
    }

    bool run(WindowDriver& user) { return user.click("run") && user.nameFile(folder_->path("out.csv")); }

private slots:
    void init() { folder_.emplace(); }

    void theCommandLineGivesTheSameBytes_data() {
        QTest::addColumn<QString>("operation");
        QTest::addColumn<int>("rows");
        QTest::newRow("merge") << "merge" << 5;
        QTest::newRow("update") << "update" << 4;
        QTest::newRow("join") << "join" << 1;
        QTest::newRow("link") << "link" << 3;
    }

    void theCommandLineGivesTheSameBytes() {
        QFETCH(const QString, operation);
        QFETCH(const int, rows);
        WindowDriver user;
        QVERIFY(setUp(user, operation) && user.click("outputToggle"));
        choose(user.shown<QComboBox>("dialect"), "CSV for Excel");
        QVERIFY(save(user));
        const QString copied = user.copiedCommand();
        const QStringList earlier = folder_->entries();
        QCOMPARE(runPasted(*folder_, copied).exit, 0);
        QStringList written = folder_->entries();
        written.removeIf([&](const QString& name) { return earlier.contains(name); });

        QVERIFY(run(user));
        QTRY_COMPARE(user.resultRows(), rows);
        QCOMPARE(folder_->read(written.value(0)), folder_->read("out.csv"));
        QCOMPARE(runCommand(*folder_, "run monthly.interfile").out, folder_->read("out.csv"));
    }

    void aJobIsSavedOnClosingAndOpensWhenDropped() {
        {
            WindowDriver user;
            QVERIFY(setUp(user, "update"));
            QVERIFY(user.window().isWindowModified());
            QVERIFY(!user.window().close());
            QVERIFY(user.answer(QMessageBox::Save) && user.nameFile(jobPath()));
            QTRY_VERIFY(!user.window().isVisible());
            QCOMPARE(Preferences::load(user.settings()).recentJobs, QStringList(jobPath()));
        }
        WindowDriver user;
        user.drop({jobPath()});
        QTRY_COMPARE(user.textOf("outlook"), "4 rows expected");
        QVERIFY(user.window().windowTitle().startsWith("monthly"));
        QVERIFY(!user.window().isWindowModified());

        QVERIFY(run(user) && user.click("saveReport"));
        auto* dialog = user.fileDialog();
        QTest::keyClick(dialog->findChild<QComboBox*>("fileTypeCombo"), Qt::Key_Down);
        QCOMPARE(dialog->selectedFiles(), QStringList(folder_->path("out-report.html")));
        QVERIFY(user.nameFile(folder_->path("report")));
        const QByteArray hash = QCryptographicHash::hash(folder_->read("out.csv"), QCryptographicHash::Sha256).toHex();
        QTRY_VERIFY(folder_->read("report.html").contains(hash));
        QVERIFY(user.click("saveReport") && user.nameFile(folder_->path("report")));
        QTRY_VERIFY(folder_->read("report.pdf").startsWith("%PDF"));
    }

    void anEditMarksTheJobAndItsResultUntilItIsUndone() {
        WindowDriver user;
        QVERIFY(setUp(user, "update") && run(user));
        QTRY_COMPARE(user.resultRows(), 4);
        QVERIFY(save(user));
        QVERIFY(!user.window().isWindowModified() && !user.shown<QWidget>("outdated"));
        QVERIFY(user.click("moreOptions") && user.click("matchBlankKeys"));
        QVERIFY(user.window().isWindowModified() && user.shown<QWidget>("outdated"));
        QVERIFY(user.choose("newJob") && user.answer(QMessageBox::Cancel));
        QVERIFY(user.document().step().matchesBlankKeys);
        QVERIFY(user.choose("undo"));
        QVERIFY(!user.window().isWindowModified() && !user.shown<QWidget>("outdated"));
    }

    void shortcutsTakeTheTextThatIsBeingTyped() {
        WindowDriver user;
        QVERIFY(setUp(user, "merge") && user.click("outputToggle") && save(user));
        user.window().activateWindow();
        auto* editor = user.shown<QLineEdit>("sourceField");
        editor->setFocus();
        QTRY_VERIFY(editor->hasFocus());
        QTest::keyClicks(editor, "Origin");
        QTest::keyClick(editor, Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(QString::fromUtf8(folder_->read("monthly.interfile")).contains("Origin"));
        QTRY_VERIFY(!user.window().isWindowModified());
        QTest::keyClicks(editor, "File");
        QTest::keyClick(editor, Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(QApplication::clipboard()->text().contains("OriginFile"));
    }

    void aMenuTakesTheConditionThatIsBeingTyped() {
        WindowDriver user;
        QVERIFY(setUp(user, "merge") && user.click("scopeToggle"));
        user.window().activateWindow();
        auto* editor = user.shown<ExpressionEdit>();
        editor->setFocus();
        QTRY_VERIFY(editor->hasFocus());
        QTest::keyClicks(editor, "1 = 2");
        user.window().menuBar()->actions().front()->menu()->popup({});
        QCOMPARE(user.document().step().scope.ifTest, "1 = 2");
    }

    void aRecentJobOpensAtAClickWithoutTheLastResult() {
        WindowDriver user;
        QVERIFY(setUp(user, "update") && run(user));
        QTRY_COMPARE(user.resultRows(), 4);
        QVERIFY(save(user));
        const Job saved = user.document().job();
        QVERIFY(user.choose("newJob"));
        QVERIFY(user.shown<StartPage>() && user.click("monthly"));
        QTRY_COMPARE(user.document().job(), saved);
        QVERIFY(!user.window().findChild<QAction*>("resultPage")->isEnabled());
        QVERIFY(!user.window().findChild<QAction*>("saveReport")->isEnabled());
    }

    void aTableThatHasMovedIsAskedFor() {
        QVERIFY(saveAnUpdate() && QFile::rename(folder_->path("april.csv"), folder_->path("moved.csv")));
        WindowDriver user;
        QVERIFY(user.choose("openJob") && user.nameFile(jobPath()));
        QVERIFY(user.answer(QMessageBox::Open) && user.nameFile(folder_->path("moved.csv")));
        QTRY_COMPARE(user.textOf("outlook"), "4 rows expected");
        QVERIFY(user.window().isWindowModified());
    }

    void aFileThatIsNoJobLeavesThePresentOne() {
        WindowDriver user;
        QVERIFY(setUp(user, "join") && save(user));
        const Job before = user.document().job();
        user.window().openFiles({folder_->write("notes.interfile", "Ask about April.")});
        QTRY_VERIFY(user.shown<QMessageBox>());
        QVERIFY(user.shown<QMessageBox>()->text().contains("notes.interfile"));
        QCOMPARE(user.document().job(), before);
    }

    void aSavedSeparatorGivesWayToTheFilesOwn() {
        WindowDriver user;
        QVERIFY(setUp(user, "update"));
        user.document().edit("Separator", [](Step& step) { step.tables.secondary.options.delimiter = ';'; });
        QVERIFY(save(user) && user.choose("openSecondary"));
        QVERIFY(user.nameFile(folder_->write("may.csv", "Limit,Code,Name,City\n11.00,007,Ito,Nara\n")));
        QTRY_COMPARE(user.textOf("outlook"), "3 rows expected");
    }

    void aStewardRunsLastMonthsJobOnANewWorkbook() {
        QVERIFY(saveAnUpdate());
        folder_->write("may.csv",
                       "Code,Name,Town,Limit\n031,Oda,Osaka,\n007,,Kyoto,11.00\n007,,Nara,12.00\n050,Sato,,5.00\n");
        QCOMPARE(runCommand(*folder_, "export may.csv -o may.xlsx").exit, 0);
        WindowDriver user;
        user.window().openFiles({jobPath()});
        QTRY_COMPARE(user.textOf("outlook"), "4 rows expected");
        user.drop({folder_->path("may.xlsx")}, user.shown<Workspace>()->pane(Side::Secondary));

        QTRY_VERIFY(user.textOf("structureProblems").contains("\"Town\" may have replaced it"));
        QVERIFY(!user.shown<QPushButton>("run")->isEnabled());
        QVERIFY(user.click("Use Town for City") && user.click("Use the last row of each key"));
        choose(user.shown<QComboBox>("setRule"), "Skip blank ones");
        QVERIFY(run(user));
        QTRY_COMPARE(user.resultRows(), 4);

        for (const QString change : {"007, Limit: Was \"10.00\"", "031, City: Was \"Kobe\"", "050: Added row"}) {
            QVERIFY(user.click("nextChange"));
            QTRY_COMPARE(user.textOf("changeLegend"), change);
        }
        QVERIFY(user.click("exportCopy") && user.nameFile(folder_->path("master-may.csv")));
        QTRY_COMPARE(folder_->read("master-may.csv"),
                     "Code,Name,City,Limit\n007,Ito,Nara,12.00\n012,\"Lund, Berg\",Oslo,20.00\n"
                     "031,Oda,Osaka,30.00\n050,Sato,,5.00\n");
    }

    void theSampleOfLastMonthsJobGoesAsItsAdviceSays() {
        WindowDriver user;
        QVERIFY(user.choose("monthlyUpdateSample"));
        QVERIFY(user.click("Use Payment terms for Terms") && user.click("Use the last row of each key"));
        choose(user.shown<QComboBox>("setRule"), "Skip blank ones");
        QVERIFY(run(user));
        QTRY_COMPARE(user.resultRows(), 17);
        QVERIFY(
            folder_->read("out.csv").contains("\n0000917,Granite Row Office Supply,Leeds,Net 30,10000.00,Active\n"));
    }
};

QTEST_MAIN(SavedJobsTest)
#include "saved_jobs_test.moc"
