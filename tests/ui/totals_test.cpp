// The control totals that the window chooses by itself.

#include "core/operations/operations.h"
#include "core/operations/summarize/summarize.h"
#include "tests/ui/support/job_user.h"
#include "tests/ui/support/operations.h"
#include "ui/document/readiness.h"

#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>

using namespace interfile;
using namespace interfile::test;

namespace {

const QByteArray north = "Id,Year,Amount,Rate,Balance\nA1,2025,1.50,0.19,1.50\nA2,2025,2.00,0.07,3.50\n";
const QByteArray south = "Id,Year,Amount,Rate,Balance\nB1,2025,4.25,0.19,4.25\nB2,2025,8.00,0.19,12.25\n";
const QStringList justAmount{"Amount"};

/// More than the types are guessed from.
QByteArray manyRows() {
    QByteArray text = "Id,Amount,Tax\n";
    for (int row = 100'000; row < 111'000; ++row)
        text += 'A' + QByteArray::number(row) + ",1.00,0.10\n";
    return text;
}

[[nodiscard]] bool isReady(JobUser& user) {
    return waitUntil([&] { return user.document().findings().summary() != nullptr; });
}

} // namespace

class TotalsTest : public QObject {
    Q_OBJECT

private slots:
    void aFirstMergeSumsItsAmountsUnasked() {
        JobUser user;
        user.drop({user.write("p.csv", north), user.write("s.csv", south)});
        QVERIFY(user.click("acceptKey") && user.run());
        QCOMPARE(user.step().totals, justAmount);
        QVERIFY(user.textOf("runVerdict").contains("the control totals tie."));
        QVERIFY(user.textOf("resultAccount").contains("15.75"));
        QVERIFY(!user.shown<QWidget>("outdated"));
        QVERIFY(user.copiedCommand().contains("--total Amount"));
        QVERIFY(user.saveAs("job"));
        QVERIFY(user.read("job.interfile").contains("--total Amount"));
    }

    void theyAreUndoneWithTheTable() {
        JobUser user;
        user.drop({user.write("p.csv", north)});
        QTRY_COMPARE(user.step().totals, justAmount);
        QCOMPARE(user.document().undoStack()->count(), 1);
        user.document().undoStack()->undo();
        QVERIFY(user.step().totals.isEmpty());
        user.document().undoStack()->redo();
        QTRY_COMPARE(user.step().totals, justAmount);
    }

    void oneThatIsUntickedStaysOff() {
        JobUser user;
        QVERIFY(user.open(Merge(), {north, south}) && user.click("outputToggle"));
        QTRY_VERIFY(user.shown<QListWidget>("totals"));
        auto* list = user.shown<QListWidget>("totals");
        list->setCurrentItem(list->findItems("Amount", Qt::MatchExactly).front());
        QCOMPARE(list->currentItem()->checkState(), Qt::Checked);
        QTest::keyClick(list, Qt::Key_Space);
        QVERIFY(user.step().totals.isEmpty());
        user.document().undoStack()->undo();
        QCOMPARE(user.step().totals, justAmount);
        user.document().undoStack()->redo();
        user.document().swapSides();
        user.document().openFile(Side::Primary, user.write("other.csv", south));
        QVERIFY(isReady(user));
        QVERIFY(user.step().totals.isEmpty());
    }

    void theyFollowTheTablesWithoutANotice() {
        JobUser user;
        const QSignalSpy notices(&user.document(), &JobDocument::settingsDropped);
        QVERIFY(user.open(Link(), {north, "Id,Fee\nA1,0.50\n"}));
        QCOMPARE(user.step().totals, justAmount);
        user.document().swapSides();
        QTRY_COMPARE(user.step().totals, QStringList{"Fee"});
        user.document().openFile(Side::Primary, user.write("de.csv", "Id;Betrag\nA1;1,50\n"));
        QTRY_COMPARE(user.step().totals, QStringList{"Betrag"});
        user.change([](Step& step) {
            step.conversions.primary = {{Conversion::Kind::Compute, "Tax", "Betrag * 0.2"}};
        });
        QTRY_COMPARE(user.step().totals, QStringList({"Betrag", "Tax"}));
        user.change([](Step& step) { step.conversions = {}; });
        QTRY_COMPARE(user.step().totals, QStringList{"Betrag"});
        QVERIFY(notices.isEmpty());
    }

    void aSavedJobGetsNone() {
        JobUser user;
        user.document().openJob({{{.operation = Merge(),
                                   .tables = {{user.write("p.csv", north)}, {user.write("s.csv", south)}},
                                   .key = {parseKeyPart("Id")}}}});
        QVERIFY(isReady(user));
        QVERIFY(user.step().totals.isEmpty());
        QVERIFY(user.choose("newJob") && user.answer(QMessageBox::Discard));
        QTRY_VERIFY(!user.document().hasTable());
        QVERIFY(user.open(Merge(), {north, south}) && user.saveAs("job"));
        user.change([](Step& step) {
            step.conversions.primary = {{Conversion::Kind::Compute, "Tax", "Amount * 0.2"}};
        });
        QVERIFY(isReady(user));
        QCOMPARE(user.step().totals, justAmount);
    }

    void noneThatWouldStopTheRunStays_data() {
        QTest::addColumn<QByteArray>("primary");
        QTest::addColumn<QByteArray>("secondary");
        QTest::addColumn<QString>("notice");
        const QByteArray clean = "Id,Amount,Tax\nB1,4.00,0.40\n";
        const auto with = [](const QByteArray& amount) { return "Id,Amount,Tax\nA1," + amount + ",0.10\n"; };
        QTest::newRow("a mark") << with("1.50") + "A2,N/A,0.20\n" << clean << "";
        QTest::newRow("a mark in the secondary") << clean << with("1.50") + "A2,N/A,0.20\n"
                                                 << "";
        QTest::newRow("text in the secondary") << clean << with("see note") << "";
        QTest::newRow("a doubtful mark") << QByteArray("Id;Amount;Tax\nA1;1,234;0.10\n") << clean << "";
        QTest::newRow("a late mark") << manyRows() + "A2,N/A,0.20\n" << clean << "p.csv, line 11002";
        QTest::newRow("two currencies") << with("$1.50") + "A2,€2.00,0.20\n" << clean << "another currency";
        QTest::newRow("a currency each") << with("$1.50") << with("CHF 2.00") << "another currency";
    }
    void noneThatWouldStopTheRunStays() {
        QFETCH(const QByteArray, primary);
        QFETCH(const QByteArray, secondary);
        QFETCH(const QString, notice);
        JobUser user;
        const QSignalSpy notices(&user.document(), &JobDocument::settingsDropped);
        QVERIFY(user.open(Merge(), {primary, secondary}));
        QTRY_COMPARE(user.step().totals, QStringList{"Tax"});
        QCOMPARE(notices.size(), notice.isEmpty() ? 0 : 1);
        QVERIFY(notice.isEmpty() || notices[0][0].toString().contains(notice));
        QVERIFY(user.run());
        QVERIFY(user.textOf("runVerdict").contains("the control totals tie."));
    }

    void noRowIsSetAsideForOneThatIsStillOnTrial() {
        JobUser user;
        const JobDocument& document = user.document();
        QSet<bool> couldRunWithIt;
        const QObject listener;
        connect(&document, &JobDocument::findingsChanged, &listener, [&] {
            if (document.step().totals.contains("Amount") && !document.step().rejectsPath.isEmpty())
                couldRunWithIt << !obstacleOf(document, 0);
        });
        user.change([](Step& step) { step.operation = operationNamed("export"); });
        user.document().setBadRowsAside(true);
        user.document().openFile(Side::Primary, user.write("p.csv", manyRows() + "A2,N/A,0.20\n"));
        QTRY_COMPARE(user.step().totals, QStringList{"Tax"});
        QCOMPARE(couldRunWithIt, QSet<bool>{false});
    }

    void oneThatTheUserTicksIsNeverTakenBack() {
        JobUser user;
        QVERIFY(user.open(Merge(), {"Id,Amount\nA1,1.50\nA2,N/A\n", "Id,Amount\nB1,4.00\n"}));
        user.change([](Step& step) { step.totals = justAmount; });
        QTRY_VERIFY(user.document().findings().foreseenFailure());
        QCOMPARE(user.step().totals, justAmount);
    }

    void aLaterStepHasASayAndAddsNoneOfItsOwn() {
        JobUser user;
        QVERIFY(user.open(Link(), {"Id,Amount,Tax\nA1,1.50,0.10\n", "Id,Fee\nA1,0.50\n"}));
        user.document().addStep();
        user.document().openFile(Side::Secondary, user.write("t.csv", "Id,Tax\nA1,exempt\n"));
        user.change([](Step& step) { step.key = {parseKeyPart("Id")}; });
        QVERIFY(isReady(user));
        QCOMPARE(user.job().steps[0].totals, justAmount);
        QVERIFY(user.job().steps[1].totals.isEmpty());
        QVERIFY(user.run());
    }

    void aSummarySumsThem() {
        JobUser user;
        user.drop({user.write("p.csv", north)});
        user.document().chooseOperation(Summarize());
        user.change([](Step& step) { step.key = {parseKeyPart("Year")}; });
        QVERIFY(user.run());
        QCOMPARE(user.read("out.csv"), "Year,rows,Amount\n2025,2,3.50\n");
    }

    void aFieldThatLooksRenamedIsAskedAbout_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QByteArray>("result");
        QTest::addColumn<QStringList>("totals");
        QTest::newRow("one") << "Pair Amount with Amt" << QByteArray("Id,Amount\na,1.50\nb,2.25\n") << justAmount;
        QTest::newRow("two") << "Treat Amt as a different field" << QByteArray("Id,Amount,Amt\na,1.50,\nb,,2.25\n")
                             << QStringList{"Amount", "Amt"};
    }
    void aFieldThatLooksRenamedIsAskedAbout() {
        QFETCH(const QString, answer);
        JobUser user;
        user.document().gather({user.write("1.csv", "Id,Amount\na,1.50\n"), user.write("2.csv", "Id,Amt\nb,2.25\n")});
        QTRY_VERIFY(!user.document().findings().differences().empty());
        user.document().applyFix({Fix::Action::KeepFields, {}, "union"}, {});
        QTRY_VERIFY(user.textOf("question").contains("The total of \"Amount\" depends"));
        QVERIFY(!user.shown<QPushButton>("run")->isEnabled());
        for (QPushButton* button : user.shown<QWidget>("question")->findChildren<QPushButton*>()) {
            if (button->text() == answer)
                QTest::keyClick(button, Qt::Key_Space);
        }
        QVERIFY(user.run());
        QTEST(user.read("out.csv"), "result");
        QTEST(user.step().totals, "totals");
    }
};

QTEST_MAIN(TotalsTest)
#include "totals_test.moc"
