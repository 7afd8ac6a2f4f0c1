// What does not fit in its budget: the matching step against a naive model, and how much work and room a job takes.

#include "core/base/ordered_work.h"
#include "core/base/read_ahead.h"
#include "core/combine/matching.h"
#include "core/operations/diff/diff.h"
#include "core/operations/join/join.h"
#include "core/operations/merge/merge.h"
#include "core/operations/sort/sort.h"
#include "core/operations/update/update.h"
#include "tests/support/dice.h"
#include "tests/support/jobs.h"
#include "tests/support/watched_file_system.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;
using Access = WatchedFileSystem::Access;
using Partners = MatchPolicy::Partners;

namespace {

struct Row {
    std::string key;
    /// Its number, a value in which rows may have to agree, and filling.
    std::string text;
};

/// Many rows share one key, or none do, and rows have each length that findings treat differently.
std::vector<Row> randomRows(Dice& dice, int keys, bool repeats) {
    std::vector<Row> rows;
    const int hotShare = dice.pick({2, 1000});
    const int longShare = dice.pick({3, 40});
    for (int number = 0, count = dice.below(dice.pick({5, 400})); number < count; ++number) {
        int key = number;
        if (repeats)
            key = dice.oneIn(hotShare) ? 1 : dice.below(keys);
        const std::string filling(dice.oneIn(longShare) ? dice.pick({300U, 300U, 9000U}) : 3U, 'x');
        rows.push_back({std::to_string(key) + '\0',
                        std::to_string(number) + (dice.oneIn(300) ? ",odd," : ",usual,") + filling + '\n'});
    }
    return rows;
}

MatchPolicy randomPolicy(Dice& dice) {
    MatchPolicy policy{.partners =
                           dice.pick({Partners::All, Partners::All, Partners::First, Partners::Last, Partners::Only}),
                       .alwaysSupersedes = dice.oneIn(2),
                       .blankKey = dice.oneIn(2) ? std::string("0") + '\0' : "",
                       .reportsSecondary = {dice.oneIn(2), dice.oneIn(2), dice.oneIn(2)},
                       .countsRepeats = dice.oneIn(2),
                       .countsFurtherPairs = dice.oneIn(2)};
    if (policy.partners == Partners::First && dice.oneIn(2))
        policy.mustAgreeIn = {1};
    return policy;
}

class ListedRows final : public KeyedSource {
public:
    explicit ListedRows(std::span<const Row> rows) : rows_(rows) {}

    bool read(KeyedBatch& batch) override {
        batch.clear();
        for (; batch.size() < 3 && !rows_.empty(); rows_ = rows_.subspan(1)) {
            batch.keys.bytes.append(rows_.front().key);
            batch.rows.bytes.append(rows_.front().text);
            batch.add({}, {});
        }
        return batch.size() > 0;
    }

private:
    std::span<const Row> rows_;
};

class ListedInputs final : public MatchInputs {
public:
    explicit ListedInputs(const PerSide<std::vector<Row>>& tables) : tables_(tables) {}

    KeyedSource& rows(Side side) override { return sources_.emplace_back(tables_[side]); }
    KeyedSource& primaryKeys() override { return rows(Side::Primary); }
    std::size_t secondarySize() const override { return 100 * tables_.secondary.size(); }

private:
    const PerSide<std::vector<Row>>& tables_;
    std::deque<ListedRows> sources_;
};

/// What a sink was told, in words.
class Told final : public MatchSink {
public:
    void pair(std::string_view primary, std::string_view secondary, bool isFirstPartner) override {
        inOrder_ << nameOf(primary) + (isFirstPartner ? " first with " : " also with ") + nameOf(secondary);
    }
    void primaryAlone(std::string_view row) override { inOrder_ << nameOf(row) + " alone"; }
    void settleSecondary(std::string_view row, Fate fate) override { inOrder_ << nameOf(row) + ' ' + spell(fate); }
    void countRepeat(std::string_view row, PerSide<std::int64_t> rows) override {
        inAnyOrder_ << QString("%1 repeats %2, %3").arg(nameOf(row)).arg(rows.primary).arg(rows.secondary);
    }
    void countFurtherPairs(Side side, std::string_view row, std::int64_t pairs) override {
        inAnyOrder_ << QString("%1 of side %2 is in %3 more").arg(nameOf(row)).arg(static_cast<int>(side)).arg(pairs);
    }

    QStringList with(const FateCounts& counts) && {
        inAnyOrder_.sort();
        return inOrder_ + inAnyOrder_
               << QString("%1 %2 %3").arg(counts.rows[0]).arg(counts.rows[1]).arg(counts.rows[2]);
    }

private:
    static QString nameOf(std::string_view row) {
        return QString::fromUtf8(row.substr(0, 12)) + QString::number(row.size());
    }

    QStringList inOrder_;
    QStringList inAnyOrder_;
};

QStringList refusalAt(std::int64_t row) {
    return {QString("refused at %1").arg(row)};
}

/// Finds each row's partners by looking at every row of the other table.
class NaiveMatch {
public:
    NaiveMatch(const PerSide<std::vector<Row>>& tables, const MatchPolicy& policy) : tables_(tables), policy_(policy) {}

    QStringList outcome() && {
        for (const Row& row : tables_.primary)
            pair(row);
        for (const Row& row : tables_.secondary) {
            if (!settle(row))
                return refusalAt(&row - tables_.secondary.data());
        }
        return std::move(told_).with(counts_);
    }

private:
    std::vector<const Row*> rowsLike(const Row& model, Side side) const {
        std::vector<const Row*> rows;
        for (const Row& row : tables_[side]) {
            if (row.key == model.key && row.key != policy_.blankKey)
                rows.push_back(&row);
        }
        return rows;
    }

    const Row* chosenOf(const std::vector<const Row*>& rows) const {
        return policy_.partners == Partners::Last ? rows.back() : rows.front();
    }

    void pair(const Row& row) {
        const auto partners = rowsLike(row, Side::Secondary);
        if (partners.empty()) {
            told_.primaryAlone(row.text);
            return;
        }
        told_.pair(row.text, chosenOf(partners)->text, true);
        if (policy_.partners != Partners::All || partners.size() == 1)
            return;
        if (policy_.countsFurtherPairs && rowsLike(row, Side::Primary).front() != &row) {
            told_.countFurtherPairs(Side::Primary, row.text, std::ssize(partners) - 1);
            return;
        }
        for (const Row* further : std::span(partners).subspan(1))
            told_.pair(row.text, further->text, false);
    }

    /// False if the row is refused.
    bool settle(const Row& row) {
        const auto alike = rowsLike(row, Side::Secondary);
        const std::int64_t hits = std::ssize(rowsLike(row, Side::Primary));
        const Fate fate = alike.empty() ? Fate::Unmatched : policy_.fateOf(hits > 0, chosenOf(alike) == &row);
        const bool isRepeat = !alike.empty() && alike.front() != &row;
        const auto isOdd = [](const Row& one) { return one.text.find(",odd,") != std::string::npos; };
        if ((isRepeat && policy_.partners == Partners::Only) ||
            (fate == Fate::Superseded && !policy_.mustAgreeIn.empty() && isOdd(row) != isOdd(*alike.front())))
            return false;
        ++counts_[fate];
        if (policy_.reports(fate))
            told_.settleSecondary(row.text, fate);
        if (policy_.countsRepeats && !isRepeat && std::max(hits, std::ssize(alike)) > 1)
            told_.countRepeat(row.text, {hits, std::ssize(alike)});
        if (policy_.countsFurtherPairs && policy_.partners == Partners::All && isRepeat && hits > 1)
            told_.countFurtherPairs(Side::Secondary, row.text, hits - 1);
        return true;
    }

    const PerSide<std::vector<Row>>& tables_;
    const MatchPolicy& policy_;
    Told told_;
    FateCounts counts_;
};

QStringList outcomeOfMatch(const PerSide<std::vector<Row>>& tables, const MatchPolicy& policy, const Context& context) {
    ListedInputs inputs(tables);
    Told told;
    try {
        const FateCounts counts = match(inputs, policy, told, context);
        return std::move(told).with(counts);
    } catch (const RepeatedKey& repeat) {
        return refusalAt(repeat.row);
    }
}

/// Rows whose keys take turns, each with an amount of 1.25 and `filling` bytes more.
QByteArray tableOfKeys(const QByteArray& amount, int rows, int keys, int filling = 1, char letter = 'x') {
    QByteArray table = "id," + amount + ",memo\n";
    for (int row = 0; row < rows; ++row)
        table += 'K' + QByteArray::number(100 + row % keys) + ",1.25," + QByteArray(filling, letter) + '\n';
    return table;
}

/// Gives batches of a megabyte, and counts them.
class LongRows final : public Source<Bytes> {
public:
    bool read(Bytes& batch) override {
        batch.resize(mebibyte);
        return ++given <= 50;
    }

    std::atomic<int> given = 0;
};

} // namespace

class SpillingTest : public QObject {
    Q_OBJECT

private slots:
    void matchAgreesWithTheModelInAnyBudget_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 300; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void matchAgreesWithTheModelInAnyBudget() {
        QFETCH(int, seed);
        Dice dice(seed);
        const MatchPolicy policy = randomPolicy(dice);
        const int keys = dice.pick({10, 300});
        const PerSide<std::vector<Row>> tables{
            randomRows(dice, keys, true), randomRows(dice, keys, policy.partners != Partners::Only || dice.oneIn(3))};
        const QStringList expected = NaiveMatch(tables, policy).outcome();
        for (const std::size_t memory : {defaultMemory, 200 * kibibyte, 32 * kibibyte, 2 * kibibyte})
            QCOMPARE(outcomeOfMatch(tables, policy, {.resources = {memory, dice.pick({1, 4})}}), expected);
    }

    void temporaryFilesGrowWithTheTablesAndNotTheResult_data() {
        QTest::addColumn<int>("keys");
        QTest::newRow("in partitions that fit") << 40;
        QTest::newRow("in one that is sorted") << 1;
    }
    void temporaryFilesGrowWithTheTablesAndNotTheResult() {
        QFETCH(int, keys);
        const ScratchFolder folder;
        const QByteArray secondary = tableOfKeys("credit", 4000, keys, 100);
        folder.write("p.csv", tableOfKeys("debit", 20 * keys, keys));
        folder.write("s.csv", secondary);
        Job job = jobIn(folder, Join(), {"id"});
        job.resources.memory = 400 * kibibyte;
        WatchedFileSystem files;
        QCOMPARE(ending(runJob(job, {.files = &files})), "done");
        QVERIFY(folder.read("out.csv").size() > 20 * secondary.size());
        QVERIFY(files.bytesSpilled() > secondary.size());
        QVERIFY2(files.bytesSpilled() < 5 * secondary.size(), qPrintable(QString::number(files.bytesSpilled())));
        QCOMPARE(files.liveSpills(), 0);
    }

    void aBlockIsReadWithOneCall() {
        const ScratchFolder folder;
        folder.write("p.csv", shuffledTable(20'000));
        Job job = jobIn(folder, Sort(), {"id"});
        job.resources.memory = 256 * kibibyte;
        WatchedFileSystem files;
        QCOMPARE(ending(runJob(job, {.files = &files})), "done");
        QVERIFY(files.count(Access::WriteSpill) > 0);
        QCOMPARE(files.count(Access::ReadSpill), files.count(Access::WriteSpill));
    }

    /// To list these pairs would take hours.
    void aForecastMultipliesCounts_data() {
        QTest::addColumn<std::size_t>("memory");
        QTest::addColumn<bool>("isInKeyOrder");
        QTest::newRow("in memory") << defaultMemory << false;
        QTest::newRow("spilled") << mebibyte << false;
        QTest::newRow("in key order") << mebibyte << true;
    }
    void aForecastMultipliesCounts() {
        QFETCH(std::size_t, memory);
        QFETCH(bool, isInKeyOrder);
        const ScratchFolder folder;
        folder.write("p.csv", tableOfKeys("debit", 200'000, 1));
        folder.write("s.csv", tableOfKeys("credit", 300'000, 1));
        Join join;
        join.order = isInKeyOrder ? JoinOrder::Key : JoinOrder::Primary;
        Job job = jobIn(folder, join, {"id"});
        onlyStep(job).totals = {"debit", "credit"};
        job.resources.memory = memory;
        job.isDryRun = true;
        const Summary summary = std::get<JobSummary>(runJob(job, {})).last();
        QCOMPARE(summary.rowsWritten, 60'000'000'000);
        QCOMPARE(plainText(summary.sumWritten("debit").value()), "75000000000.00");
        QCOMPARE(plainText(summary.sumWritten("credit").value()), "75000000000.00");
    }

    void aForecastThatCountsPairsStillMeetsTheQuestionsOfTheRun() {
        const ScratchFolder folder;
        folder.write("p.csv", tableOfKeys("debit", 5, 1));
        folder.write("s.csv", tableOfKeys("credit", 50, 1) + "K100,1.25,=SUM(A1)\n");
        Job job = jobIn(folder, Join(), {"id"});
        onlyStep(job).output.dialect.reset();
        const QString expected = ending(runJob(job, {}));
        QVERIFY_CONTAINS(expected, "as a formula");
        job.isDryRun = true;
        for (const std::size_t memory : {defaultMemory, kibibyte}) {
            job.resources.memory = memory;
            QCOMPARE(ending(runJob(job, {})), expected);
        }
    }

    void longRowsGiveTheSameInAnyBudget() {
        const ScratchFolder folder;
        folder.write("p.csv", tableOfKeys("amount", 6, 6, 400'000));
        folder.write("s.csv",
                     tableOfKeys("amount", 3, 3, 400'000) + tableOfKeys("amount", 5, 5, 400'000, 'y').right(800'022));
        for (const AnyOperation& operation : std::array<AnyOperation, 4>{Merge(), Update(), Join(), Diff()}) {
            Job job = jobIn(folder, operation, {"id"});
            onlyStep(job).presort = {true, true};
            QCOMPARE(ending(runJob(job, {})), "done");
            const QByteArray expected = folder.read("out.csv");
            QVERIFY(expected.contains('y'));
            for (const int threads : {1, 4}) {
                job.resources = {64 * kibibyte, threads};
                QCOMPARE(ending(runJob(job, {})), "done");
                QVERIFY(folder.read("out.csv") == expected);
            }
        }
    }

    void nothingIsReadAheadOfAnOversizedBatch() {
        LongRows source;
        ReadAhead<Bytes> ahead(source, kibibyte);
        int taken = 0;
        for (Bytes batch; ahead.read(batch);)
            QCOMPARE(source.given.load(), ++taken);
        QCOMPARE(taken, 50);
    }

    void piecesOfWorkMayWaitForOthers() {
        const auto sumBelow = [](std::size_t count) {
            std::size_t sum = 0;
            OrderedWork<std::size_t>(64).runAll(
                count, [](std::size_t number) { return number; },
                [&](std::size_t, std::size_t number) { sum += number; });
            return sum;
        };
        std::vector<std::size_t> sums;
        OrderedWork<std::size_t>(64).runAll(100, sumBelow, [&](std::size_t, std::size_t sum) { sums.push_back(sum); });
        QCOMPARE(sums.size(), 100U);
        for (std::size_t count = 1; count < sums.size(); ++count)
            QCOMPARE(sums[count], count * (count - 1) / 2);
    }
};

QTEST_GUILESS_MAIN(SpillingTest)
#include "spilling_test.moc"
