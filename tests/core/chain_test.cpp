// A job of several steps against the same steps run one by one through files, on seeded random chains.

#include "core/job/command_words.h"
#include "core/job/edits.h"
#include "core/job/fixes.h"
#include "core/job/options.h"
#include "core/operations/operations.h"
#include "core/report/verdict.h"
#include "core/saved/job_file.h"
#include "tests/support/command_line.h"
#include "tests/support/dice.h"
#include "tests/support/jobs.h"
#include "tests/support/watched_file_system.h"

#include <QJsonArray>
#include <QTest>

using namespace interfile;
using namespace interfile::test;
using Access = WatchedFileSystem::Access;

namespace {

/// Results of more than a few hundred bytes stream from step to step in this.
constexpr std::size_t tinyMemory = 12 * kibibyte;

/// The lines of each file, by its name.
using Files = QMap<QString, QByteArrayList>;

QByteArray anyTable(Dice& dice, const QByteArray& ownField) {
    QByteArray table = "id,amt,memo," + ownField + '\n';
    for (int row = 0, rows = 3 + dice.below(dice.pick({5, 40, 100})); row < rows; ++row) {
        const bool mayBeBlank = row > 1;
        table += mayBeBlank && dice.oneIn(20) ? "" : dice.pick({"K", "k"}) + QByteArray::number(dice.below(50));
        table += ',';
        if (!mayBeBlank || !dice.oneIn(8))
            table += QString::asprintf("%d.%02d", dice.below(120) - 9, dice.below(100)).toUtf8();
        table += dice.pick({",rent", ",", ", fee ", R"(,"a, ""b""")", ",\"two\nlines\"", ",M\u00e4rz"});
        table += ',' + ownField + QByteArray::number(row) + '\n';
    }
    return table;
}

/// A chain whose steps have each been run alone, as they were drawn. Every table has the fields `id`, `amt` and `memo`.
class Trial {
public:
    explicit Trial(int seed) : dice_(seed) {
        for (const char* name : {"a", "b", "c"})
            folder.write(name + QString(".csv"), anyTable(dice_, name + QByteArray("_own")));
        for (int count = dice_.between(2, 5); count > 0 && !QTest::currentTestFailed(); --count) {
            job.steps.push_back(anyStep(count == 1));
            runAlone();
        }
        if (sumsAmounts_)
            job.steps[anyBelow(job.steps.size())].totals = {"amt"};
    }

    /// What the job has written, which this removes.
    Files takeOutputs() const {
        Files files;
        for (const QString& name : folder.entries().filter("out-")) {
            files[name] = folder.read(name).split('\n');
            QFile::remove(folder.path(name));
        }
        return files;
    }

    ScratchFolder folder;
    Job job;
    Files expected;
    std::vector<Summary> alone;

private:
    std::size_t anyBelow(std::size_t limit) { return static_cast<std::size_t>(dice_.below(static_cast<int>(limit))); }

    QString anyTablePath() {
        if (job.steps.empty() || dice_.oneIn(2))
            return folder.path(dice_.pick({"a.csv", "b.csv", "c.csv"}));
        return pathOfResult(anyBelow(job.steps.size()));
    }

    /// A join of long results with each other could be vast, and a summary lacks the fields that later steps name.
    AnyOperation anyOperation(bool isLast) {
        const bool areShort = std::ranges::all_of(alone, [](const Summary& one) { return one.rowsWritten < 400; });
        std::vector<AnyOperation> operations = allOperations();
        std::erase_if(operations, [&](const AnyOperation& one) { return one->traits().groups && !isLast; });
        const AnyOperation& operation = operations[anyBelow(operations.size())];
        return operation.name() != "join" || areShort ? operation : operationNamed("link");
    }

    Step anyStep(bool isLast) {
        Step step{anyOperation(isLast)};
        for (int count = step.gathers() ? dice_.below(3) : 0; count > 0; --count)
            step.morePaths << QString();
        for (QString* path : step.tablePaths())
            *path = anyTablePath();
        if (!job.steps.empty() && !dice_.oneIn(3))
            step.tables.primary.path = pathOfResult(job.steps.size() - 1);
        step.morePaths.removeDuplicates();
        step.morePaths.removeAll(step.tables.primary.path);
        chooseShape(step);
        chooseRows(step);
        chooseOutputs(step, isLast);
        return step;
    }

    /// Gives the step the option, if its operation takes that.
    static void offer(Step& step, const QString& name, const QString& value = {}) {
        const Options options = optionsOf(step);
        if (const Option* option = options.find(name); option != nullptr && option->isOffered)
            option->take(value);
    }

    void chooseShape(Step& step) {
        for (const Option& option : step.operation.options()) {
            if (const QStringList& words = option.value.choices; !words.isEmpty())
                option.take(words[dice_.below(static_cast<int>(words.size()))]);
        }
        offer(step, "key", dice_.pick({"id", "id:nocase", "id:nocase", "id:natural"}));
        if (!step.matches() && dice_.oneIn(2))
            offer(step, "key", "amt:number,desc");
        if (step.needsOrder())
            offer(step, "presort", "both");
        offer(step, "amount", "amt");
        offer(step, "duplicates", dice_.pick({"first", "last"}));
        offer(step, "fields", dice_.pick({"union", "primary", "common"}));
        offer(step, "set", dice_.pick({"overwrite", "unless-blank", "fill-blank"}));
        if (dice_.oneIn(4))
            offer(step, "match-blank-keys");
        if (dice_.oneIn(5))
            offer(step, "source-field", ownName("from"));
    }

    void chooseRows(Step& step) {
        if (dice_.oneIn(4))
            offer(step, "convert", dice_.pick({"memo=UPPER(memo)", "memo=FILLDOWN(memo)", "id=LOWER(id)"}));
        if (dice_.oneIn(4))
            offer(step, "primary-compute", ownName("twice") + "=amt * 2");
        // The few amounts that are too long for this make bad rows.
        if (dice_.oneIn(6)) {
            offer(step, "primary-compute", ownName("short") + "='x' & STRING(amt, 5)");
            offer(step, "rejects", outputPath("bad"));
        }
        if (step.traits().takesScope && dice_.oneIn(3))
            step.scope = {dice_.between(1, 3), dice_.between(10, 120), {}, dice_.pick({"", "amt > 5", "LEN(id) > 2"})};
    }

    void chooseOutputs(Step& step, bool isLast) {
        if (isLast || dice_.oneIn(3))
            step.output = {outputPath("result"), dice_.pick({OutputDialect::Standard, OutputDialect::Excel})};
        for (const char* list : {"changes", "unmatched-primary", "unmatched-secondary"}) {
            if (dice_.oneIn(3))
                offer(step, list, outputPath(list));
        }
    }

    QString ownName(const QString& stem) const { return stem + QString::number(job.steps.size() + 1); }
    QString outputPath(const QString& stem) const { return folder.path("out-" + ownName(stem) + ".csv"); }

    /// Each result goes to a file of the name that it has in a chain, since lists and source fields tell that name.
    void runAlone() {
        Step step = job.steps.back();
        for (QString* path : step.tablePaths()) {
            if (const auto index = stepIn(*path))
                *path = folder.path(nameOfResult(*index));
        }
        // In a chain the type carries on, though no amount is left to show it.
        for (const Side side : step.sides())
            step.tables[side].options = {.delimiter = ',',
                                         .skip = 0,
                                         .footer = 0,
                                         .headerRows = 1,
                                         .fields = {declare("amt", "number(1234.5)")}};
        if (sumsAmounts_)
            step.totals = {"amt"};
        const QString result = folder.path(nameOfResult(alone.size()));
        if (step.output.path == standardStream)
            step.output.path = result;
        const auto outcome = runKeepingFieldsApart(step);
        QCOMPARE(ending(outcome), "done");
        alone.push_back(std::get<JobSummary>(outcome).last());
        expected.insert(takeOutputs());
        if (step.output.path != result) {
            step.output = {result, OutputDialect::Standard};
            QCOMPARE(ending(runJob({{step}}, {})), "done");
            takeOutputs();
        }
    }

    /// A diff asks whether two fields with like names are one. The answer goes into the chain too.
    Outcome<JobSummary> runKeepingFieldsApart(Step& step) {
        while (true) {
            auto outcome = runJob({{step}}, {});
            const auto* failure = std::get_if<Failure>(&outcome);
            const std::vector<Fix> answers = failure ? failure->messages().front().fixes : std::vector<Fix>();
            if (answers.empty() || answers.back().action != Fix::Action::PairFields)
                return outcome;
            for (Step* asking : {&step, &job.steps.back()})
                applyFix(*asking, answers.back(), {});
        }
    }

    Dice dice_;
    bool sumsAmounts_ = dice_.below(3) > 0;
};

void verifyOutputs(const Trial& trial) {
    const Files found = trial.takeOutputs();
    QCOMPARE(found.keys(), trial.expected.keys());
    for (const QString& name : found.keys())
        QCOMPARE(found[name], trial.expected[name]);
}

void verifyAccounts(const Summary& inChain, const Summary& alone) {
    QCOMPARE(inChain.rowsWritten, alone.rowsWritten);
    for (const Side side : alone.step.sides())
        QCOMPARE(countsToJson(*inChain.tables[side]), countsToJson(*alone.tables[side]));
    const auto totalsOf = [](const Summary& one) { return summaryToJson({{{one.step}}, {one}})["totals"].toArray(); };
    QCOMPARE(totalsOf(inChain), totalsOf(alone));
    QCOMPARE(judgeRun(inChain).verdict, judgeRun(alone).verdict);
}

/// Shows the chain if the test fails.
auto tellingOnFailure(const Trial& trial) {
    return qScopeGuard([&trial] {
        if (QTest::currentTestFailed())
            qWarning("%s", qUtf8Printable(commandFor(trial.job).remove(trial.folder.path() + '/')));
    });
}

void addSeeds(int count) {
    QTest::addColumn<int>("seed");
    for (int seed = 0; seed < count; ++seed)
        QTest::addRow("seed %d", seed) << seed;
}

/// Exports a long table, and then does `operation` with that.
Job exportThen(const ScratchFolder& folder, const QString& operation) {
    folder.write("p.csv", shuffledTable(500));
    Job job = jobIn(folder, operationNamed("export"));
    addStep(job, operationNamed(operation));
    return job;
}

int accessesOf(const Job& job, Access access) {
    WatchedFileSystem files;
    return ending(runJob(job, {.files = &files})) == "done" ? files.count(access) : -1;
}

} // namespace

class ChainTest : public QObject {
    Q_OBJECT

private slots:
    void givesWhatItsStepsGiveAlone_data() { addSeeds(60); }
    void givesWhatItsStepsGiveAlone() {
        QFETCH(const int, seed);
        Trial trial(seed);
        const auto telling = tellingOnFailure(trial);
        const int threads = seed % 2 == 0 ? 1 : 4;
        for (const Resources& resources :
             {Resources{defaultMemory, threads}, {minMemory, 5 - threads}, {tinyMemory, 4}, {tinyMemory, 1}}) {
            if (QTest::currentTestFailed())
                return;
            trial.job.resources = resources;
            WatchedFileSystem files;
            const auto outcome = runJob(trial.job, {.files = &files});
            QCOMPARE(ending(outcome), "done");
            QCOMPARE(files.liveSpills(), 0);
            verifyOutputs(trial);
            for (std::size_t index = 0; const Summary& step : std::get<JobSummary>(outcome).steps)
                verifyAccounts(step, trial.alone.at(index++));
        }
    }

    void aDryRunCountsTheSameAndWritesNothing_data() { addSeeds(15); }
    void aDryRunCountsTheSameAndWritesNothing() {
        QFETCH(const int, seed);
        Trial trial(1000 + seed);
        const auto telling = tellingOnFailure(trial);
        trial.job.isDryRun = true;
        trial.job.resources = {seed % 2 == 0 ? defaultMemory : tinyMemory, 4};
        const auto outcome = runJob(trial.job, {});
        QCOMPARE(ending(outcome), "done");
        QVERIFY(trial.takeOutputs().isEmpty());
        for (std::size_t index = 0; const Summary& step : std::get<JobSummary>(outcome).steps)
            verifyAccounts(step, trial.alone.at(index++));
    }

    void survivesItsCommandAndItsFile_data() { addSeeds(15); }
    void survivesItsCommandAndItsFile() {
        QFETCH(const int, seed);
        const Trial trial(2000 + seed);
        const auto telling = tellingOnFailure(trial);
        const QString arguments = commandFor(trial.job, Shell::Posix).section(' ', 1);
        for (const QString& command : QStringList{arguments + " --save-job j --report r.html", "run j --force"}) {
            const CommandResult result = runCommand(trial.folder, command);
            QVERIFY2(result.exit == 0, qUtf8Printable(result.err));
            verifyOutputs(trial);
        }
        Job saved = readJobFile(trial.folder.path("j"), realFileSystem());
        saved.reportPath.clear();
        for (Step& step : saved.steps)
            step.expected = {};
        QVERIFY2(saved == trial.job, qUtf8Printable(commandFor(saved)));
    }

    void aStepRunsOnceHoweverOftenItIsRead() {
        const ScratchFolder folder;
        Job once = exportThen(folder, "export");
        Job often = exportThen(folder, "join");
        often.steps.back().tables.secondary.path = pathOfResult(0);
        often.steps.back().key = {parseKeyPart("id")};
        addStep(often, operationNamed("append"));
        often.steps.back().morePaths = {pathOfResult(0)};
        often.steps.back().structure.kept = KeptFields::Union;

        for (const int threads : {1, 4}) {
            once.resources.threads = often.resources.threads = threads;
            QVERIFY(accessesOf(once, Access::Read) > 0);
            QCOMPARE(accessesOf(often, Access::Read), accessesOf(once, Access::Read));
        }
    }

    /// Shows that the budgets above do reach both ways of passing a result on.
    void aLongResultStreamsToItsOnlyReader() {
        const ScratchFolder folder;
        Job job = exportThen(folder, "export");
        job.resources = {tinyMemory, 4};
        QCOMPARE(accessesOf(job, Access::CreateSpill), 0);
        job.resources.threads = 1;
        QCOMPARE(accessesOf(job, Access::CreateSpill), 1);
    }
};

QTEST_GUILESS_MAIN(ChainTest)
#include "chain_test.moc"
