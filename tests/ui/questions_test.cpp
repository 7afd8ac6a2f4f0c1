// Drives the questions that the window puts, and the verdict and the exports that follow from their answers.

#include "core/formats/open_table.h"
#include "tests/ui/support/open_document.h"
#include "tests/ui/support/operations.h"
#include "tests/ui/support/window_driver.h"
#include "ui/widgets/common/folded_notes.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/expression/expression_edit.h"
#include "ui/widgets/job/result_page.h"
#include "ui/widgets/job/table_pane.h"
#include "ui/window/workspace.h"

#include <QTest>
#include <QtWidgets>

using namespace interfile;
using namespace interfile::test;

namespace {

constexpr auto plainLedger = "Id,Vendor,Amount\nB1,Oda,5.00\nB2,Berg,6.00\n";
const QByteArray ledgerRows = "Id,Vendor,Amount\nA1,Ito,10.00\nA2,Lund,20.00\nA3,Sato,30.00\n";
const QByteArray wrongTotal = ledgerRows + "Total,,160.00\n";
constexpr auto doubtfulDays = "Id,Day\na,03/04/2025\nb,05/06/2025\n";
constexpr auto leaveTotalsOut = "Leave total rows out, and report any difference";
constexpr auto questionWaits = "A question is waiting for your answer.";

class AskedUser : public WindowDriver, public ScratchFolder {
public:
    void open(const QByteArray& primary, const QByteArray& secondary, const AnyOperation& operation = Merge()) {
        drop({write("p.csv", primary), write("s.csv", secondary)});
        document().edit("Key", [operation](Step& step) {
            step.operation = operation;
            step.key = {parseKeyPart("Id")};
        });
    }

    const Job& job() { return document().job(); }
    const Step& step() { return document().step(); }
    [[nodiscard]] bool run(const QString& name = "out.csv") { return click("run") && nameFile(path(name)); }
    [[nodiscard]] bool exportTo(const QString& name) { return click("exportCopy") && nameFile(path(name)); }
    bool isAsked(const QString& words) const { return textOf("question").contains(words); }

    /// The names, if they are shown, and then each row after its line.
    QStringList evidence() const {
        const auto* grid = shown<QTableView>("evidence");
        QStringList lines;
        for (int row = grid->horizontalHeader()->isHidden() ? 0 : -1; row < grid->model()->rowCount(); ++row) {
            QStringList cells{grid->model()->headerData(row, Qt::Vertical).toString()};
            for (int column = 0; column < grid->model()->columnCount(); ++column) {
                cells << (row < 0 ? grid->model()->headerData(column, Qt::Horizontal)
                                  : grid->model()->index(row, column).data())
                             .toString();
            }
            lines << cells.mid(row < 0 ? 1 : 0).join('|');
        }
        return lines;
    }

    /// Whether a question stands anywhere but in its own place.
    bool seesQuestionElsewhere() {
        return std::ranges::any_of(window().findChildren<MessageView*>(), [](const MessageView* view) {
            return std::ranges::any_of(view->messages(), &Message::isQuestion);
        });
    }
};

} // namespace

class QuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void aHeaderInDoubtIsAskedAboutWithOneTableOpen() {
        AskedUser user;
        user.drop({user.write("p.csv", "A1,2025-03-01,10.00\nA2,2025-03-02,20.00\nA3,2025-03-04,5.00\n")});
        QTRY_VERIFY(user.isAsked("Question about the primary: p.csv, line 1"));
        QCOMPARE(user.evidence(), QStringList({"Line 1|A1|2025-03-01|10.00", "Line 2|A2|2025-03-02|20.00"}));
        QCOMPARE(user.textOf("outlook"), questionWaits);
        QVERIFY(!user.seesQuestionElsewhere());

        QVERIFY(user.click("Read the first row as data"));
        QTRY_COMPARE(user.textOf("outlook"), "Choose what to do with this table.");
        QVERIFY(!user.shown<QWidget>("question") && !user.step().tables.primary.options.hasHeader);
        QVERIFY(user.choose("undo"));
        QTRY_VERIFY(user.isAsked("line 1"));
    }

    void aTotalThatDiffersIsAskedAboutBeforeThereIsAKey() {
        AskedUser user;
        user.drop({user.write("p.csv", wrongTotal)});
        QTRY_VERIFY(user.isAsked("The difference is 100.00."));
        QCOMPARE(user.evidence(), QStringList({"Id|Vendor|Amount", "Line 5|Total||160.00"}));
        QVERIFY(user.click("Show the rows above it"));
        QTRY_COMPARE(user.shown<Workspace>()->pane(Side::Primary)->view()->positionInWords(), "Row 3, line 4");
        QVERIFY(QToolTip::text().contains("No row of the table starts on line 5."));
    }

    void anAnswerIsSavedAndCanBeTakenBackInTheOptions() {
        AskedUser user;
        user.open(wrongTotal, plainLedger);
        QVERIFY(user.click(leaveTotalsOut));
        QTRY_COMPARE(user.textOf("outlook"), "5 rows expected");
        QVERIFY(user.choose("saveJob") && user.nameFile(user.path("job.interfile")));
        QTRY_VERIFY(user.read("job.interfile").contains("skip"));

        user.shown<Workspace>()->pane(Side::Primary)->editOptions();
        auto* tabs = user.shown<QDialog>()->findChild<QTabWidget*>();
        QCOMPARE(tabs->tabText(1), "Answers (1)");
        tabs->setCurrentIndex(1);
        QCOMPARE(user.shown<QComboBox>("total-rows")->currentText(), leaveTotalsOut);
        choose(user.shown<QComboBox>("total-rows"), "Ask me if in doubt");
        QVERIFY(user.click("OK"));
        QTRY_COMPARE(user.textOf("outlook"), questionWaits);
        QVERIFY(!user.shown<QPushButton>("run")->isEnabled() && !user.seesQuestionElsewhere());
    }

    void noFooterIsAnAnswerToo() {
        AskedUser user;
        user.open(ledgerRows + "Printed by the ledger on Monday\n", plainLedger);
        QVERIFY(user.click("Read the last rows as data"));
        QTRY_COMPARE(user.textOf("outlook"), "6 rows expected");
        user.shown<Workspace>()->pane(Side::Primary)->editOptions();
        QCOMPARE(user.shown<QSpinBox>("footer")->text(), "0");
        QVERIFY(user.click("Guess it") && user.click("OK"));
        QTRY_VERIFY(user.isAsked("Are these remarks, or data?"));
    }

    void questionsComeOneAtATime() {
        AskedUser user;
        user.open(wrongTotal, QByteArray(plainLedger) + "Total,,12.00\n");
        QVERIFY(user.click(leaveTotalsOut) && user.click(leaveTotalsOut));
        QTRY_COMPARE(user.textOf("outlook"), "5 rows expected");
        for (const Side side : bothSides)
            QVERIFY(user.step().tables[side].options.answers.has(Answer::SkipTotalRows));
    }

    void leftoversAreAskedAboutOnceThereIsAKey() {
        AskedUser user;
        user.drop(
            {user.write("p.csv", "Id,Debit,Credit\na,1.00,2.00\n"), user.write("s.csv", "Id,X,Y\nb,3.00,4.00\n")});
        QTRY_COMPARE(user.textOf("outlook"), "Choose a key to merge on.");
        QVERIFY(!user.shown<QWidget>("question"));
        user.document().edit("Key", [](Step& step) { step.key = {parseKeyPart("Id")}; });
        QVERIFY(user.click("Pair the fields…") && !user.seesQuestionElsewhere());
        user.shown<QWizard>()->reject();

        QVERIFY(user.click("Pair the rest in their order") && user.click("compareStructures"));
        QCOMPARE(user.shown<QComboBox>("keptFields")->currentText(), "Pair them by position");
        QVERIFY(user.click("done") && user.run());
        QTRY_COMPARE(user.read("out.csv"), "Id,Debit,Credit\na,1.00,2.00\nb,3.00,4.00\n");
    }

    void aLookUpAsksAboutARepeatedKeyWhoseRowsDiffer() {
        AskedUser user;
        user.open("Id\na\n", "Id,Name\na,Ito\nb,Oda\na,Lund\n", Link());
        QTRY_COMPARE(user.textOf("outlook"), questionWaits);
        QCOMPARE(user.evidence(), QStringList({"Id|Name", "Line 2|a|Ito", "Line 4|a|Lund"}));
        QVERIFY(!user.seesQuestionElsewhere() && user.click("Show line 4"));
        QTRY_COMPARE(user.shown<Workspace>()->pane(Side::Secondary)->view()->positionInWords(), "Row 3, line 4");

        QVERIFY(user.click("Use the last row of each key"));
        QTRY_COMPARE(user.textOf("outlook"), "1 row expected");
        choose(user.shown<QComboBox>("duplicates"), "Ask me if its rows differ");
        QTRY_COMPARE(user.textOf("outlook"), questionWaits);
    }

    void aFolderInTwoLocalesIsRewrittenOnRequest() {
        AskedUser user;
        user.write("months/1.csv", "Id,Amount\na,\"1,000.25\"\n");
        user.write("months/2.csv", "Id;Amount\nb;1.250,50\n");
        user.document().openFile(Side::Primary, user.path("months"));
        QTRY_VERIFY(user.isAsked("would mix the two"));
        QVERIFY(!user.seesQuestionElsewhere() && user.click("Rewrite in one format"));
        const RowWindowModel& rows = user.shown<Workspace>()->pane(Side::Primary)->view()->rows();
        QTRY_COMPARE(rows.index(1, 1).data().toString().remove(','), "1250.50");
        QVERIFY(!user.shown<QWidget>("question"));

        user.document().openFile(Side::Secondary, user.write("s.csv", "Id,Amount\nc,3.00\n"));
        QVERIFY(user.click("compareStructures") && user.click("harmonize"));
        QTRY_VERIFY(user.isAsked("would mix the two"));
    }

    void notesOfOneKindFoldAcrossFilesOnly() {
        const auto note = [](const QString& file, const QString& text) { return Message{{.table = file}, text}; };
        const std::vector<Message> alone{note("a", "Line 1 is odd."), note("a", "Line 2 is odd.")};
        QVERIFY(foldedByKind(alone) == alone);
        const std::vector<Message> folded =
            foldedByKind({note("a", "Skipped \"March\"."), note("a", "Other."), note("b", "Skipped \"April\"."),
                          note("c", "Skipped \"May\".")});
        QVERIFY(folded ==
                std::vector({note("a", "Skipped \"March\". (The same in 2 more files.)"), note("a", "Other.")}));
    }

    void aQuestionOfTheRunIsAnsweredAndTheRunRepeated() {
        AskedUser user;
        user.open("Id,Text\na,=1+1\n", "Id,Text\nb,x\n");
        QVERIFY(user.run("named.csv"));
        QTRY_VERIFY(user.isAsked("as a formula"));
        QVERIFY(user.read("named.csv").isNull() && !user.seesQuestionElsewhere());
        QVERIFY(user.click("Write the cells as they are") && user.click("outputToggle"));
        QCOMPARE(user.shown<QComboBox>("dialect")->currentText(), "CSV, without asking about formulas");

        QVERIFY(!user.shown<QWidget>("question") && user.click("run"));
        QCOMPARE(user.fileDialog()->selectedFiles(), QStringList(user.path("named.csv")));
        QVERIFY(user.nameFile(user.path("named.csv")));
        QTRY_COMPARE(user.read("named.csv"), "Id,Text\na,=1+1\nb,x\n");
        choose(user.shown<QComboBox>("dialect"), "CSV");
        QVERIFY(!user.step().output.dialect);
    }

    void aFormatInDoubtIsAskedAboutForAWorkbookOnly() {
        AskedUser user;
        user.open(doubtfulDays, "Id,Name\na,Ito\n", Link());
        QVERIFY(user.run() && user.exportTo("copy.xlsx"));
        QTRY_VERIFY(user.shown<QMessageBox>());
        QVERIFY(user.shown<QMessageBox>()->text().startsWith("field Day: In the workbook, the field is text"));
        QVERIFY(user.answer(QMessageBox::Ok) && user.run("out.xlsx"));
        QTRY_VERIFY(user.isAsked("Which are they?"));
        QVERIFY(user.click("Read Day as MM/DD/YYYY") && user.run("out.xlsx"));
        const RowWindowModel& rows = user.window().findChild<ResultPage*>("runResult")->view()->rows();
        QTRY_COMPARE(rows.index(0, 1).data().toString(), "2025-03-04");
    }

    void aDoubtInTheScopeIsAskedInTheOnePlace() {
        AskedUser user;
        user.open(doubtfulDays, "Id,Name\na,Ito\n", Link());
        QVERIFY(user.waitForSurveys() && user.click("scopeToggle"));
        user.shown<ExpressionEdit>("scopeIf")->setExpression("Day < `2025-04-01`");
        QTRY_VERIFY(user.isAsked("Which are they?"));
        QVERIFY(!user.shown<MessageView>() && user.click("Read Day as MM/DD/YYYY"));
        QTRY_COMPARE(user.textOf("outlook"), "1 row expected");
    }

    void aBlankInASumIsAskedAboutBeforeThereIsAKey() {
        AskedUser user;
        user.drop({user.write("p.csv", "Id,Fee,Tax\na,1.00,2.00\nb,3.00,\n")});
        user.document().edit("Sum", [](Step& step) {
            step.conversions.primary = {{Conversion::Kind::Compute, "Gross", "Fee + Tax"}};
        });
        QVERIFY(user.click("Count a blank as zero"));
        const RowWindowModel& rows = user.shown<Workspace>()->pane(Side::Primary)->view()->rows();
        QTRY_COMPARE(rows.index(1, 3).data().toString(), "3.00");
    }

    void laterRowsSettleATypeAndOtherwiseTheTableStays() {
        OpenDocument document;
        const QByteArray firstRows = "Id,Fee\n" + QByteArray("a,\n").repeated(30'000);
        QVERIFY(document.open(firstRows + "b,9.50\n", firstRows));
        const SharedTable blank = document.table(Side::Secondary);
        QTRY_COMPARE(document.table(Side::Primary)->info.fields[1].format.type, FieldType::Number);
        Scheduler::instance().waitForAll();
        QCoreApplication::processEvents();
        QCOMPARE(document.table(Side::Secondary), blank);
    }

    void theVerdictIsForecastAndShown_data() {
        QTest::addColumn<QByteArray>("primary");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("stated");
        QTest::newRow("ties") << ledgerRows + "Total,,60.00\n"
                              << ""
                              << "Ties"
                              << "60.00\n60.00\nTies";
        QTest::newRow("differs") << wrongTotal << leaveTotalsOut << "Differs"
                                 << "160.00\n60.00\nDiffers by 100.00";
        QTest::newRow("attention") << ledgerRows + "A4,Ito,1.00,extra\nA5,Ito,2.00\n"
                                   << "Set bad rows aside"
                                   << "Needs attention"
                                   << "";
    }

    void theVerdictIsForecastAndShown() {
        QFETCH(const QByteArray, primary);
        QFETCH(const QString, answer);
        QFETCH(const QString, verdict);
        QFETCH(const QString, stated);
        AskedUser user;
        user.open(primary, plainLedger);
        QVERIFY(answer.isEmpty() || user.click(answer));
        QTRY_COMPARE(user.textOf("likelyVerdict").contains("Expected verdict: " + verdict), verdict != "Ties");
        QVERIFY(user.run());
        QTRY_VERIFY(user.textOf("runVerdict").split('\n').contains(verdict));
        QCOMPARE(user.textOf("statedTotals").section("Amount\n", -1), stated);
        const QList<QLabel*> labels = user.shown<QWidget>("runVerdict")->findChildren<QLabel*>();
        const auto isGreen = [](const QLabel* label) { return label->property("colour") == "ok"; };
        QCOMPARE(std::ranges::any_of(labels, isGreen), verdict == "Ties");
    }

    void aKeptTotalRowStaysInTheResultAndItsExports() {
        AskedUser user;
        user.open(wrongTotal, plainLedger);
        QVERIFY(user.click("Read total rows as data") && user.run("out.tsv"));
        QTRY_COMPARE(user.resultRows(), 6);
        QVERIFY(user.exportTo("copy.csv"));
        QTRY_VERIFY(user.read("copy.csv").endsWith("B2,Berg,6.00\nTotal,,160.00\n"));
    }

    void aWorkbookGetsTheTypesOfTheResultsFields() {
        AskedUser user;
        user.open("Id;Amount;Day\na;1.250;13.03.2025\nb;2,5;14.03.2025\n", "Id;Amount;Day\nc;7,25;15.03.2025\n");
        user.document().edit("Scope", [](Step& step) { step.scope.count = 1; });
        QVERIFY(user.run() && user.exportTo("copy.xlsx"));
        QTRY_VERIFY(!user.read("copy.xlsx").isNull());
        TableView copy;
        copy.setTable(openTable({user.path("copy.xlsx")}, Side::Primary, {}));
        QTRY_COMPARE(copy.rows().index(0, 1).data().toString(), "1250");
        QCOMPARE(copy.rows().index(0, 2).data().toString(), "2025-03-13");
    }
};

QTEST_MAIN(QuestionsTest)
#include "questions_test.moc"
