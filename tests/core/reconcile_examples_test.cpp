// Worked examples of reconciling: decisions, corner cases of the rules, and what goes on to the next month.

#include "tests/support/command_line.h"
#include "tests/support/ledger_report.h"
#include "tests/support/model_table.h"
#include "tests/support/reconciled_counts.h"
#include "tests/support/table_style.h"
#include "tests/support/typed_job.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

/// Two small tables with the fields `d` and `amt`, which are reconciled within three days.
class Example {
public:
    Example(const QByteArray& primary, const QByteArray& secondary) { setRows(primary, secondary); }

    void setRows(const QByteArray& primary, const QByteArray& secondary) const {
        folder.write("p.csv", "d,amt\n" + primary);
        folder.write("s.csv", "d,amt\n" + secondary);
    }

    /// The result without its header.
    QByteArray run(const QString& options = {}) {
        summary = summaryOfRun(typedJob(folder, "reconcile --amount amt --date d --days 3 " + options));
        const QByteArray result = folder.read("out.csv");
        return result.mid(result.indexOf('\n') + 1);
    }

    /// Writes decisions.csv.
    void decideAll(const QString& decision) {
        run("--suggestions suggestions.csv");
        ModelTable listed = parsedTable(folder.read("suggestions.csv"));
        for (ModelRow& row : listed.rows)
            row.cells["decision"] = decision;
        folder.write("decisions.csv", inStandardDialect(listed));
    }

    ScratchFolder folder;
    QJsonObject summary;
};

const QByteArray oneRent = "2025-03-03,250.00\n";
const QByteArray twoRents = "2025-03-02,250.00\n2025-03-01,250.00\n";

} // namespace

class ReconcileExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void singleRowsTakeTurnsForABatchInTheSameOrderHoweverTheyStand() {
        const ScratchFolder folder;
        folder.write("s.csv", "ref,batch,amt\n,B,4.00\n,B,6.00\nR1,,10.01\n");
        const Job job =
            typedJob(folder, "reconcile --amount amt --reference ref --secondary-group batch --tolerance 0.01");
        for (const char* rows : {"R1,10.00\nR2,10.00\n", "R2,10.00\nR1,10.00\n"}) {
            folder.write("p.csv", QByteArray("ref,amt\n") + rows);
            QCOMPARE(rowsIn(summaryOfRun(job), Side::Primary), (ByStatus{0, 2, 0}));
        }
    }

    void suggestionNamesRowsByTheirContent() {
        Example example(oneRent, twoRents);
        example.run("--suggestions suggestions.csv");
        const ModelTable listed = parsedTable(example.folder.read("suggestions.csv"));
        QCOMPARE(listed.rows.size(), 1U);
        QCOMPARE(listed.rows.front().cells["primary"], "d: 2025-03-03; amt: 250.00");
        QCOMPARE(listed.rows.front().cells["secondary"], "d: 2025-03-01; amt: 250.00");
    }

    void acceptedSuggestionIsMatched() {
        Example example(oneRent, twoRents);
        example.decideAll("accept");
        QCOMPARE(example.run("--decisions decisions.csv"),
                 "1,matched,amount,,2025-03-03,250.00,2025-03-01,250.00\n,open,,,,,2025-03-02,250.00\n");
        QCOMPARE(example.summary["verdict"].toString(), "ties");
    }

    void rejectedRowTakesItsNextCandidate() {
        Example example(oneRent, twoRents);
        example.decideAll("reject");
        for (const char* options : {"--decisions decisions.csv", "--decisions decisions.csv --accept-likely"})
            QVERIFY_CONTAINS(example.run(options),
                             "2025-03-03,250.00,2025-03-02,250.00\n,open,,,,,2025-03-01,250.00\n");
    }

    void oneDecisionClearsOneOfEqualRows() {
        Example example(oneRent, oneRent + oneRent);
        example.decideAll("accept");
        QCOMPARE(example.run("--decisions decisions.csv"),
                 "1,matched,amount,,2025-03-03,250.00,2025-03-03,250.00\n,open,,,,,2025-03-03,250.00\n");
    }

    void rowsGivenByHandComeBeforeEveryRule() {
        Example example("2025-03-03,60.00\n", "2025-03-03,60.00\n2025-03-20,9.00\n2025-03-21,50.00\n");
        example.folder.write("decisions.csv", "decision,primary,secondary\naccept,d: 2025-03-03; amt: 60.00,"
                                              "\"d: 2025-03-21; amt: 50.00\nd: 2025-03-20; amt: 9.00\"\n");
        QCOMPARE(example.run("--decisions decisions.csv"),
                 "1,matched,manual,1.00,2025-03-03,60.00,2025-03-20,9.00\n1,matched,manual,,,,2025-03-21,50.00\n"
                 ",open,,,,,2025-03-03,60.00\n");
    }

    void decisionsDoNotFallOnNextMonthsRows() {
        for (const char* decision : {"accept", "reject"}) {
            Example example(oneRent, twoRents);
            example.decideAll(decision);
            example.setRows("2025-04-03,250.00\n", "2025-04-02,250.00\n2025-04-01,250.00\n");
            QCOMPARE(example.run("--decisions decisions.csv"),
                     "1,suggested,amount,,2025-04-03,250.00,2025-04-01,250.00\n,open,,,,,2025-04-02,250.00\n");
            QCOMPARE(std::as_const(example.summary)["decisions"][u"unused"].toInt(), 1);
            QCOMPARE(std::as_const(example.summary)["decisions"][u"rejected"].toInt(), 0);
        }
    }

    void decisionsHoldWhateverTheOrderAndTheCaseOfTheFields() {
        Example example(oneRent, twoRents);
        example.decideAll("accept");
        example.folder.write("p.csv", "AMT;D\n250.00;2025-03-03\n");
        QVERIFY(example.run("--decisions decisions.csv").startsWith("1,matched,amount,"));
    }

    void aRejectedMatchIsNotLikelyOnceItsPartnerIsWrittenDifferently() {
        Example example(oneRent, twoRents);
        example.decideAll("reject");
        example.setRows(oneRent, "2025-03-02,250\n2025-03-01,250\n");
        QVERIFY(example.run("--decisions decisions.csv --accept-likely").startsWith("1,suggested,amount,"));
    }

    void theDecisionsOfSeveralFilesAllHold() {
        Example example(oneRent, twoRents);
        example.decideAll("reject");
        example.folder.write("more.csv", example.folder.read("decisions.csv").replace("03-01", "03-02"));
        example.run("--decisions decisions.csv --decisions more.csv");
        QCOMPARE(rowsIn(example.summary, Side::Secondary), (ByStatus{0, 0, 2}));
    }

    void zerosAreNoReference() {
        const Example example({}, {});
        example.folder.write("p.csv", "d,amt,ref\n2025-09-03,5.00,000000\n");
        example.folder.write("s.csv", "d,amt,ref\n2025-03-03,5.00,0\n2025-09-03,5.00,\n");
        QVERIFY_CONTAINS(
            runCommand(example.folder, "reconcile p.csv s.csv --amount amt --date d --reference ref:nozeros").out,
            "1,matched,amount,,2025-09-03,5.00,000000,2025-09-03,5.00,\n");
    }

    void aRowWithAnImpossibleDayIsBadAndInNoTotal() {
        Example example(oneRent.repeated(30) + "2025-02-30,7.00\n", oneRent.repeated(30));
        QCOMPARE(runCommand(example.folder, "reconcile p.csv s.csv --amount amt --date d").exit, 3);
        example.run("--rejects bad.csv");
        QVERIFY_CONTAINS(example.folder.read("bad.csv"), "2025-02-30");
        QCOMPARE(rowsIn(example.summary, Side::Primary), (ByStatus{30, 0, 0}));
        QCOMPARE(example.summary["totals"].toArray().first()[u"primary"].toString(), "7500.00");
    }

    void combinationPassesOverARowWithOverFortyNearOnes() {
        const QByteArray parts = "2025-03-03,10.00\n2025-03-03,50.00\n";
        for (const auto& [others, suggested] : {std::pair{38, 1}, {39, 0}}) {
            Example example("2025-03-03,60.00\n", parts + QByteArray("2025-03-04,700.00\n").repeated(others));
            example.run("--combinations 5");
            QCOMPARE(rowsIn(example.summary, Side::Primary), (ByStatus{0, suggested, 1 - suggested}));
        }
    }

    void openItemsAreCarriedIntoTheNextMonth() {
        const ScratchFolder folder;
        folder.write("march.csv", "d,in,out\n2025-03-14,80.00,0.00\n2025-03-31,0.00,25.00\n");
        folder.write("april.csv", "d,in,out\n2025-04-15,12.00,0.00\n");
        folder.write("bank3.csv", "d,amt\n2025-03-15,80.00\n");
        folder.write("bank4.csv", "d,amt\n2025-04-02,-25.00\n2025-04-15,12.00\n");
        const QString rules = " --primary-compute 'net=[in] - [out]' --amount net=amt --date d --days 3";
        QCOMPARE(runCommand(folder, "reconcile march.csv bank3.csv --unmatched-primary open.csv" + rules).exit, 0);
        QCOMPARE(folder.read("open.csv"), "d,in,out\n2025-03-31,0.00,25.00\n");
        QCOMPARE(runCommand(folder, "append open.csv april.csv then reconcile bank4.csv" + rules).out,
                 "match,status,rule,difference,d,in,out,net,d_2,amt\n"
                 "1,matched,amount,,2025-03-31,0.00,25.00,-25.00,2025-04-02,-25.00\n"
                 "2,matched,amount,,2025-04-15,12.00,0.00,12.00,2025-04-15,12.00\n");
    }

    void aCarriedAmountWithAThousandsPointIsNotMisread() {
        const ScratchFolder folder;
        folder.write("open.csv", "text,amt\nrent,1.250\n");
        folder.write("april.csv", "text;amt\nfee;2,50\n");
        const QString steps = "append april.csv open.csv --harmonize --total amt ";
        QVERIFY_CONTAINS(runCommand(folder, steps).err, "values such as \"1.250\" could be");
        QVERIFY_CONTAINS(runCommand(folder, steps + "--field 'amt:number(1.234,5)'").err, "1252.50");
    }

    void resultIsTheNextStepsTable() {
        const Example example(oneRent + "2025-03-20,9.00\n", twoRents + "2025-03-20,9.00\n");
        const QString steps = "reconcile p.csv s.csv --amount amt --date d --days 3 then summarize --key status";
        QCOMPARE(runCommand(example.folder, steps).out, "status,rows\nmatched,1\nopen,1\nsuggested,1\n");
    }

    void workpaperAndReportCallTheTablesByTheirNames() {
        Example example(oneRent + "2025-03-20,9.00\n2025-03-25,1.00\n", twoRents + "2025-03-20,9.00\n");
        example.run("--primary-name Ledger --secondary-name Bank --workpaper w.xlsx --report r.html");
        const QString workpaper = example.folder.path("w.xlsx");
        QCOMPARE(rowsOfSheet(workpaper, "Matched"), "2,matched,amount,,2025-03-20,9.00,2025-03-20,9.00\n");
        QCOMPARE(rowsOfSheet(workpaper, "Suggested"), "1,suggested,amount,,2025-03-03,250.00,2025-03-01,250.00\n");
        QCOMPARE(rowsOfSheet(workpaper, "Open in Ledger"), "2025-03-25,1.00\n");
        QCOMPARE(rowsOfSheet(workpaper, "Open in Bank"), "2025-03-02,250.00\n");
        const QString aboveTheCommand = QString::fromUtf8(example.folder.read("r.html")).section("interfile-cli", 0, 0);
        QVERIFY_CONTAINS(aboveTheCommand, "Ledger");
        QVERIFY_CONTAINS(aboveTheCommand, "Bank");
    }
};

QTEST_GUILESS_MAIN(ReconcileExamplesTest)
#include "reconcile_examples_test.moc"
