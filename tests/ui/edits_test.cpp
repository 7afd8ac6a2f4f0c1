// Drives the commands that could lose what the user has set or typed.

#include "tests/support/watched_file_system.h"
#include "tests/ui/support/job_user.h"
#include "tests/ui/support/open_document.h"
#include "tests/ui/support/operations.h"
#include "ui/widgets/expression/expression_edit.h"
#include "ui/widgets/job/table_pane.h"
#include "ui/window/workspace.h"

#include <QtWidgets>

using namespace interfile;
using namespace interfile::test;

namespace {

const PerSide<QByteArray> ledgers{"Id,Amount\na,1.00\nc,3.00\ne,5.00\n", "Id,Amount\nb,2.00\n"};
const PerSide<QByteArray> vendors{"Id,Name,City,Limit\na,Ito,Nara,1.00\n", "Id,Name,Town,Limit\na,Oda,Kobe,2.00\n"};

/// In place of its text, and without leaving it.
bool typeInto(JobUser& user, QWidget* editor, const QString& text) {
    user.window().activateWindow();
    editor->setFocus();
    if (!waitUntil([&] { return editor->hasFocus(); }))
        return false;
    QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(editor, text);
    return true;
}

bool typeCount(JobUser& user, const QString& text) {
    user.change([](Step& step) { step.scope.count = 3; });
    return user.saveAs("job") && user.click("scopeToggle") && typeInto(user, user.shown<QSpinBox>("scopeCount"), text);
}

void replaceSecondary(JobUser& user, const QByteArray& bytes) {
    user.drop({user.write("other.csv", bytes)}, user.shown<Workspace>()->pane(Side::Secondary));
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void aReopenedJobOffersItsOwnOutput() {
        JobUser user;
        QVERIFY(user.open(Merge(), ledgers) && user.run("March.tsv") && user.saveAs("job"));
        QVERIFY(!user.shown<QWidget>("outdated") && user.choose("newJob"));
        user.drop({user.path("job.interfile")});
        QVERIFY(user.choose("runAs") && user.fileDialog());
        QCOMPARE(user.fileDialog()->selectedFiles(), QStringList(user.path("March.tsv")));
        user.fileDialog()->reject();

        // Nobody has agreed to replace that file.
        const QString command = user.copiedCommand();
        QVERIFY2(command.contains("March.tsv") && !command.contains("--force"), qPrintable(command));

        user.document().openFile(Side::Primary, user.path("March.tsv"));
        QVERIFY(user.choose("runAs") && user.fileDialog());
        QCOMPARE(user.fileDialog()->selectedFiles(), QStringList(user.path("March-merged.csv")));
    }

    void anotherKeyFieldKeepsTheOptions_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("after");
        QTest::newRow("text") << "Id:desc,nocase,nozeros"
                              << "Name"
                              << "Name:desc,nocase,nozeros";
        QTest::newRow("exact") << "Id:exact"
                               << "No"
                               << "No:exact";
        QTest::newRow("usual") << "Id:desc"
                               << "No"
                               << "No:number,desc";
        QTest::newRow("unfit") << "No:number,desc"
                               << "Name"
                               << "Name:desc";
        QTest::newRow("codes") << "No:number"
                               << "Code"
                               << "Code:number";
        QTest::newRow("numbers as text") << "No"
                                         << "Sum"
                                         << "Sum";
    }

    void anotherKeyFieldKeepsTheOptions() {
        QFETCH(const QString, before);
        QFETCH(const QString, field);
        QFETCH(const QString, after);
        const QByteArray table = "Id,Name,No,Code,Sum\na,Ito,1,007,5\nb,Oda,2,008,6\n";
        JobUser user;
        QVERIFY(user.open(Link(), {table, table}, {before}));
        choose(user.shown<QComboBox>("primaryKeyField"), field);
        QCOMPARE(spellKeyPart(user.step().key.front()), spellKeyPart(parseKeyPart(after)));
    }

    void aPairOfAMergeIsOneMoreInAnUpdate() {
        JobUser user;
        QVERIFY(user.open(Merge(), vendors));
        user.change([](Step& step) { step.structure.pair({"City", "Town"}); });
        QVERIFY(user.click("joinOperation") && user.click("updateOperation") && user.run());
        QCOMPARE(user.read("out.csv"), "Id,Name,City,Limit\na,Oda,Kobe,2.00\n");
    }

    void anUpdatesOwnChoiceOfFieldsOutlastsAMerge() {
        JobUser user;
        QVERIFY(user.open(Update(), vendors));
        user.change([](Step& step) { step.structure.pair({"City", "Town"}); });
        QVERIFY(user.click("mergeOperation") && user.click("updateOperation") && user.run());
        QCOMPARE(user.read("out.csv"), "Id,Name,City,Limit\na,Ito,Kobe,1.00\n");
    }

    void aKeyIsNeverShortenedByAnotherFile() {
        JobUser user;
        QVERIFY(user.open(Link(), vendors, {"Id", "Name"}));
        replaceSecondary(user, "Id,Vendor,Terms\na,Oda,30\n");
        QVERIFY(waitUntil([&] { return user.document().plan() != nullptr; }));
        QCOMPARE(user.step().key.size(), 2U);
        QCOMPARE(user.textOf("outlook"), "Fix the problem with the key.");
        QVERIFY(user.textOf("keyProblems").contains("Name"));
    }

    void whatAnotherFileDropsIsNamed() {
        JobUser user;
        QVERIFY(user.open(Link(), vendors));
        user.change([](Step& step) {
            step.operation.as<Link>()->keep = {"Town"};
            step.conversions.secondary = {{Conversion::Kind::Convert, "Name", "UPPER(Name)"}};
        });
        replaceSecondary(user, "Code,Terms\na,30\n");
        QVERIFY(waitUntil([&] { return user.document().opened(Side::Secondary) != nullptr; }));
        const QString notice = user.textOf("notice");
        for (const char* words : {"other.csv", "the key \"Id\"", "conversion of \"Name\"", "\"Town\""})
            QVERIFY2(notice.contains(words), qPrintable(notice));
        QVERIFY(user.choose("undo") && !user.shown<QWidget>("notice"));
    }

    void aSwapKeepsFieldRules() {
        JobUser user;
        QVERIFY(user.open(Update(), vendors));
        user.change([](Step& step) {
            step.structure.map = {{"City", "Town"}, {"Limit", "Limit"}};
            step.operation.as<Update>()->fieldRules = {{"City", SetRule::FillBlank}};
        });
        QVERIFY(user.choose("swap") && user.run());
        QCOMPARE(user.read("out.csv"), "Id,Name,Town,Limit\na,Oda,Kobe,1.00\n");
    }

    void aSwapNamesWhatItSetsAsideAndTheNextBringsItBack() {
        JobUser user;
        QVERIFY(user.open(Link(), vendors));
        user.change([](Step& step) {
            step.scope.ifTest = "Limit > 0";
            step.operation.as<Link>()->keep = {"Town"};
        });
        const Job before = user.job();
        QVERIFY(user.choose("swap"));
        QVERIFY(user.step().scope == Scope());
        QVERIFY(user.textOf("notice").contains("the scope") && user.textOf("notice").contains("fields to add"));
        QVERIFY(user.choose("swap"));
        QTRY_COMPARE(user.job(), before);
        QVERIFY(!user.shown<QWidget>("notice"));
    }

    void anotherOperationNamesWhatItDrops() {
        JobUser user;
        QVERIFY(user.open(Merge(), ledgers));
        user.change([](Step& step) { step.sourceField = "From"; });
        QVERIFY(user.click("joinOperation"));
        QVERIFY(user.textOf("notice").contains("no longer has the field with the file's name"));
    }

    void aTypedCountIsSaved() {
        JobUser user;
        QVERIFY(user.open(Merge(), ledgers) && typeCount(user, "2718"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(user.step().scope.count, 2718);
        QTRY_VERIFY(user.read("job.interfile").contains("2718"));
    }

    void aTypedCountIsRunFromTheToolbar() {
        JobUser user;
        QVERIFY(user.open(Merge(), ledgers) && typeCount(user, "1"));
        auto* run = user.window().findChild<QAction*>("run");
        QTest::mouseClick(user.shown<QToolBar>()->widgetForAction(run), Qt::LeftButton);
        QCOMPARE(user.step().scope.count, 1);
        QVERIFY(user.nameFile(user.path("out.csv")));
        QTRY_COMPARE(user.read("out.csv"), "Id,Amount\na,1.00\nb,2.00\n");
    }

    void closingAsksAboutWhatIsBeingTyped_data() {
        QTest::addColumn<QString>("fold");
        QTest::addColumn<QString>("editor");
        QTest::addColumn<QString>("text");
        QTest::newRow("number") << "outputToggle"
                                << "memory"
                                << "512";
        QTest::newRow("name") << "outputToggle"
                              << "sourceField"
                              << "Origin";
        QTest::newRow("test") << "scopeToggle"
                              << "scopeIf"
                              << "1 = 2";
    }

    void closingAsksAboutWhatIsBeingTyped() {
        QFETCH(const QString, fold);
        QFETCH(const QString, editor);
        QFETCH(const QString, text);
        JobUser user;
        QVERIFY(user.open(Merge(), ledgers) && user.saveAs("job") && user.click(fold));
        const QByteArray saved = user.read("job.interfile");
        QVERIFY(typeInto(user, user.shown<QWidget>(editor), text));
        QVERIFY(!user.window().close());
        QVERIFY(user.answer(QMessageBox::Save));
        QTRY_VERIFY(!user.window().isVisible());
        QVERIFY(user.read("job.interfile") != saved);
    }

    void typingOutlastsAChangeThatTheWindowMakes() {
        JobUser user;
        QVERIFY(user.open(Merge(), ledgers) && typeCount(user, "27"));
        user.change([](Step& step) { step.presort.primary = true; });
        QCOMPARE(user.shown<QSpinBox>("scopeCount")->text(), "27");
    }

    void aRunDoesNotOutrunPresort() {
        JobUser user;
        QVERIFY(user.open(Merge(), ledgers) && user.click("run") && user.fileDialog());
        // No event is handled between these two, so the new order cannot be known.
        user.change([](Step& step) { step.key = {parseKeyPart("Id:desc")}; });
        QVERIFY(user.nameFile(user.path("out.csv")));
        QTRY_VERIFY(user.resultRows() >= 0 || user.status().startsWith("Stopped"));
        QCOMPARE(user.read("out.csv"), "Id,Amount\ne,5.00\nc,3.00\nb,2.00\na,1.00\n");
        QVERIFY(user.waitForSurveys() && !user.shown<QWidget>("outdated"));
    }

    void aSaveAndACommandDoNotOutrunPresort() {
        JobUser user;
        QVERIFY(user.open(Merge(), ledgers) && user.saveAs("job"));
        user.change([](Step& step) { step.key = {parseKeyPart("Id:desc")}; });
        QVERIFY(user.choose("saveJob"));
        QVERIFY(user.copiedCommand().contains("--presort"));
        QVERIFY(user.waitForSurveys());
        QTRY_VERIFY(!user.window().isWindowModified());
        QVERIFY(loadJob(user.path("job.interfile"), realFileSystem()).job.steps.front().presort.primary);
    }

    void stopAndCloseEndsWithACancelledPrompt() {
        QSemaphore reached;
        QSemaphore gate;
        WatchedFileSystem files([&](WatchedFileSystem::Access access, int earlier) {
            if (access == WatchedFileSystem::Access::Write && earlier == 0) {
                reached.release();
                gate.acquire();
            }
        });
        JobUser user(files);
        const QSemaphoreReleaser openAtTheEnd(gate);
        QVERIFY(user.open(Merge(), ledgers) && user.click("run") && user.nameFile(user.path("first.csv")));
        QTRY_COMPARE(reached.available(), 1);
        QVERIFY(!user.window().close() && user.click("Stop and close"));
        QCoreApplication::processEvents();
        gate.release();
        QVERIFY(user.answer(QMessageBox::Cancel) && user.run());
        QVERIFY(!user.shown<QMessageBox>() && user.window().isVisible());
    }
};

QTEST_MAIN(EditsTest)
#include "edits_test.moc"
