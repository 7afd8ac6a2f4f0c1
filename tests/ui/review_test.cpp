// Drives the window through a reconciliation and the review of its matches.

#include "core/formats/open_table.h"
#include "core/saved/job_file.h"
#include "tests/ui/support/grid_user.h"
#include "tests/ui/support/job_user.h"
#include "ui/widgets/job/result_page.h"

#include <QtWidgets>

using namespace interfile;
using namespace interfile::test;

namespace {

/// One payment of 250.00 for two in the books, two cheques with other numbers, a receipt net of a fee, and a late one.
const PerSide<QByteArray> month{R"(Day,Text,Ref,Amount
2025-03-03,Fuel,,-250.00
2025-03-04,Cheque,C1,-80.00
2025-03-05,Cards,,98.00
2025-03-16,Rent,,-700.00
)",
                                R"(Day,Text,Ref,Amount
2025-03-01,Van 1,,-250.00
2025-03-02,Van 2,,-250.00
2025-03-04,Elm,C7,-80.00
2025-03-05,Cards,,60.00
2025-03-05,Cards,,40.00
2025-03-10,Rent,,-700.00
)"};

class Reviewer : public JobUser {
public:
    [[nodiscard]] bool reconcile() {
        drop({write("p.csv", month.primary), write("s.csv", month.secondary)});
        if (!waitUntil([&] { return document().plan() != nullptr; }) || !click("reconcileOperation"))
            return false;
        change([](Step& step) {
            for (const GivenOption& option :
                 {GivenOption{"amount", "Amount"}, {"date", "Day"}, {"days", "3"}, {"reference", "Ref"}})
                step.operation.options().take(option);
        });
        return hasCounts("0 rows matched, 4 suggested, 6 open");
    }
    [[nodiscard]] bool hasCounts(const QString& counts) {
        return waitUntil([&] {
            return document().findings().review.value() && shown<QPushButton>("matches") &&
                   shown<QPushButton>("matches")->text() == counts;
        });
    }
    void showTab(int tab) const { shown<QTabWidget>("reviewTabs")->setCurrentIndex(tab); }
    QStringList lines(const QString& name) const {
        QStringList texts;
        const auto* list = shown<QTreeWidget>(name);
        for (int row = 0; list && row < list->topLevelItemCount(); ++row)
            texts << (list->topLevelItem(row)->text(0) + ' ' + list->topLevelItem(row)->text(1)).trimmed();
        return texts;
    }
};

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    /// Drop, Reconcile, the proposal, Accept all likely, Run, its name, Save, Save workpaper, Save.
    void twoFilesBecomeAWorkpaperInNineActions() {
        Reviewer user;
        const auto sample = [&](const QString& name) {
            return user.write(name, QResource(":/samples/" + name).uncompressedData());
        };
        user.drop({sample("bank-march.csv"), sample("cashbook-march.csv")});
        QVERIFY(user.click("reconcileOperation"));
        QTRY_COMPARE(user.textOf("proposal"),
                     "Amount: Paid in less Paid out = Amount\nDate: Date = Posted, 3 days either way\n"
                     "Reference: Cheque = Cheque no\n"
                     "Batch: rows of the secondary with the same Deposit slip may match as one sum");
        QVERIFY(user.click("acceptProposal") && user.click("acceptAllLikely") &&
                user.hasCounts("110 rows matched, 0 suggested, 10 open"));
        QVERIFY(user.run() && user.choose("saveWorkpaper") && user.nameFile(user.path("w.xlsx")));
        QTRY_VERIFY(!user.read("w.xlsx").isNull());
        QTRY_VERIFY(user.textOf("runVerdict").startsWith("Ties"));
        QCOMPARE(openTable({user.path("w.xlsx")}, Side::Primary, {})->info.sheets,
                 QStringList({"Summary", "Result", "Matched", "Suggested", "Open in primary", "Open in secondary",
                              "Accepted"}));
    }

    void oppositeSignsAreProposed() {
        Reviewer user;
        user.drop({user.write("p.csv", "Line,Net\n1,5.50\n2,-7.25\n"),
                   user.write("s.csv", "Line;Betrag\n1;7,25\n2;-5,50\n")});
        QVERIFY(user.click("reconcileOperation"));
        QTRY_COMPARE(user.textOf("proposal"), "Amount: Net = Betrag, with opposite signs");
        QCOMPARE(user.textOf("outlook"), "Choose the amounts to match on.");
        QVERIFY(user.click("acceptProposal") && user.hasCounts("4 rows matched, 0 suggested, 0 open"));
        QVERIFY(user.click("opposite") && user.hasCounts("0 rows matched, 0 suggested, 4 open"));
        QCOMPARE(user.textOf("bestHint"), "Reversing the sign matches 2 more rows.");
    }

    void aDebitAndACreditFieldTakeTheOtherTablesSign() {
        Reviewer user;
        user.drop({user.write("p.csv", "Text,Debit,Credit\nRent,7.25,\nSale,,5.50\n"),
                   user.write("s.csv", "Text,Net\nRent,-7.25\nSale,5.50\n")});
        QVERIFY(user.click("reconcileOperation"));
        QTRY_VERIFY(user.textOf("proposal").startsWith("Amount: Credit less Debit = Net"));
        QVERIFY(user.click("acceptProposal") && user.hasCounts("4 rows matched, 0 suggested, 0 open"));
    }

    void aRunningBalanceSaysWhichWayItsAmountsGo() {
        Reviewer user;
        user.drop({user.write("p.csv", "Debit,Credit,Balance\n7.25,,92.75\n,5.50,98.25\n1.10,,97.15\n"),
                   user.write("s.csv", "Debit,Credit\n,7.25\n5.50,\n,1.10\n")});
        QVERIFY(user.click("reconcileOperation"));
        QTRY_COMPARE(user.textOf("proposal"), "Amount: Credit less Debit = Debit less Credit");
    }

    /// By their dates alone, the two cheques of 80.00 would cross, and the fee would pass for a cheque.
    void chequeNumbersAreFoundInTheBanksText() {
        Reviewer user;
        user.drop({user.write("p.csv", "Day,Text,Amount\n2025-03-03,CHEQUE 001011,-10.00\n"
                                       "2025-03-04,CHEQUE 001012,-20.00\n2025-03-05,CHEQUE 001013,-30.00\n"
                                       "2025-03-06,CHEQUE 001015,-80.00\n2025-03-07,CHEQUE 001014,-80.00\n"
                                       "2025-03-08,WIRE FEE,-25.00\n"),
                   user.write("s.csv", "Day,No,Amount\n2025-03-02,1011,-10.00\n2025-03-03,1012,-20.00\n"
                                       "2025-03-04,1013,-30.00\n2025-03-05,1014,-80.00\n2025-03-06,1015,-80.00\n"
                                       "2025-03-07,1016,-25.00\n")});
        QVERIFY(user.click("reconcileOperation"));
        QTRY_VERIFY(user.textOf("proposal").endsWith("Reference: the number in Text and in No"));
        QVERIFY(user.click("acceptProposal") && user.hasCounts("10 rows matched, 2 suggested, 0 open") && user.run());
        QVERIFY(user.read("out.csv").contains("CHEQUE 001015,-80.00,1015,2025-03-06,1015,"));
    }

    void aWrongMatchIsTakenApart() {
        Reviewer user;
        QVERIFY(user.reconcile() && user.click("applyHint") && user.hasCounts("2 rows matched, 4 suggested, 4 open"));
        user.showTab(3);
        const GridUser matches(user.shown<TableView>("matchedRows"));
        QTRY_VERIFY(!matches.column(0).isEmpty());
        finishLayout();
        matches.clickCell(0, 1);
        QVERIFY(user.click("unmatch") && user.hasCounts("0 rows matched, 4 suggested, 6 open"));
        QVERIFY(user.choose("undo") && user.hasCounts("2 rows matched, 4 suggested, 4 open"));
    }

    void decisionsAreWorthSavingAndOutlastAStrayClick() {
        Reviewer user;
        QVERIFY(user.reconcile() && user.click("acceptAllLikely") &&
                user.hasCounts("2 rows matched, 2 suggested, 6 open"));
        QVERIFY(user.window().isWindowModified());
        QVERIFY(user.textOf("reviewStatus").endsWith("Matches decided: 1 accepted as likely."));
        QVERIFY(user.click("mergeOperation") && user.click("reconcileOperation"));
        QVERIFY(user.hasCounts("2 rows matched, 2 suggested, 6 open"));
    }

    void lastMonthsOpenItemsAreCarriedIn() {
        Reviewer user;
        QVERIFY(user.reconcile());
        const QString carried = user.write("open.csv", "Day,Text,Ref,Amount\n2025-03-04,Late,,98.00\n");
        QVERIFY(user.click("moreOptions") && user.click("carryIntoSecondary") && user.nameFile(carried));
        QVERIFY(user.hasCounts("2 rows matched, 4 suggested, 5 open"));
        QCOMPARE(user.document().currentStep(), 1U);
    }

    void aDecisionWithoutRowsIsMarked() {
        Reviewer user;
        QVERIFY(user.reconcile());
        user.change([](Step& step) { step.decisions = {parseDecision("reject,Text: gone,Text: too")}; });
        user.showTab(2);
        QTRY_COMPARE(user.lines("decisions"), QStringList("Rejected, not used Text: gone"));
        QVERIFY(user.textOf("decisionStatus").startsWith("1 decision was not used"));
    }

    void aWiderSpanIsOfferedWithItsGain() {
        Reviewer user;
        QVERIFY(user.reconcile());
        QCOMPARE(user.textOf("bestHint"), "Allowing 7 days either way matches 1 more row.");
        QVERIFY(user.click("applyHint") && user.hasCounts("2 rows matched, 4 suggested, 4 open"));
        QCOMPARE(user.shown<QSpinBox>("leastDays")->value(), -7);
    }

    void suggestionsAreDecidedByKeyAndUndone() {
        Reviewer user;
        QVERIFY(user.reconcile());
        QCOMPARE(user.lines("suggestions"), QStringList({"Yes 2025-03-03", "No 2025-03-04"}));
        QCOMPARE(user.lines("suggestedRows"),
                 QStringList({"Primary 2025-03-03", "Secondary 2025-03-01 (2 days earlier)", "Other candidates",
                              "Secondary, open 2025-03-02 (1 day earlier)"}));
        user.window().activateWindow();
        QTRY_COMPARE(QApplication::focusWidget(), user.shown<QTreeWidget>("suggestions"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_A);
        QVERIFY(user.hasCounts("2 rows matched, 2 suggested, 6 open"));
        QCOMPARE(user.textOf("reason"), "The references differ.");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_R);
        QVERIFY(user.hasCounts("2 rows matched, 0 suggested, 8 open") && user.shown<QLabel>("noSuggestions"));
        QVERIFY(user.choose("undo") && user.choose("undo") && user.hasCounts("0 rows matched, 4 suggested, 6 open"));
        QCOMPARE(user.lines("suggestions").size(), 2);
    }

    void anotherCandidateIsTakenAndKeptWithTheJob() {
        Reviewer user;
        QVERIFY(user.reconcile());
        auto* rows = user.shown<QTreeWidget>("suggestedRows");
        rows->setCurrentItem(rows->topLevelItem(3));
        QVERIFY(user.click("acceptCandidate") && user.hasCounts("2 rows matched, 2 suggested, 6 open") && user.run());
        QVERIFY(
            user.read("out.csv").contains("\n1,matched,manual,,2025-03-03,Fuel,,-250.00,2025-03-02,Van 2,,-250.00\n"));
        QVERIFY(user.saveAs("march"));
        QVERIFY(readJobFile(user.path("march.interfile"), realFileSystem()).steps.front().decisions ==
                user.step().decisions);
        user.document().swapSides();
        QVERIFY(user.hasCounts("2 rows matched, 2 suggested, 6 open"));
    }

    void openRowsAreMatchedByHandAndTakenBack() {
        Reviewer user;
        QVERIFY(user.reconcile());
        user.showTab(1);
        const GridUser bank(user.shown<TableView>("openPrimaryRows"));
        const GridUser books(user.shown<TableView>("openSecondaryRows"));
        QTRY_COMPARE(bank.column(3) + " | " + books.column(3), "98.00 -700.00 | -250.00 60.00 40.00 -700.00");
        finishLayout();
        bank.clickCell(0, 1);
        books.clickCell(1, 1);
        books.clickCell(2, 1, Qt::ControlModifier);
        QTRY_COMPARE(user.textOf("handMatch").simplified(),
                     "Primary: 1 row, 98.00 · Secondary: 2 rows, 100.00 · Difference -2.00");
        QVERIFY(user.click("matchByHand") && user.hasCounts("3 rows matched, 4 suggested, 3 open"));
        const Statement& explained = user.document().findings().review.value()->summary.statements.at(1);
        QCOMPARE(explained.lines.at(3).label, "Differences within matches");
        QCOMPARE(plainText(*explained.lines.at(3).figures.front()), "-2.00");

        user.showTab(2);
        user.shown<QTreeWidget>("decisions")->selectAll();
        QVERIFY(user.click("takeBack") && user.hasCounts("0 rows matched, 4 suggested, 6 open"));
    }

    void suggestionsGoOutAndComeBackDecided() {
        Reviewer user;
        QVERIFY(user.reconcile());
        user.showTab(2);
        QVERIFY(user.click("exportSuggestions") && user.nameFile(user.path("g.csv")));
        QTRY_VERIFY(!user.read("g.csv").isNull());
        user.write("g.csv", user.read("g.csv").replace("\n,", "\nAccept,"));
        QVERIFY(user.click("importDecisions") && user.nameFile(user.path("g.csv")));
        QVERIFY(user.hasCounts("4 rows matched, 0 suggested, 6 open"));
    }

    void theSampleRuns() {
        Reviewer user;
        QVERIFY(user.click("reconcileSampleButton"));

        QTRY_VERIFY(user.textOf("runVerdict")
                        .contains("Suggested matches are waiting for your decision: 2 rows of Bank, and 2 of Ledger."));
    }
};

QTEST_MAIN(ReviewTest)
#include "review_test.moc"
