// The edits that touch several of a job's settings at once. Jobs are written, and compared, as commands.

#include "core/job/command_words.h"
#include "core/job/edits.h"
#include "core/job/gathering_edits.h"
#include "core/job/options.h"
#include "core/operations/operations.h"
#include "core/plan/opening.h"
#include "tests/support/jobs.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

/// "link p s --key id", in which no value has a space and every table is named.
Step stepOf(const QString& command) {
    const QStringList pieces = command.split(" --");
    QStringList paths = pieces.first().split(' ');
    Step step{operationNamed(paths.takeFirst())};
    for (const Side side : step.sides())
        step.tables[side].path = paths.takeFirst();
    step.morePaths = paths;
    for (const QString& option : pieces.sliced(1))
        optionsOf(step).take({option.section(' ', 0, 0), option.section(' ', 1)});
    return step;
}

Job jobOf(const QString& command) {
    Job job;
    std::ranges::transform(command.split(" then "), std::back_inserter(job.steps), stepOf);
    return job;
}

void verifyIs(const Job& job, const QString& command) {
    QCOMPARE(commandFor(job), commandFor(jobOf(command)));
    QVERIFY2(job == jobOf(command), "A setting is left that the command does not show.");
}

void verifyIs(const Step& step, const QString& command) {
    verifyIs(Job{{step}}, command);
}

PerSide<SharedTable> tablesWith(const QByteArray& primaryFields, const QByteArray& secondaryFields) {
    const ScratchFolder folder;
    folder.write("p.csv", primaryFields + '\n');
    folder.write("s.csv", secondaryFields + '\n');
    return openTables(onlyStep(jobIn(folder, operationNamed("merge"))), {});
}

QString refusalToReplace(Job job, const QString& name) {
    return ending(attempt([&] { return replaceTable(job, name, "new.csv"), JobSummary(); }));
}

} // namespace

class JobEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aNewStepGoesOnFromTheResultAndTakesTheOutput() {
        Job job = jobOf("export p --output out.csv --dialect excel --rejects bad.csv");
        addStep(job, operationNamed("sort"));
        addStep(job, operationNamed("append"));
        verifyIs(job,
                 "export p --rejects bad.csv then sort step:1 then append step:2 --output out.csv --dialect excel");
    }

    void removingAStep_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<std::size_t>("index");
        QTest::addColumn<QString>("after");
        const auto add = [](const char* name, const char* before, std::size_t index, const char* after) {
            QTest::newRow(name) << before << index << after;
        };
        add("the only one stays", "export p", 0, "export p");
        add("the last gives the output back", "export p then sort step:1 --output o.csv", 1, "export p --output o.csv");
        add("the first hands on its table as it is read", "export p --skip 2 then link step:1 s --key id", 0,
            "link p s --key id --primary-skip 2");
        add("to a secondary too", "export p --skip 2 then link s step:1", 0, "link s p --secondary-skip 2");
        add("later results are renumbered", "export p then sort step:1 then export step:2 then append step:1 step:3 x",
            1, "export p then export step:1 then append step:1 step:2 x");
        add("within an append", "export p then append a step:1", 0, "append a p");
    }
    void removingAStep() {
        QFETCH(const QString, before);
        QFETCH(const std::size_t, index);
        QFETCH(const QString, after);
        Job job = jobOf(before);
        removeStep(job, index);
        verifyIs(job, after);
    }

    void aTableIsReplacedInEveryStep() {
        Job job = jobOf("append /a/m /a/v.csv then link step:1 /a/v.csv --secondary-skip 1");
        replaceTable(job, "v.csv", "/b/w.csv");
        replaceTable(job, "m", "/b/n");
        verifyIs(job, "append /b/n /b/w.csv then link step:1 /b/w.csv --secondary-skip 1");
    }

    void aNameMustTellOneTable() {
        Job job = jobOf("link /a/v.csv /b/v.csv then export step:1");
        QVERIFY_CONTAINS(refusalToReplace(job, "x.csv"), "It has: v.csv.");
        QVERIFY_CONTAINS(refusalToReplace(job, "step:1"), "has no table");
        QVERIFY_CONTAINS(refusalToReplace(job, "v.csv"), "several tables");
        replaceTable(job, "/b/v.csv", "/c/w.csv");
        verifyIs(job, "link /a/v.csv /c/w.csv then export step:1");
    }

    void tablesAreAddedOnceAndRemoved() {
        Step step{operationNamed("append")};
        addTables(step, {"a", "b", "a", "c", "b"});
        verifyIs(step, "append a b c");
        removeTable(step, "b");
        removeTable(step, "a");
        removeTable(step, "unknown");
        verifyIs(step, "append c");
        removeTable(step, "c");
        QVERIFY(step == Step{operationNamed("append")});
    }

    void swappedTablesTakeTheirSettingsAlong() {
        Step step = stepOf("update p s --key id=code --map sum~amt --set amt=fill-blank --total amt --primary-skip 1 "
                           "--secondary-convert sum=ABS(sum) --unmatched-primary u.csv");
        QCOMPARE(swapTables(step, {}).inWords, QStringList());
        verifyIs(step, "update s p --key code=id --map amt~sum --set sum=fill-blank --total sum --secondary-skip 1 "
                       "--primary-convert sum=ABS(sum) --unmatched-secondary u.csv");
    }

    void aSecondSwapRestoresWhatTheFirstLeft_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("swapped");
        QTest::addColumn<int>("left");
        QTest::newRow("link") << "link p s --kind select --keep a\\:b --keep c --segby id --if x>1"
                              << "link s p --kind select" << 3;
        QTest::newRow("merge") << "merge p s --map b~a|fax~ --presort primary"
                               << "merge s p --map a~b --presort secondary" << 1;
    }
    void aSecondSwapRestoresWhatTheFirstLeft() {
        QFETCH(const QString, before);
        QFETCH(const QString, swapped);
        QFETCH(const int, left);
        Step step = stepOf(before);
        const OneSidedSettings settings = swapTables(step, {});
        QCOMPARE(settings.inWords.size(), left);
        verifyIs(step, swapped);
        QCOMPARE(swapTables(step, settings).inWords, QStringList());
        verifyIs(step, before);
    }

    void settingsForMissingFieldsAreDroppedAndListed() {
        Step step = stepOf("link p s --key id=code --keep name --keep gone --keep made --total amt --total lost "
                           "--secondary-convert old=1 --secondary-compute made=old --if gone>1");
        QCOMPARE(forgetMissingFields(step, Side::Secondary, tablesWith("id,amt", "number,NAME")),
                 (QStringList{"the key \"code\"", "the conversion of \"old\"", "the added field \"gone\"",
                              "the control total \"lost\""}));
        verifyIs(step, "link p s --keep name --keep made --total amt --secondary-compute made=old --if gone>1");
    }

    void aKeyIsNeverShortened() {
        const QString command = "update p s --key id --key gone --total lost";
        Step step = stepOf(command + " --map v~old --set old=fill-blank");
        QCOMPARE(forgetMissingFields(step, Side::Primary, {tablesWith("id,v", "id,v").primary}).size(), 2);
        verifyIs(step, command);
    }

    void switchingTheOperation_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("dropped");
        const auto add = [](const char* before, const char* after, const char* dropped) {
            QTest::newRow(before) << before << after << dropped;
        };
        add("join p s --key id --keep a --kind left", "link p s --key id --keep a", "");
        add("merge p s --key id --source-field f", "join p s --key id", "the field with the file's name");
        add("update p s --changes c --unmatched-primary u", "merge p s",
            "the list of unmatched rows, the list of changes");
        add("merge p s --key id --secondary-convert a=b", "append p s", "the secondary's conversions, the key");
        add("merge p s --secondary-sheet March", "append p s", "the secondary's own way of reading");
        add("append a b c --footer 1 --for b:skip=1", "merge a b --footer 1",
            "the options for single files, the other tables");
        add("append a b", "sort a", "the other tables");
        add("sort p --key id --total n", "export p --total n", "the key");
    }
    void switchingTheOperation() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        Step step = stepOf(before);
        QTEST(switchOperation(step, operationNamed(after.section(' ', 0, 0))).join(", "), "dropped");
        verifyIs(step, after);
    }

    void gatheringBeforehandKeepsLaterStepsOnTheirTables() {
        Job job = jobOf("export p then link step:1 m --key id then merge step:2 step:1 --key id");
        gatherBeforehand(job, 1, Side::Secondary, operationNamed("append"), {"m", "n"});
        verifyIs(job, "export p then append m n then link step:1 step:2 --key id then merge step:3 step:1 --key id");
    }

    void oneFileGetsJustWhatDiffersButForALayout() {
        Step step = stepOf("append a b --skip 1 --for a:footer=2 --for b:footer=1");
        ReadOptions reading = readingOfFile(step, "a");
        QVERIFY(reading.skip == 1 && reading.footer == 2);
        reading.footer.reset();
        reading.encoding = "cp850";
        reading.layout = "l";
        setReadingOfFile(step, "a", reading);
        verifyIs({{step}}, "append a b --skip 1 --layout l --for b:footer=1 --for a:encoding=cp850");
    }

    void pairsByNameAreListedBesideTheMap() {
        Step step = stepOf("merge p s --key id --map fax~ --secondary-compute made=1");
        QVERIFY(!step.structure.listsPairs());
        step.structure.pair({"amt", "sum"});
        QVERIFY(step.structure.listsPairs());
        listPairsByName(step, tablesWith("id,amt,name,fax,made,own", "id,sum,amt,NAME,fax"));
        verifyIs(step, "merge p s --key id --map fax~|sum~amt|NAME~name|made~made --secondary-compute made=1");
    }
};

QTEST_GUILESS_MAIN(JobEditsTest)
#include "job_edits_test.moc"
