// Drives jobs of several steps, and the appending of many files.

#include "tests/support/command_line.h"
#include "tests/support/workbook_parts.h"
#include "tests/ui/support/job_user.h"
#include "tests/ui/support/open_document.h"
#include "tests/ui/support/operations.h"
#include "ui/widgets/expression/expression_edit.h"
#include "ui/widgets/job/table_pane.h"
#include "ui/window/workspace.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

using namespace interfile;
using namespace interfile::test;

namespace {

const PerSide<QByteArray> ledgers{"Id,Vendor,Amount\na,V1,1.00\nc,V2,3.00\n", "Id,Vendor,Amount\nb,V9,2.00\n"};
constexpr auto vendors = "Vendor,Name\nV1,Alder\nV2,Birch\n";
constexpr auto lookedUp = "Id,Vendor,Amount,Name\na,V1,1.00,Alder\nb,V9,2.00,\nc,V2,3.00,Birch\n";

class StepUser : public JobUser {
public:
    QString copySample(const QString& name) const {
        return write(name, QResource(":/samples/" + name).uncompressedData());
    }

    /// A merge, and then a look-up in its result.
    [[nodiscard]] bool openChain() {
        if (!open(Merge(), ledgers) || !click("secondStep"))
            return false;
        drop({write("vendors.csv", vendors)});
        return click("acceptKey") && waitUntil([&] { return textOf("outlook") == "3 rows expected"; });
    }

    QStringList steps() const {
        QStringList texts;
        for (int tab = 0; shown<QTabBar>("steps") && tab < shown<QTabBar>("steps")->count(); ++tab)
            texts << shown<QTabBar>("steps")->tabText(tab);
        return texts;
    }
    void clickStep(int number) const {
        finishLayout();
        auto* bar = shown<QTabBar>("steps");
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(number - 1).center());
    }

    /// Of the grid of files: its name, and its cells.
    QString fileRow(int row) const {
        const QAbstractItemModel* model = shown<QTableView>("files") ? shown<QTableView>("files")->model() : nullptr;
        if (!model || row >= model->rowCount())
            return {};
        QStringList cells{model->headerData(row, Qt::Vertical).toString()};
        for (int column = 0; column < model->columnCount(); ++column)
            cells << model->index(row, column).data().toString();
        return cells.join('|');
    }

    /// From the open menu, or else from that of the button.
    [[nodiscard]] bool pick(const QString& button, const QString& text) const {
        auto* menu = shown<QMenu>(button);
        if (const auto* owner = shown<QToolButton>(button)) {
            menu = owner->menu();
            menu->popup({});
        }
        for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
            if (action->text().contains(text) && action->isEnabled()) {
                menu->close();
                action->trigger();
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool tickTotal(const QString& field) const {
        const auto items = [&] { return shown<QListWidget>("totals")->findItems(field, Qt::MatchExactly); };
        if (!waitUntil([&] { return shown<QListWidget>("totals") && !items().isEmpty(); }))
            return false;
        items().front()->setCheckState(Qt::Checked);
        return true;
    }
};

/// Counts what the user does: each drop, click and command, and for a file dialog the name and its confirmation.
struct CountedUser {
    StepUser& user;
    int actions = 0;

    bool drop(const QString& name) {
        user.drop({user.path(name)});
        return did(1, true);
    }
    bool click(const QString& button) { return did(1, user.click(button)); }
    bool choose(const QString& command) { return did(1, user.choose(command)); }
    bool tickTotal(const QString& field) { return did(1, user.tickTotal(field)); }
    bool nameFile(const QString& name) { return did(2, user.nameFile(user.path(name))); }
    bool did(int count, bool hasWorked) {
        actions += count;
        return hasWorked;
    }
};

} // namespace

class StepsTest : public QObject {
    Q_OBJECT

private slots:
    void aMonthEndTakesFewActionsAndTheNextMonthTwo() {
        StepUser user;
        for (const QString& name : QDir(":/samples/ledgers").entryList())
            user.copySample("ledgers/" + name);
        user.copySample("vendors.csv");
        user.copySample("centres.csv");

        CountedUser first{user};
        QVERIFY(first.drop("ledgers") && first.click("Pair Vendor with Supplier"));
        QTRY_VERIFY(user.fileRow(4).contains("as Supplier"));
        QVERIFY(first.click("Keep all fields") && first.click("outputToggle") && first.tickTotal("Amount"));
        QVERIFY(first.click("secondStep") && first.drop("vendors.csv") && first.click("Use “Vendor”"));
        QVERIFY(first.click("addStepButton") && first.drop("centres.csv") && first.click("Use “Centre”"));
        QTRY_COMPARE(user.steps(), QStringList({"1 Append ledgers · 306", "2 Look up vendors · 303 of 306",
                                                "3 Look up centres · 306 of 306"}));
        QVERIFY(first.click("run") && first.nameFile("year.csv"));
        QTRY_COMPARE(user.resultRows(), 306);
        QVERIFY(first.choose("saveJob") && first.nameFile("month-end.interfile"));
        QTRY_VERIFY(user.window().windowTitle().startsWith("month-end"));
        QCOMPARE(first.actions, 17);
        QVERIFY(user.textOf("runVerdict").split('\n').contains("Ties") &&
                user.textOf("resultAccount").contains("Amount"));
        QCOMPARE(user.shown<QTabBar>("accountsOfSteps")->count(), 3);
        const QByteArray year = user.read("year.csv");
        QVERIFY(year.startsWith(
            "Entry,Date,Vendor,Centre,Amount,Batch,Vendor name,City,Terms,Credit limit,Status,Centre name,Division\n"));
        QVERIFY(user.choose("newJob"));

        user.write("ledgers/2026-01.csv",
                   "Purchase ledger January 2026\n\nEntry,Date,Vendor,Centre,Amount\n"
                   "JE-40001,2026-01-15,0000917,C100,10.50\nJE-40002,2026-01-16,0001480,C110,4.25\n"
                   "Total,,,,14.75\n");
        CountedUser next{user};
        QVERIFY(next.click("month-end") && next.click("run"));
        QTRY_COMPARE(user.resultRows(), 308);
        QCOMPARE(next.actions, 2);
        QCOMPARE(user.read("year.csv"), year);
        QVERIFY(user.read("year-2.csv").startsWith(year));
        QVERIFY(user.textOf("notice").contains("this result is year-2.csv"));
        QVERIFY(user.textOf("runVerdict").split('\n').contains("Ties") && !user.window().isWindowModified());
    }

    void theSamplesGoAsTheySay() {
        StepUser user;
        QVERIFY(user.choose("appendSample"));
        QTRY_COMPARE(user.resultRows(), 306);
        QVERIFY(user.choose("monthEndSample") && user.click("Pair Vendor with Supplier"));
        QTRY_VERIFY(user.fileRow(4).contains("as Supplier"));
        QVERIFY(user.click("Keep all fields") && user.run());
        QVERIFY(user.textOf("runVerdict").split('\n').contains("Ties"));
        QVERIFY(user.exportTo("copy.xlsx"));
        QTRY_VERIFY(user.read("copy.xlsx").startsWith("PK"));
        QVERIFY(user.click("saveReport") && user.nameFile(user.path("report.pdf")));
        QTRY_VERIFY(user.read("report.pdf").startsWith("%PDF"));
    }

    void aResultLeadsToTheNextStepAndTheCommandGivesTheChain() {
        StepUser user;
        QVERIFY(user.open(Merge(), ledgers) && user.steps().isEmpty() && user.run("first.csv") &&
                user.click("addStep"));
        QTRY_COMPARE(user.textOf("outlook"), "Open a secondary table.");
        user.drop({user.write("vendors.csv", vendors)});
        QVERIFY(user.click("acceptKey") && user.run());
        QCOMPARE(user.read("out.csv"), lookedUp);

        const QString command = user.copiedCommand();
        QVERIFY2(command.contains(" then link "), qPrintable(command));
        QVERIFY(QFile::remove(user.path("out.csv")));
        QCOMPARE(runPasted(user, command).exit, 0);
        QCOMPARE(user.read("out.csv"), lookedUp);
    }

    void aClickShowsAStepAndUndoShowsTheOneThatItChanged() {
        StepUser user;
        QVERIFY(user.openChain());
        user.clickStep(1);
        QVERIFY(user.shown<QAbstractButton>("mergeOperation")->isChecked() && user.choose("resultPage"));
        QTRY_COMPARE(user.resultRows(), 3);
        QVERIFY(user.choose("undo"));
        QCOMPARE(user.document().currentStep(), 1U);
        QVERIFY(user.step().key.empty());
    }

    void onlyWhatChangedIsComputedAgain() {
        StepUser user;
        QVERIFY(user.openChain());
        const Finding first = user.document().allFindings().front().result;
        user.write("vendors.csv", QByteArray(vendors) + "V9,Cedar\n");
        QTRY_COMPARE(user.steps().back(), "2 Look up vendors · 3 of 3");
        user.clickStep(1);
        QVERIFY(first.value() && user.document().findings().result == first);
    }

    void aChangeThatBreaksALaterStepMarksItAndKeepsIt() {
        StepUser user;
        QVERIFY(user.openChain());
        const Step later = user.step();
        user.clickStep(1);
        user.drop({user.write("other.csv", "Id,Payee,Amount\nd,V1,4.00\n")},
                  user.shown<Workspace>()->pane(Side::Primary));
        QVERIFY(user.click("Keep the first table's fields"));
        QTRY_COMPARE(user.steps().back(), "2 Look up vendors · has a problem");
        QCOMPARE(user.textOf("outlook"), "Step 2: Fix the problem with the key.");
        QVERIFY(user.textOf("runFailure").contains("Vendor") && user.click("Show step 2"));
        QVERIFY(user.step() == later);
    }

    void aQuestionOfAnotherStepLeadsThere() {
        StepUser user;
        QVERIFY(user.openChain());
        user.clickStep(1);
        user.write("vendors.csv", QByteArray(vendors) + "V1,Aspen\n");
        QTRY_VERIFY(user.textOf("question").contains("in step 2"));
        QVERIFY(user.click("Use the last row of each key"));
        QCOMPARE(user.document().currentStep(), 1U);
        QVERIFY(user.run() && user.read("out.csv").contains("Aspen"));
    }

    void anUnusedStepHoldsUpTheRunUntilItIsUsedOrRemoved() {
        StepUser user;
        QVERIFY(user.openChain());
        user.document().openFile(Side::Primary, user.path("p.csv"));
        QTRY_VERIFY(user.textOf("outlook").startsWith("Step 1: No later step uses"));
        QVERIFY(!user.shown<QPushButton>("run")->isEnabled() && user.steps().front().endsWith("not used"));
        QVERIFY(user.pick("primaryFromStep", "Result of 1 Merge"));
        QTRY_COMPARE(user.textOf("outlook"), "3 rows expected");

        user.clickStep(1);
        QVERIFY(user.click("removeStepButton") && user.steps().isEmpty());
        QTRY_COMPARE(user.textOf("outlook"), "2 rows expected");
        QVERIFY(user.choose("undo"));
        QTRY_COMPARE(user.textOf("outlook"), "3 rows expected");
    }

    void whatIsBeingTypedStaysWithItsStep() {
        StepUser user;
        QVERIFY(user.openChain() && user.choose("earlierStep") && user.click("outputToggle"));
        user.window().activateWindow();
        auto* editor = user.shown<QLineEdit>("sourceField");
        editor->setFocus();
        QTRY_VERIFY(editor->hasFocus());
        QTest::keyClicks(editor, "From");
        user.clickStep(2);
        QCOMPARE(user.job().steps[0].sourceField, "From");
        QCOMPARE(user.job().steps[1].sourceField, "");
    }

    void stepsOfOneTableOpenAndRun() {
        StepUser user;
        user.write("p.csv", ledgers.primary);
        QCOMPARE(
            runCommand(user, "sort p.csv --key Id:desc then export --first 1 -o top.csv --save-job top.interfile").exit,
            0);
        user.drop({user.path("top.interfile")});
        QTRY_COMPARE(user.textOf("outlook"), "1 row expected");
        QVERIFY(user.click("run"));
        QTRY_COMPARE(user.resultRows(), 1);
        QCOMPARE(user.read("top-2.csv"), "Id,Vendor,Amount\nc,V2,3.00\n");

        user.clickStep(1);
        QVERIFY(!user.shown<QComboBox>("secondaryKeyField"));
        choose(user.shown<QComboBox>("primaryKeyField"), "Vendor");
        QVERIFY(user.click("addKeyPart"));
        QCOMPARE(spellKeyPart(user.step().key.front()), "Vendor:desc");
    }

    void theGridShowsEveryDifferenceAndThenEveryFilesFigures() {
        StepUser user;
        user.drop({user.write("1.csv", "Id,Payee,Amount\na,x,1.50\nb,y,2.00\nTotal,,3.50\n"),
                   user.write("2.csv", "Id,Paid to,Amount\nc,x,4.00\n"),
                   user.write("3.csv", "Id;Payee;Amount\nd;z;5,25\n")});
        QTRY_COMPARE(user.fileRow(1), "2.csv||missing||extra");
        QCOMPARE(user.fileRow(2), "3.csv|||1234,5|–");
        QCOMPARE(user.textOf("outlook"), "Choose what to do where the files differ.");
        auto* grid = user.shown<QTableView>("files");
        const QAbstractItemModelTester tester(grid->model());

        QTest::keyClick(grid, Qt::Key_Return);
        QVERIFY(user.pick("cellFixes", "Pair Payee with Paid to") && user.click("Rewrite in one format"));
        QTRY_COMPARE(user.fileRow(0), "1.csv|2|3.50|3.50|||");
        QVERIFY(user.click("outputToggle") && user.tickTotal("Amount"));
        QTRY_COMPARE(user.fileRow(2), "3.csv|1|5.25|none|||rewritten");

        QVERIFY(user.pick("removeTables", "1.csv"));
        user.drop({user.write("4.csv", "Id,Payee,Amount\ne,x,6.00\n")});
        QTRY_VERIFY(user.fileRow(2).startsWith("4.csv"));
    }

    void anAnswerHoldsForOneFileOrForAll() {
        StepUser user;
        for (const char* name : {"m/1.csv", "m/2.csv", "m/3.csv"})
            user.write(name, "Id,Payee,Amount\na,x,1.00\nb,y,2.00\nc,z,3.00\nTotal,,9.00\n");
        user.drop({user.path("m")});
        const QString leaveOut = "Leave total rows out, and report any difference";
        QTRY_VERIFY(user.textOf("question").contains("1.csv"));
        QVERIFY(user.click(leaveOut));
        QTRY_VERIFY(user.textOf("question").contains("2.csv"));
        QCOMPARE(user.step().fileOptions.size(), 1U);
        QVERIFY(user.click("forAllFiles") && user.click(leaveOut));
        QTRY_COMPARE(user.textOf("outlook"), "9 rows expected");
        QCOMPARE(user.fileRow(2), "3.csv|3|6.00|9.00 differs|||");
    }

    void oneFileGetsOptionsOfItsOwn() {
        StepUser user;
        user.write("m/1.csv", "Id,Amount\na,1.00\nb,2.00\n");
        user.write("m/2.csv", "Id,Amount\nc,3.00\nd,4.00\n");
        user.drop({user.path("m")});
        QTRY_COMPARE(user.textOf("outlook"), "4 rows expected");
        auto* grid = user.shown<QTableView>("files");
        grid->setCurrentIndex(grid->model()->index(1, 0));
        QTest::keyClick(grid, Qt::Key_Return);
        QVERIFY(user.pick("cellFixes", "Options for This File"));
        user.shown<QSpinBox>("footer")->setValue(0);
        QVERIFY(user.click("OK"));
        QVERIFY(user.step().fileOptions == std::vector<FileOption>({{"2.csv", {"footer", "0"}}}));
        QVERIFY(user.step().tables.primary.options == ReadOptions());
    }

    void allSheetsAreAppendedOnRequest() {
        const auto sheet = [](const QByteArray& value) {
            return R"(<row><c t="inlineStr"><is><t>Id</t></is></c></row><row><c><v>)" + value + "</v></c></row>";
        };
        const WorkbookParts book{.rowsOfSheets = {sheet("1"), sheet("2")},
                                 .workbook =
                                     R"(<sheets><sheet name="One" r:id="s1"/><sheet name="Two" r:id="s2"/></sheets>)"};
        StepUser user;
        user.drop({user.write("book.xlsx", zipArchive(book.entries()))});
        QVERIFY(user.click("appendOperation") && user.click("allSheets"));
        QTRY_COMPARE(user.fileRow(1), "book.xlsx [Two]|1|");
        QVERIFY(user.run());
        QCOMPARE(user.read("out.csv"), "Id\n1\n2\n");
    }

    void aFolderWhoseFilesDifferGetsAStepOfItsOwn() {
        StepUser user;
        QVERIFY(user.open(Link(), {ledgers.primary, vendors}, {"Vendor"}));
        user.write("lists/1.csv", "Vendor,Name\nV1,Alder\n");
        user.write("lists/2.csv", "Vendor,Name,City\nV2,Birch,York\n");
        user.drop({user.path("lists")}, user.shown<Workspace>()->pane(Side::Secondary));
        QVERIFY(user.click("appendFolder") && user.click("Keep all fields") && user.run());
        QCOMPARE(user.read("out.csv"), "Id,Vendor,Amount,Name,City\na,V1,1.00,Alder,\nc,V2,3.00,Birch,York\n");
    }

    void anAppendedFolderIsNeverProposedForTheResult() {
        StepUser user;
        QVERIFY(user.open(Merge(), ledgers));
        user.write("m/1.csv", ledgers.primary);
        QVERIFY(user.run("m/2.csv") && user.choose("newJob") && user.answer(QMessageBox::Discard));
        QTRY_VERIFY(!user.document().hasTable());
        user.drop({user.path("m")});
        QVERIFY(user.click("run") && user.fileDialog());
        QCOMPARE(user.fileDialog()->selectedFiles(), QStringList(user.path("m-appended.csv")));
    }

    void aFolderThatGainsAFileIsShownAndForecastAgain() {
        StepUser user;
        user.write("m/1.csv", ledgers.primary);
        user.drop({user.path("m")});
        QTRY_COMPARE(user.textOf("outlook"), "2 rows expected");
        user.write("m/2.csv", ledgers.secondary);
        QTRY_COMPARE(user.textOf("outlook"), "3 rows expected");
        QTRY_COMPARE(user.shown<Workspace>()->pane(Side::Primary)->view()->rowCount(), 3);
    }

    void anAppendFillsDownWithinEachFile() {
        StepUser user;
        user.write("m/1.csv", "Account,Amount\nRent,1\n,2\n");
        user.write("m/2.csv", "Account,Amount\n,3\nFees,4\n");
        user.drop({user.path("m")});
        QTRY_VERIFY(user.document().step().gathers() && user.document().plan());
        QVERIFY(user.choose("convertFields") && user.click("compute"));
        QTest::keyClicks(user.shown<QWidget>("newName"), "Filled");
        user.shown<ExpressionEdit>("expression")->setExpression("FILLDOWN(Account)");
        QVERIFY(user.click("ok") && user.click("done"));
        QVERIFY(user.click("run") && user.nameFile(user.path("all.csv")));
        QTRY_COMPARE(user.resultRows(), 4);
        QCOMPARE(user.read("all.csv"), "Account,Amount,Filled\nRent,1,Rent\n,2,Rent\n,3,\nFees,4,Fees\n");
    }
};

QTEST_MAIN(StepsTest)
#include "steps_test.moc"
