#include "tests/support/scratch_folder.h"
#include "tests/support/watched_file_system.h"
#include "tests/ui/support/window_driver.h"
#include "ui/widgets/job/result_page.h"
#include "ui/widgets/job/run_bar.h"
#include "ui/widgets/job/table_pane.h"
#include "ui/widgets/start/start_page.h"
#include "ui/window/workspace.h"

#include <QTest>
#include <QtWidgets>
#include <filesystem>

using namespace interfile;
using namespace interfile::test;

namespace {

constexpr auto north = "Invoice,Vendor,Amount\nA-001,007,10.50\nA-003,\"Lund, Berg\",1e5\nA-005,NA,3.00\n";
/// Out of order at line 3.
constexpr auto south = "Invoice;Vendor;Amount\r\nA-004;Müller;4.00\r\nA-002;Ito;2.00\r\n";
constexpr auto merged = "Invoice,Vendor,Amount\nA-001,007,10.50\nA-002,Ito,2.00\nA-003,\"Lund, Berg\",1e5\n"
                        "A-004,Müller,4.00\nA-005,NA,3.00\n";

/// A window whose runs stand still at their first write until the test lets them go.
struct HeldWindow {
    QSemaphore reached;
    QSemaphore gate;
    WatchedFileSystem files{[this](WatchedFileSystem::Access access, int earlier) {
        if (access == WatchedFileSystem::Access::Write && earlier == 0) {
            reached.release();
            gate.acquire();
        }
    }};
    WindowDriver user{files};
    QSemaphoreReleaser openAtTheEnd{gate};
};

/// Those that Tab reaches, and for which a screen reader would have no word.
QStringList controlsWithoutAName(const QWidget& window) {
    QStringList nameless;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy())
            continue;
        if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            nameless << widget->metaObject()->className() + (' ' + widget->objectName());
    }
    return nameless;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> folder_;

    bool openWithKey(WindowDriver& user, const QByteArray& secondary = south) {
        user.drop({folder_->write("north.csv", north), folder_->write("south.csv", secondary)});
        user.document().edit("Key", [](Step& step) { step.key = {parseKeyPart("Invoice")}; });
        return user.waitForSurveys();
    }

    bool run(WindowDriver& user, const QString& name = "out.csv") {
        return user.click("run") && user.nameFile(folder_->path(name));
    }

private slots:
    void init() { folder_.emplace(); }

    void twoFilesReachAnExportedCsvInFiveActions() {
        WindowDriver user;
        QVERIFY(user.shown<StartPage>());
        user.drop({folder_->write("north.csv", north), folder_->write("south.csv", south)});
        QTRY_COMPARE(user.textOf("outlook"), "Choose a key to merge on.");
        QVERIFY(!user.shown<QPushButton>("run")->isEnabled());
        QVERIFY(user.click("acceptKey"));
        QTRY_COMPARE(user.textOf("outlook"), "5 rows expected");
        QVERIFY(run(user, "out"));

        QTRY_COMPARE(user.resultRows(), 5);
        QCOMPARE(folder_->read("out.csv"), merged);
        QVERIFY(user.textOf("runVerdict")
                    .endsWith("Ties\nEvery row is accounted for, and the control totals tie. The result has 5 rows."));

        QVERIFY(user.click("exportCopy") && user.nameFile(folder_->path("copy.csv")));
        QTRY_COMPARE(folder_->read("copy.csv"), merged);
        QCOMPARE(folder_->read("north.csv"), north);
        QCOMPARE(folder_->read("south.csv"), south);
    }

    void severalFilesCanBeChosenAtTheStart() {
        WindowDriver user;
        QStringList names;
        for (const char* month : {"1.csv", "2.csv", "3.csv"})
            names << '"' + folder_->write(month, "Id,Amount\na,1.00\n") + '"';
        QVERIFY(user.click("Choose files…") && user.nameFile(names.join(' ')));
        QTRY_COMPARE(user.textOf("outlook"), "3 rows expected");
    }

    void cancelLeavesNoFileAndTheJobRunsAgain() {
        HeldWindow held;
        WindowDriver& user = held.user;
        QVERIFY(openWithKey(user) && run(user));
        QTRY_COMPARE(held.reached.available(), 1);
        QCOMPARE(user.textOf("outlook"), "A run is under way.");
        QVERIFY(user.click("cancelRun"));
        held.gate.release();

        QTRY_VERIFY(!user.shown<RunBar>());
        QVERIFY(user.window().statusBar()->currentMessage().startsWith("Cancelled."));
        QCOMPARE(folder_->entries(), QStringList({"north.csv", "south.csv"}));
        QVERIFY(!user.shown<ResultPage>());
        QVERIFY(run(user));
        QTRY_COMPARE(folder_->read("out.csv"), merged);
    }

    void closingDuringARunAsksFirst() {
        HeldWindow held;
        WindowDriver& user = held.user;
        QVERIFY(openWithKey(user) && run(user));
        QTRY_COMPARE(held.reached.available(), 1);
        QVERIFY(!user.window().close());
        QVERIFY(user.click("Keep running"));
        QVERIFY(user.shown<RunBar>());

        QVERIFY(!user.window().close());
        QVERIFY(user.click("Stop and close"));
        QCoreApplication::processEvents();
        held.gate.release();
        QVERIFY(user.answer(QMessageBox::Discard));
        QTRY_VERIFY(!user.window().isVisible());
        QCOMPARE(folder_->entries(), QStringList({"north.csv", "south.csv"}));
    }

    void aBadRowHoldsUpTheRunUntilItIsSetAside() {
        WindowDriver user;
        folder_->write("out-bad-rows.csv", "kept");
        QVERIFY(openWithKey(user, QByteArray(south) + "A-009;Sato;1.00;extra\r\n"));
        QCOMPARE(user.textOf("outlook"), "The secondary has bad rows. Set them aside to go on.");
        QVERIFY(user.click("Set bad rows aside") && run(user));

        QTRY_COMPARE(user.textOf("otherFiles"), "Also written: out-bad-rows-2.csv (1 row).");
        QVERIFY(user.textOf("runVerdict").endsWith("is set aside, and is in no total. The result has 5 rows."));
        QCOMPARE(folder_->read("out.csv"), merged);
        QCOMPARE(folder_->read("out-bad-rows.csv"), "kept");
        QVERIFY(folder_->read("out-bad-rows-2.csv").contains("A-009;Sato;1.00;extra"));
    }

    void aFailedRunShowsItsCauseAndItsFix() {
        WindowDriver user;
        QVERIFY(openWithKey(user));
        QTRY_VERIFY(user.document().findings().summary());
        // The file changes too late for the window to notice, and keeps its size and its time.
        QVERIFY(user.click("run") && user.fileDialog());
        const std::filesystem::path file = folder_->path("north.csv").toStdString();
        const auto time = last_write_time(file);
        folder_->write("north.csv", QByteArray(north).replace("A-001", "A-009"));
        last_write_time(file, time);
        QVERIFY(user.nameFile(folder_->path("out.csv")));
        QTRY_VERIFY(user.textOf("runFailure").contains("north.csv, line 3"));
        QVERIFY(folder_->read("out.csv").isNull());

        QVERIFY(user.click("Presort the primary"));
        QCOMPARE(user.textOf("runFailure"), "");
        QVERIFY(run(user));
        QTRY_COMPARE(user.resultRows(), 5);
    }

    void outputOptionsReachTheFileAndTheCommand() {
        WindowDriver user;
        QVERIFY(openWithKey(user, "Invoice,Vendor,Amount\nA-000,=SUM(A1),2.00\n") && user.click("outputToggle"));
        QTest::keyClick(user.shown<QComboBox>("dialect"), Qt::Key_End);
        QTest::keyClicks(user.shown<QLineEdit>("sourceField"), "From\r");
        const QString command = user.copiedCommand();
        QVERIFY2(command.contains("--dialect excel") && command.contains("--source-field From"), qPrintable(command));

        QVERIFY(run(user));
        QTRY_COMPARE(user.resultRows(), 4);
        QVERIFY(folder_->read("out.csv").startsWith(
            "\xEF\xBB\xBFInvoice,Vendor,Amount,From\r\nA-000,'=SUM(A1),2.00,south.csv\r\n"));
    }

    void presortFollowsTheKeyUntilTheUserTouchesIt() {
        WindowDriver user;
        QVERIFY(openWithKey(user));
        QCOMPARE(user.document().step().presort, PerSide<bool>({false, true}));
        user.document().edit("Descend", [](Step& edited) { edited.key = {parseKeyPart("Invoice:desc")}; });
        QVERIFY(user.waitForSurveys());
        QCOMPARE(user.document().step().presort, PerSide<bool>({true, false}));

        QVERIFY(user.choose("undo") && user.waitForSurveys());
        QCOMPARE(user.document().step().presort, PerSide<bool>({false, true}));
        QVERIFY(user.click("presortSecondary"));
        QCOMPARE(user.textOf("outlook"), "The secondary is out of order. Tick Presort to go on.");
    }

    void swapExchangesTheTablesAndTheirKeyFields() {
        WindowDriver user;
        user.drop({folder_->write("a.csv", "Id,Name\n1,a\n")});
        QCOMPARE(user.document().step().tables.secondary.path, "");
        user.drop({folder_->write("b.csv", "No,Name\n1,b\n")});
        user.document().edit("Key", [](Step& step) { step.key = {parseKeyPart("Id=No")}; });
        const Job before = user.document().job();
        QVERIFY(user.choose("swap") && run(user));
        QTRY_COMPARE(folder_->read("out.csv"), "No,Name\n1,b\n1,a\n");
        QTRY_COMPARE(user.document().undoStack()->undoText(), "Name the Result");
        QVERIFY(user.choose("undo") && user.choose("undo"));
        QCOMPARE(user.document().job(), before);
    }

    void aFileDroppedOnATableReplacesItAndAKeyThatItLacks() {
        WindowDriver user;
        QVERIFY(openWithKey(user));
        const Job before = user.document().job();
        const QString other = folder_->write("other.csv", "Code\nx\n");
        user.drop({other});
        QCOMPARE(user.document().job(), before);
        QVERIFY(user.window().statusBar()->currentMessage().startsWith("Drop two tables at once"));
        user.drop({other}, user.shown<Workspace>()->pane(Side::Secondary));
        QTRY_COMPARE(user.textOf("outlook"), "Choose a key to merge on.");
        QCOMPARE(user.document().step().tables,
                 PerSide<TableSpec>({before.steps.front().tables.primary, {.path = other}}));
        QVERIFY(user.choose("undo"));
        QCOMPARE(user.document().job(), before);
    }

    void anExportNeverReplacesAnInput() {
        WindowDriver user;
        QVERIFY(openWithKey(user) && run(user));
        QTRY_COMPARE(user.resultRows(), 5);
        QVERIFY(user.click("exportCopy"));
        // The dialog would ask whether to replace the file.
        user.fileDialog()->setOption(QFileDialog::DontConfirmOverwrite);
        QVERIFY(user.nameFile(folder_->path("north.csv")));
        QTRY_VERIFY(user.textOf("runFailure").contains("would replace"));
        QCOMPARE(folder_->read("north.csv"), north);
    }

    void noTwoCommandsShareAShortcut() {
        WindowDriver user;
        QSet<QKeySequence> taken;
        for (const QAction* action : user.window().findChildren<QAction*>()) {
            for (const QKeySequence& shortcut : action->shortcuts()) {
                QVERIFY2(!taken.contains(shortcut), qPrintable(shortcut.toString()));
                taken.insert(shortcut);
            }
        }
        QVERIFY(taken.contains(QKeySequence("Ctrl+R")));
    }

    void noMenuGivesOneLetterToTwoCommands() {
        WindowDriver user;
        for (const QMenu* menu : user.window().menuBar()->findChildren<QMenu*>())
            QCOMPARE(entriesWithATakenLetter(*menu), QStringList());
    }

    void everyPageFitsASmallScreenAndNamesItsControls() {
        WindowDriver user;
        QCOMPARE(controlsWithoutAName(user.window()), QStringList());
        QVERIFY(user.choose("updateSample") && user.click("outputToggle"));
        QTRY_VERIFY(user.resultRows() > 0);
        for (const QString operation : {"merge", "update", "join", "link"}) {
            for (const QString page : {"tables", "keys", "result"}) {
                QVERIFY(user.click(operation + "Operation") && user.waitForSurveys() && user.choose(page + "Page"));
                QCOMPARE(controlsWithoutAName(user.window()), QStringList());
                const QSize least = user.window().minimumSizeHint();
                QCOMPARE(least.boundedTo({1280, 680}), least);
            }
        }
    }

    void everyStepFitsASmallScreenAndNamesItsControls() {
        constexpr QSize small(1280, 680);
        WindowDriver user;
        QVERIFY(user.choose("appendSample"));
        QTRY_VERIFY(user.resultRows() > 0);
        for (const QString command : {"tablesPage", "addStep", "addStep", "addStep", "addStep", "addStep", "addStep",
                                      "earlierStep", "resultPage"}) {
            QVERIFY(user.choose(command));
            QCOMPARE(controlsWithoutAName(user.window()).join(", "), "");
            // The result's sums give way as the window shrinks.
            QVERIFY(waitUntil([&] {
                user.window().resize(small);
                finishLayout();
                return user.window().size() == small;
            }));
        }
    }

    void theSystemsColoursComeBackAfterDark() {
        WindowDriver user;
        const QColor system = colour(Colour::Text);
        QVERIFY(user.choose("darkTheme"));
        QCOMPARE_NE(colour(Colour::Text), system);
        QVERIFY(user.choose("systemTheme"));
        QCOMPARE(colour(Colour::Text), system);
    }

    void closingRemembersFoldersAndTheme() {
        WindowDriver user;
        QVERIFY(QDir(folder_->path()).mkdir("results"));
        QVERIFY(openWithKey(user) && run(user, "results/out.csv"));
        QTRY_COMPARE(user.resultRows(), 5);
        QVERIFY(user.choose("darkTheme") && !user.window().close() && user.answer(QMessageBox::Discard));
        QTRY_VERIFY(!user.window().isVisible());
        const Preferences saved = Preferences::load(user.settings());
        QCOMPARE(saved.openFolder, folder_->path());
        QCOMPARE(saved.saveFolder, folder_->path("results"));
        QCOMPARE(saved.theme, Theme::Dark);
        QCOMPARE(saved.geometry, user.window().saveGeometry());
    }

    void readsSettingsOfVersion1() {
        const Preferences read = Preferences::load({QFINDTESTDATA("fixtures/settings-1.ini"), QSettings::IniFormat});
        QCOMPARE(read.openFolder, "/data/ledgers");
        QCOMPARE(read.saveFolder, "/data/audit 2026, März");
        QCOMPARE(read.theme, Theme::Dark);
        QVERIFY(!read.geometry.isEmpty());
        // Qt restores a window only on a screen like the one that it was saved on.
        if (QWidget window; QGuiApplication::platformName() == "offscreen") {
            QVERIFY(window.restoreGeometry(read.geometry));
            QCOMPARE(window.size(), QSize(700, 560));
        }
    }

    void leavesSettingsOfALaterVersionAlone() {
        QSettings later(folder_->write("later.ini", "formatVersion=2\n[window]\ntheme=dark\n"), QSettings::IniFormat);
        QCOMPARE(Preferences::load(later).theme, Theme::System);
        Preferences().save(later);
        QCOMPARE(later.value("window/theme").toString(), "dark");
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
