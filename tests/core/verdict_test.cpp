// The accounts of a run, and the verdict on them.

#include "core/operations/export/export.h"
#include "core/operations/operations.h"
#include "core/pipeline/pipeline.h"
#include "core/plan/opening.h"
#include "core/report/verdict.h"
#include "tests/support/command_line.h"
#include "tests/support/jobs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

/// Loses a row without a word, as a faulty stage would.
class RowLoss final : public RowStage {
public:
    void apply(RowBatch& rows) override {
        if (rows.size() > 1)
            rows.remove(std::array<std::size_t, 1>{1});
    }
};

struct Run {
    Run(const ScratchFolder& folder, const QString& arguments)
        : result(runCommand(folder, arguments + " --summary summary.json --force")),
          summary(QJsonDocument::fromJson(folder.read("summary.json"))) {}

    QString verdict() const { return result.exit == 0 ? summary["verdict"].toString() : result.err; }
    QString total(const char* member) const { return summary["totals"][0][member].toString(); }

    CommandResult result;
    QJsonDocument summary;
};

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void aLostRowBreaksTheTie_data() {
        QTest::addColumn<QString>("operation");
        QTest::addColumn<Side>("side");
        for (const char* operation : {"merge", "update", "join", "link"}) {
            for (const Side side : bothSides)
                QTest::addRow("%s %d", operation, static_cast<int>(side)) << operation << side;
        }
    }
    void aLostRowBreaksTheTie() {
        QFETCH(const QString, operation);
        QFETCH(const Side, side);
        const ScratchFolder folder;
        folder.write("p.csv", "id,amt\n1,10\n2,20\n3,30\n");
        folder.write("s.csv", "id,amt\n2,5\n3,6\n4,7\n");
        Step step = onlyStep(jobIn(folder, operationNamed(operation), {"id"}));
        step.totals = {"amt"};
        const Context context;
        const PerSide<SharedTable> tables = openTables(step, context);
        const auto endingWith = [&](const Destinations& destinations) {
            return ending(attempt([&] {
                return JobSummary{
                    .steps = {Pipeline(step, tables, planStep(step, tables), destinations, context).run()}};
            }));
        };
        const auto losingARow = [side](const SharedTable& table) {
            auto faulty = std::make_shared<Table>(*table);
            if (table->info.place.side == side)
                faulty->stages.emplace_back([] { return std::make_unique<RowLoss>(); });
            return faulty;
        };
        QCOMPARE(endingWith({}), "done");
        QVERIFY_CONTAINS(endingWith({.observe = losingARow}),
                         "The run does not tie. Rows read differ from their parts by 1 row");
    }

    void controlTotalsHoldTheRowsOutOfScope() {
        const ScratchFolder folder;
        folder.write("p.csv", "id,amt\n3,100.5\n1,200\n2,300\n");
        folder.write("s.csv", "id,amt\n4,1\n");
        const QString merge = "merge p.csv s.csv --key id --total amt --if 'amt > 101'";
        const Run presorted(folder, merge + " --presort primary");
        QCOMPARE(runCommand(folder, "index p.csv --key id").exit, 0);
        for (const Run& run : {presorted, Run(folder, merge)}) {
            QCOMPARE(run.verdict(), "ties");
            QCOMPARE(run.total("primary"), "500");
            QCOMPARE(run.total("primary_out_of_scope"), "100.5");
            QCOMPARE(run.total("output"), "501");
            QVERIFY_CONTAINS(run.result.err.simplified(), "p.csv 3 600.5 Into the result 2 500 Out of scope 1 100.5");
        }
    }

    void aValueOutOfScopeThatIsNoNumberShows() {
        const ScratchFolder folder;
        folder.write("p.csv", "id,amt\n1,100\n2,N/A\n3,300\n");
        const Run run(folder, "export p.csv --total amt --first 1");
        QCOMPARE(run.total("primary_out_of_scope"), "300");
        QVERIFY_CONTAINS(run.result.err, "line 3, field amt: \"N/A\" is not a number");
        QVERIFY_CONTAINS(run.result.err.simplified(), "Out of scope, with an unreadable value 1");
    }

    void onlyACleanRunIsGreen_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("reason");
        QTest::newRow("clean") << "join one.csv one.csv --key id --total amt"
                               << "";
        QTest::newRow("rows multiplied") << "join one.csv two.csv --key id"
                                         << "Duplicate keys add 1 row";
        QTest::newRow("the primary's amounts") << "join one.csv two.csv --key id --total amt"
                                               << "add 1,000 to the result's total of \"amt\"";
        QTest::newRow("the secondary's amounts") << "join two.csv one.csv --key id --total amt"
                                                 << "add 1,000 to the result's total of \"amt\"";
        QTest::newRow("many to one") << "join two.csv one.csv --key id --total fee"
                                     << "";
        QTest::newRow("a look-up") << "link two.csv one.csv --key id --total amt"
                                   << "";
        QTest::newRow("bad rows") << "export bad.csv --rejects rejects.csv"
                                  << "1 bad row of bad.csv is set aside";
    }
    void onlyACleanRunIsGreen() {
        QFETCH(const QString, arguments);
        QFETCH(const QString, reason);
        const ScratchFolder folder;
        folder.write("one.csv", "id,amt\n1,1000\n");
        folder.write("two.csv", "id,fee\n1,2\n1,3\n");
        folder.write("bad.csv", "id,fee\n1,2\n2,3,4\n3,4\n4,5\n");
        const Run run(folder, arguments + " --quiet");
        QCOMPARE(run.verdict(), reason.isEmpty() ? "ties" : "attention");
        QCOMPARE(run.result.err.isEmpty(), reason.isEmpty());
        QVERIFY_CONTAINS(run.result.err, reason);
    }

    void aStatedTotalDecidesTheVerdict() {
        const ScratchFolder folder;
        const QByteArray rows = "day,text,amt\n2025-03-14,Buy,10.00\n2025-03-15,Fee,20.00\n";
        folder.write("right.csv", rows + "Total,,30.00\n");
        folder.write("wrong.csv", rows + "Total,,130.00\n");
        const Run right(folder, "export right.csv --total amt");
        QCOMPARE(right.verdict(), "ties");
        QCOMPARE(right.summary["primary"]["total_rows"].toInt(), 1);
        const Run wrong(folder, "merge right.csv wrong.csv --key day --total-rows skip --quiet");
        QCOMPARE(wrong.verdict(), "differs");
        QVERIFY_CONTAINS(wrong.result.err, "Verdict: Differs. wrong.csv states 130.00");
        QCOMPARE(wrong.summary["stated_totals"][1].toObject(), (QJsonObject{{"table", "wrong.csv"},
                                                                            {"line", 4},
                                                                            {"field", "amt"},
                                                                            {"stated", "130.00"},
                                                                            {"sum", "30.00"},
                                                                            {"ties", false}}));
    }

    void aDifferenceOutweighsAConcern() {
        Summary summary{.step = {Export()}, .tables = {RowCounts{.fullSheets = 1}}, .accounts = {{Side::Primary}}};
        QCOMPARE(judgeRun(summary).verdict, Verdict::Attention);
        summary.tables.primary->totalRows.push_back({.totals = {{"amt", {130}, {30}}}, .dispute = 0});
        const Judgement judgement = judgeRun(summary);
        QCOMPARE(judgement.verdict, Verdict::Differs);
        QVERIFY_CONTAINS(judgement.reasons.first(), "a difference of 100.");
        QVERIFY_CONTAINS(judgement.reasons.last(), "exactly full");
    }
};

QTEST_GUILESS_MAIN(VerdictTest)
#include "verdict_test.moc"
