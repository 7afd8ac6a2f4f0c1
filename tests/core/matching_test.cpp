// Update, join and link, their totals and their forecast, against the naive model on seeded random tables.

#include "core/forecast/forecast.h"
#include "core/operations/export/export.h"
#include "core/operations/join/join.h"
#include "core/operations/link/link.h"
#include "core/operations/merge/merge.h"
#include "core/operations/sort/sort.h"
#include "core/operations/update/update.h"
#include "core/pipeline/accounts.h"
#include "core/plan/opening.h"
#include "core/plan/prepare.h"
#include "core/run/indexing.h"
#include "tests/support/jobs.h"
#include "tests/support/model_matching.h"

#include <QJsonDocument>
#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

/// Each matching operation in each of its kinds and orders. An update comes once for each rule.
std::vector<AnyOperation> everyKind() {
    std::vector<AnyOperation> kinds;
    for (const SetRule rule : {SetRule::Overwrite, SetRule::UnlessBlank, SetRule::FillBlank})
        kinds.emplace_back(Update()).as<Update>()->set = rule;
    for (const JoinKind kind : {JoinKind::Inner, JoinKind::Left, JoinKind::Right, JoinKind::Full}) {
        for (const JoinOrder order : {JoinOrder::Primary, JoinOrder::Key}) {
            Join join;
            join.kind = kind;
            join.order = order;
            kinds.emplace_back(join);
        }
    }
    for (const LinkKind kind :
         {LinkKind::Exact, LinkKind::Select, LinkKind::Include, LinkKind::Exclude, LinkKind::AsOf})
        kinds.emplace_back(Link()).as<Link>()->kind = kind;
    return kinds;
}

/// A job and its two tables, saved in a folder. Successive seeds go through every kind.
struct Trial {
    explicit Trial(int seed) : dice(seed), key(randomKey(dice)) {
        const AnyOperation operation = everyKind()[static_cast<std::size_t>(seed) % everyKind().size()];
        QStringList parts;
        std::ranges::transform(key, std::back_inserter(parts), &ModelKeyPart::spelled);
        job = jobIn(folder, operation, parts);
        const bool isUpdate = is<Update>();
        tables = {tableOf("p", {"memo", "own"}, "debit"),
                  isUpdate ? tableOf("s", {"memo", "extra"}, "debit") : tableOf("s", {"remark"}, "credit")};
        if (!isUpdate)
            renameTag();
        for (const Side side : bothSides) {
            folder.write(QFileInfo(step().tables[side].path).fileName(), inRandomDialect(dice, tables[side]));
            // A few rows of text may all be digits, which a link as of them would compare as numbers.
            if (isAsOf() && key.back().kind != ModelKeyPart::Kind::Number &&
                key.back().kind != ModelKeyPart::Kind::Date)
                step().tables[side].options.fields.push_back(declare(key.back().name, "text"));
        }
        chooseRules();
        answerWhatIsAsked(job, {tables.primary.declarations, tables.secondary.declarations});
    }

    Step& step() { return onlyStep(job); }
    const Step& step() const { return onlyStep(job); }
    template <typename Kind>
    bool is() const {
        return step().operation.as<Kind>() != nullptr;
    }
    bool isAsOf() const { return step().traits().seeksLatest; }

    /// With a field of amounts whose text, without its point, is their value in cents.
    ModelTable tableOf(const QString& name, const QStringList& others, const QString& amounts) {
        ModelTable table = randomTable(dice, key, name, others, dice.below(dice.pick({3, 30, 150})));
        table.fields << amounts;
        table.declarations << amounts + ":number(1234.5)";
        for (ModelRow& row : table.rows)
            row.cells[amounts] = dice.oneIn(6) ? "" : QString::asprintf("%d.%02d", dice.below(90) - 9, dice.below(100));
        return table;
    }

    void renameTag() {
        tables.secondary.fields.replaceInStrings("tag", "mark");
        for (ModelRow& row : tables.secondary.rows)
            row.cells["mark"] = row.cells.take("tag");
    }

    void chooseRules() {
        step().structure.asIs = true;
        step().presort = {true, true};
        step().matchesBlankKeys = dice.oneIn(3);
        if (!dice.oneIn(6) && !is<Join>())
            step().duplicates = static_cast<Duplicates>(dice.oneIn(8) ? 0 : 1 + dice.below(2));
        if (auto* update = step().operation.as<Update>(); update != nullptr && dice.oneIn(2))
            update->fieldRules = {{"memo", static_cast<SetRule>(dice.below(3))}};
        if (dice.oneIn(3) && !is<Update>() && !(is<Link>() && step().operation.as<Link>()->onlyFilters()))
            (is<Join>() ? step().operation.as<Join>()->keep : step().operation.as<Link>()->keep) = {"credit", "mark"};
        if (dice.oneIn(2))
            step().totals = is<Update>() ? QStringList{"debit"} : QStringList{"debit", "credit"};
        if (dice.oneIn(2))
            step().unmatchedPaths = {folder.path("p-alone.csv"), folder.path("s-alone.csv")};
        if (is<Update>())
            step().changesPath = folder.path("changes.csv");
    }

    void stackInstead(const AnyOperation& operation) {
        step().unmatchedPaths = {};
        step().changesPath.clear();
        step().operation = operation;
        step().structure.kept = KeptFields::Union;
        step().totals.removeAll("credit");
        if (is<Export>())
            step().key.clear();
    }

    /// Perhaps by a scope, and perhaps as bad rows: most amounts are too long for their new text.
    void leaveRowsOut() {
        if (!is<Update>() && dice.oneIn(2))
            step().scope = {.from = 1 + dice.below(5), .count = dice.below(100), .ifTest = "LEN(memo) <> 3"};
        if (dice.oneIn(2)) {
            step().conversions.primary = {{Conversion::Kind::Convert, "own", "STRING(debit, 4)"}};
            step().rejectsPath = folder.path("rejects.csv");
        }
    }

    Step sortOf(Side side) const { return {.operation = Sort(), .tables = {step().tables[side]}, .key = step().key}; }

    void indexBoth() {
        for (const Side side : bothSides)
            indexTable(sortOf(side), {});
        step().presort = {};
        letShortcutsSpareRows();
    }

    void segmentSecondary() {
        Step split = sortOf(Side::Secondary);
        split.output.path = step().tables.secondary.path = folder.path("seg");
        segmentTable({{split}}, 1 + std::ssize(tables.secondary.rows) / 4, {});
        sortStably(tables.secondary.rows, key);
        letShortcutsSpareRows();
    }

    /// As of takes its last part ascending, and so not in the order of segments that descend.
    bool canUseSegments() const { return is<Link>() && (!isAsOf() || key.size() != 1 || !key.front().descending); }

    /// A link reads every row for these.
    void letShortcutsSpareRows() {
        if (is<Link>() && !dice.oneIn(4)) {
            step().totals.clear();
            step().unmatchedPaths = {};
        }
    }

    ScratchFolder folder;
    Dice dice;
    ModelKey key;
    Job job;
    PerSide<ModelTable> tables;
};

qint64 centsIn(const ModelTable& table, const QString& field) {
    qint64 cents = 0;
    for (const ModelRow& row : table.rows)
        cents += row.cells.value(field).remove('.').toLongLong();
    return cents;
}

QList<QByteArray> linesOf(const ModelTable& table) {
    return inStandardDialect(table).split('\n');
}

void verifyFiles(const Trial& trial, const ModelOutcome& expected) {
    QCOMPARE(trial.folder.read("out.csv").split('\n'), linesOf(expected.result));
    if (trial.is<Update>())
        QCOMPARE(trial.folder.read("changes.csv").split('\n'), linesOf(expected.changes));
    if (!trial.step().unmatchedPaths.primary.isEmpty()) {
        QCOMPARE(trial.folder.read("p-alone.csv").split('\n'), linesOf(expected.unmatched.primary));
        QCOMPARE(trial.folder.read("s-alone.csv").split('\n'), linesOf(expected.unmatched.secondary));
    }
}

void verifySummary(const Summary& summary, const Trial& trial, const ModelOutcome& expected) {
    QCOMPARE(summary.rowsWritten, std::ssize(expected.result.rows));
    QCOMPARE(summary.tables.secondary->superseded, expected.superseded);
    QCOMPARE(summary.changes.value_or(ChangeCounts()).changed, expected.changedRows);
    for (const Side side : bothSides) {
        QCOMPARE(summary.tables[side]->matched, expected.matched[side]);
        QCOMPARE(summary.tables[side]->unmatched, std::ssize(expected.unmatched[side].rows));
    }
    for (qsizetype total = 0; total < trial.step().totals.size(); ++total) {
        const QString field = trial.step().totals[total];
        for (const Account& account : summary.accounts) {
            const ModelTable& table = account.side ? trial.tables[*account.side] : expected.result;
            const auto& sum = account.whole.sums[static_cast<std::size_t>(total)];
            QCOMPARE(sum.has_value(), table.fields.contains(field));
            QCOMPARE(static_cast<qint64>(sum.value_or(Decimal()).units), sum ? centsIn(table, field) : 0);
        }
    }
}

void addSeeds(int count) {
    QTest::addColumn<int>("seed");
    for (int seed = 0; seed < count; ++seed)
        QTest::addRow("seed %d", seed) << seed;
}

Summary summaryOf(const Job& job, const RunExtras& extras = {}) {
    const auto outcome = runJob(job, {}, extras);
    if (!std::holds_alternative<JobSummary>(outcome))
        QTest::qFail(qPrintable(ending(outcome)), __FILE__, __LINE__);
    return std::get<JobSummary>(outcome).last();
}

QJsonObject jsonOf(const Summary& summary) {
    return summaryToJson({.job = {{summary.step}}, .steps = {summary}});
}

/// One column of keys that differ in the ways that key options ignore.
QByteArray untidyKeys(Dice& dice) {
    QByteArray table = "id,n\n";
    for (int row = dice.below(40); row >= 0; --row) {
        table += dice.pick({"", "", "0", "00"});
        table += dice.pick({"7", "8", "a7", "A7", "a-7", "A-7", "\u00e47", "-", "--", "x"}) + QByteArray(",1\n");
    }
    return table + "text,1\n";
}

} // namespace

class MatchingTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheModel_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<QString>("shortcut");
        int seed = 0;
        for (const auto& [shortcut, rounds] : {std::pair{"none", 10U}, {"index", 4U}, {"segments", 4U}}) {
            for (std::size_t count = 0; count < rounds * everyKind().size(); ++count, ++seed)
                QTest::addRow("seed %d", seed) << seed << shortcut;
        }
    }
    void agreesWithTheModel() {
        QFETCH(int, seed);
        QFETCH(QString, shortcut);
        Trial trial(seed);
        if (shortcut == "index")
            trial.indexBoth();
        if (shortcut == "segments")
            trial.segmentSecondary();
        const ModelOutcome expected = modelMatching(trial.step(), trial.key, trial.tables);
        QStringList endings;
        for (const auto& [memory, threads] :
             {std::pair{defaultMemory, 4}, {defaultMemory, 1}, {12 * kibibyte, 4}, {3 * kibibyte, 1}}) {
            trial.job.resources = {memory, threads};
            const auto outcome = runJob(trial.job, {});
            endings << ending(outcome);
            QCOMPARE(endings.last(), endings.first());
            if (expected.isRefused) {
                QVERIFY_CONTAINS(endings.last(), "as well");
                continue;
            }
            QCOMPARE(endings.last(), "done");
            const QJsonObject json = summaryToJson(std::get<JobSummary>(outcome));
            QVERIFY2(json.contains("segments") == (shortcut == "segments" && trial.canUseSegments()),
                     QJsonDocument(json).toJson(QJsonDocument::Compact).constData());
            verifyFiles(trial, expected);
            verifySummary(std::get<JobSummary>(outcome).last(), trial, expected);
        }
    }

    void forecastAgreesWithTheRun_data() { addSeeds(96); }
    void forecastAgreesWithTheRun() {
        QFETCH(int, seed);
        Trial trial(1000 + seed);
        Job& job = trial.job;
        onlyStep(job).duplicates = Duplicates::Last;
        job.resources.memory = trial.dice.oneIn(2) ? defaultMemory : 3 * kibibyte;
        if (seed >= 4 * std::ssize(everyKind()))
            trial.stackInstead(
                std::array<AnyOperation, 3>{Merge(), Sort(), Export()}.at(static_cast<std::size_t>(seed % 3)));
        trial.leaveRowsOut();
        const Forecast forecast =
            forecastStep(trial.step(), prepareTables(trial.step(), openTables(trial.step(), {}), {}).scoped, {});
        job.isDryRun = true;
        const Summary dry = summaryOf(job);
        QVERIFY(!QFile::exists(job.output().path));
        job.isDryRun = false;
        const Summary real = summaryOf(job);
        for (const char* member : {"primary", "secondary", "output", "totals"}) {
            QCOMPARE(jsonOf(dry)[member], jsonOf(real)[member]);
            QCOMPARE(jsonOf(std::get<Summary>(forecast.outcome))[member], jsonOf(real)[member]);
        }
        if (onlyStep(job).matches())
            QCOMPARE(forecast.census->matched.primary, real.tables.primary->matched);
        if (trial.is<Join>() && onlyStep(job).operation.as<Join>()->kind == JoinKind::Inner)
            QCOMPARE(forecast.census->matched.primary + forecast.census->rowsAdded, real.rowsWritten);
    }

    void hintsGainWhatTheySay_data() { addSeeds(40); }
    void hintsGainWhatTheySay() {
        QFETCH(int, seed);
        Dice dice(seed);
        const ScratchFolder folder;
        folder.write("p.csv", untidyKeys(dice));
        folder.write("s.csv", untidyKeys(dice));
        Job job = jobIn(folder, Link(), {"id"});
        job.resources.memory = seed % 2 == 0 ? defaultMemory : 3 * kibibyte;
        job.isDryRun = true;
        const KeyCensus census = *summaryOf(job).census;
        const auto gainOf = [&](const QString& options) {
            const Job other = jobIn(folder, Link(), {"id:" + options});
            return summaryOf(other).tables.primary->matched - census.matched.primary;
        };
        QHash<QString, std::int64_t> gains;
        for (const KeyCensus::Hint& hint : census.hints) {
            gains[hint.fixes.front().value] = hint.gain;
            QCOMPARE(hint.gain, gainOf(hint.fixes.front().value));
        }
        for (const char* option : {"nozeros", "nocase", "nosymbols", "noaccents"})
            QCOMPARE(gains.value(option), std::max<std::int64_t>(gainOf(option), 0));
    }

    void aLookUpAsksOnlyWhereRepeatsDiffer() {
        const ScratchFolder folder;
        QByteArray secondary = "id,rate,memo\n";
        for (int row = 0; row < 600; ++row)
            secondary += QString("k%1,%2,m%3\n").arg(row % 200).arg(row == 450 ? -1 : row % 200).arg(row).toUtf8();
        folder.write("s.csv", secondary);
        Job job = jobIn(folder, Link(), {"id"});
        onlyStep(job).operation.as<Link>()->keep = QStringList{"rate"};
        onlyStep(job).totals = QStringList{"rate"};
        for (const std::size_t memory : {defaultMemory, 3 * kibibyte}) {
            job.resources.memory = memory;
            folder.write("p.csv", "id\nk51\nk49\n");
            QCOMPARE(ending(runJob(job, {})), "done");
            QCOMPARE(folder.read("out.csv"), "id,rate\nk51,51\nk49,49\n");
            folder.write("p.csv", "id\nk51\nk50\n");
            const Message doubt = std::get<Failure>(runJob(job, {})).messages().front();
            QVERIFY(doubt.isQuestion);
            QVERIFY(doubt.evidence ==
                    (std::vector<QuotedRow>{{52, {"k50", "50", "m50"}}, {452, {"k50", "-1", "m450"}}}));
        }
    }

    void aShortRowIsFoundInAnyMemory() {
        const ScratchFolder folder;
        QByteArray secondary = "id,name,limit\n";
        for (int row = 0; row < 600; ++row)
            secondary += QString(row % 100 == 50 ? "k%1,B\n" : "k%1,B,5\n").arg(row).toUtf8();
        folder.write("p.csv", "id,name,limit\nk50,A,\nk51,A,7\nk450,A,9\n");
        folder.write("s.csv", secondary);
        Job job = jobIn(folder, Update(), {"id"});
        for (const std::size_t memory : {defaultMemory, 3 * kibibyte}) {
            job.resources.memory = memory;
            QVERIFY_CONTAINS(ending(runJob(job, {})), "data: s.csv, line 452, field limit: The row ends before");
        }
        onlyStep(job).operation.as<Update>()->set = SetRule::UnlessBlank;
        QCOMPARE(ending(runJob(job, {})), "done");
    }

    void theResultsFieldsDescribeItsCells() {
        const ScratchFolder folder;
        folder.write("p.csv", "id,blank,whole,mixed,other,own\na,,7,1.5,5,1\n");
        folder.write("s.csv", "id;blank;whole;mixed;other\nb;24.03.2025;1.234,567;2,5;text\n");
        for (const AnyOperation& operation : std::vector<AnyOperation>{Merge(), Update()}) {
            Job job = jobIn(folder, operation, {"id"});
            onlyStep(job).structure = {.kept = KeptFields::Union, .asIs = true};
            const Fields fields = planStep(onlyStep(job), openTables(onlyStep(job), {})).fields;
            QStringList described;
            for (const Field& field : fields)
                described << (field.name + ' ' + typeName(field.format.type) + ' ' + field.formatInWords()).trimmed();
            QCOMPARE(described.join(", "),
                     "id text, blank date DD.MM.YYYY, whole number 1.234,5, mixed text, other text, own number whole");
            QCOMPARE(fields[2].sample.decimals, 3);
            QCOMPARE(fields[2].sample.length, 9);
        }
    }

    void badRowsAreSetAsideOnlyIfMostWouldStay() {
        const ScratchFolder folder;
        Job job = jobIn(folder, Export());
        onlyStep(job).totals = QStringList{"n"};
        for (const auto& [table, fixes] : {std::pair{"id,n\na,1\nb,x\nc,2\n", 1U}, {"id,n\na,x\nb,y\nc,2\n", 0U}}) {
            folder.write("p.csv", table);
            QCOMPARE(std::get<Failure>(runJob(job, {})).messages().front().fixes.size(), fixes);
        }
    }

    void oneKeyMayHoldMoreRowsThanMemory() {
        const ScratchFolder folder;
        QByteArray secondary = "id,b\n";
        QByteArray expected = "id,a,b\n";
        for (int row = 0; row < 2000; ++row)
            secondary += "k," + QByteArray::number(row) + '\n';
        for (int pair = 0; pair < 4000; ++pair)
            expected += (pair < 2000 ? "k,x," : "k,y,") + QByteArray::number(pair % 2000) + '\n';
        folder.write("p.csv", "id,a\nk,x\nk,y\n");
        folder.write("s.csv", secondary);
        Job job = jobIn(folder, Join(), {"id"});
        job.resources.memory = 3 * kibibyte;
        for (const JoinOrder order : {JoinOrder::Primary, JoinOrder::Key}) {
            onlyStep(job).operation.as<Join>()->order = order;
            QCOMPARE(ending(runJob(job, {})), "done");
            QCOMPARE(folder.read("out.csv"), expected);
        }
    }

    void anUpdateMarksItsChanges() {
        const ScratchFolder folder;
        QByteArray primary = "id,v,w\n";
        QByteArray secondary = "id,w\n";
        for (int row = 0; row < 9000; ++row) {
            primary += QString("k%1,v,\"old, %1\"\n").arg(row).toUtf8();
            secondary += row % 3 == 0 ? QString("k%1,new\n").arg(row).toUtf8() : "";
        }
        folder.write("p.csv", primary);
        folder.write("s.csv", secondary);
        const Summary summary = summaryOf(jobIn(folder, Update(), {"id"}), {.keepsTables = true});
        QCOMPARE(summary.marks->inRows(0, 9000).size(), 3000U);
        const auto marks = summary.marks->inRows(8000, 4);
        QCOMPARE(marks.size(), 1U);
        QCOMPARE(marks[0].row, 8001);
        QCOMPARE(marks[0].field, 2U);
        QCOMPARE(marks[0].oldValue, "old, 8001");
    }

    void accountsThatDoNotTieFail() {
        Account account{{}, {"Rows written", 3, {Decimal{1050, 2}}}, {{"Matched", 3, {Decimal{105, 1}}}}};
        const auto ties = [&] {
            return attempt([&] { return checkAccountsTie({account}, {"amount"}), true; }).index() == 0;
        };
        QVERIFY(ties());
        account.whole.sums = {Decimal{1051, 2}};
        QVERIFY(!ties());
        account.whole = {"Rows written", 4, account.parts[0].sums};
        QVERIFY(!ties());
    }
};

QTEST_GUILESS_MAIN(MatchingTest)
#include "matching_test.moc"
