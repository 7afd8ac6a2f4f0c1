// Merge and sort against the naive model, on seeded random tables. A data tag such as "seed 17" repeats one case.

#include "core/operations/merge/merge.h"
#include "core/operations/sort/sort.h"
#include "tests/support/jobs.h"
#include "tests/support/model_table.h"
#include "tests/support/watched_file_system.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;
using Access = WatchedFileSystem::Access;

namespace {

void addSeeds(int count) {
    QTest::addColumn<int>("seed");
    for (int seed = 0; seed < count; ++seed)
        QTest::addRow("seed %d", seed) << seed;
}

int randomRowCount(Dice& dice) {
    return dice.below(dice.pick({3, 40, 400, 400}));
}

QStringList spelled(const ModelKey& key) {
    QStringList parts;
    for (const ModelKeyPart& part : key)
        parts << part.spelled();
    return parts;
}

void save(const ModelTable& table, Dice& dice, const ScratchFolder& folder, const TableSpec& spec) {
    folder.write(QFileInfo(spec.path).fileName(), inRandomDialect(dice, table));
}

/// Runs `job` with ample memory and with very little, on one thread and on several.
void verifyInAnyResources(Job job, const ScratchFolder& folder, const ModelTable& expected) {
    const QByteArray bytes = inStandardDialect(expected);
    for (const std::size_t memory : {defaultMemory, 48 * kibibyte, 3 * kibibyte}) {
        for (const int threads : {1, 4}) {
            job.resources.memory = memory;
            job.resources.threads = threads;
            QFile::remove(job.output().path);
            const auto outcome = runJob(job, {});
            QCOMPARE(ending(outcome), "done");
            QCOMPARE(folder.read("out.csv").split('\n'), bytes.split('\n'));

            const auto& summary = std::get<JobSummary>(outcome).last();
            std::int64_t read = 0;
            for (const Side side : onlyStep(job).sides())
                read += summary.tables[side]->read;
            QCOMPARE(read, std::ssize(expected.rows));
            QCOMPARE(summary.rowsWritten, read);
        }
    }
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void merge_data() { addSeeds(150); }
    void merge() {
        QFETCH(int, seed);
        Dice dice(seed);
        const ModelKey key = randomKey(dice);
        const ScratchFolder folder;
        Job job = jobIn(folder, Merge(), spelled(key));
        onlyStep(job).structure.asIs = true;
        onlyStep(job).structure.kept = dice.pick({KeptFields::Unspecified, KeptFields::Unspecified, KeptFields::Union,
                                                  KeptFields::Primary, KeptFields::Common});

        PerSide<ModelTable> tables;
        for (const Side side : bothSides) {
            const QString name = side == Side::Primary ? "north" : "south";
            QStringList others{"memo", "remark"};
            if (onlyStep(job).structure.kept != KeptFields::Unspecified && !dice.oneIn(4))
                others << name;
            tables[side] = randomTable(dice, key, name, others, randomRowCount(dice));
            onlyStep(job).presort[side] = dice.oneIn(2);
            if (!onlyStep(job).presort[side])
                sortStably(tables[side].rows, key);
            save(tables[side], dice, folder, onlyStep(job).tables[side]);
        }

        ModelTable expected = tables.primary;
        expected.rows.insert(expected.rows.end(), tables.secondary.rows.begin(), tables.secondary.rows.end());
        sortStably(expected.rows, key);
        if (onlyStep(job).structure.kept == KeptFields::Common)
            expected.fields.removeAll("north");
        if (onlyStep(job).structure.kept == KeptFields::Union && tables.secondary.fields.contains("south"))
            expected.fields << "south";
        if (dice.oneIn(5)) {
            onlyStep(job).sourceField = "source";
            expected.fields << "source";
            for (ModelRow& row : expected.rows)
                row.cells["source"] = row.cells["tag"].startsWith("north") ? "p.csv" : "s.csv";
        }
        answerWhatIsAsked(job, {tables.primary.declarations, tables.secondary.declarations});
        verifyInAnyResources(job, folder, expected);
    }

    void sort_data() { addSeeds(60); }
    void sort() {
        QFETCH(int, seed);
        Dice dice(seed);
        const ModelKey key = randomKey(dice);
        ModelTable table = randomTable(dice, key, "row", {"memo"}, seed < 3 ? 12'000 : randomRowCount(dice));
        const ScratchFolder folder;
        Job job = jobIn(folder, Sort(), spelled(key));
        save(table, dice, folder, onlyStep(job).tables.primary);
        answerWhatIsAsked(job, {table.declarations});
        sortStably(table.rows, key);
        verifyInAnyResources(job, folder, table);
    }

    /// Wherever a row out of order falls, at the edge of a batch too, it stops the run at its own line.
    void everyRowIsCheckedForOrder() {
        constexpr int rows = 120;
        for (int late = 1; late < rows; ++late) {
            QByteArray table = "id,memo\n";
            for (int row = 0; row < rows; ++row)
                table += 'K' + QByteArray::number(2000 + (row == late ? row - 2 : row)) + ",x\n";
            const ScratchFolder folder;
            folder.write("p.csv", late % 2 == 0 ? table : "id,memo\nA,x\n");
            folder.write("s.csv", late % 2 == 0 ? "id,memo\nA,x\n" : table);
            Job job = jobIn(folder, Merge(), {"id"});
            job.resources.memory = 32 * kibibyte;
            QVERIFY_CONTAINS(ending(runJob(job, {})),
                             QString("data: %1.csv, line %2").arg(late % 2 == 0 ? 'p' : 's').arg(late + 2));
            QCOMPARE(folder.entries(), QStringList({"p.csv", "s.csv"}));
        }
    }

    /// Shows that the budgets above do reach the sort's three ways of working.
    void smallBudgetsSpill_data() {
        QTest::addColumn<std::size_t>("memory");
        QTest::addColumn<bool>("spills");
        QTest::addColumn<bool>("takesSeveralPasses");
        QTest::newRow("ample") << defaultMemory << false << false;
        QTest::newRow("small") << 48 * kibibyte << true << false;
        QTest::newRow("tiny") << 3 * kibibyte << true << true;
    }
    void smallBudgetsSpill() {
        QFETCH(std::size_t, memory);
        const ScratchFolder folder;
        folder.write("p.csv", shuffledTable(1500));
        Job job = jobIn(folder, Sort(), {"id"});
        job.resources.memory = memory;
        job.resources.threads = 1;

        bool hasReadBack = false;
        bool spilledAfterReadingBack = false;
        WatchedFileSystem files([&](Access access, int) {
            hasReadBack |= access == Access::ReadSpill;
            spilledAfterReadingBack |= hasReadBack && access == Access::WriteSpill;
        });
        QCOMPARE(ending(runJob(job, {.files = &files})), "done");
        QTEST(hasReadBack, "spills");
        QTEST(spilledAfterReadingBack, "takesSeveralPasses");
        QCOMPARE(files.liveSpills(), 0);
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "model_test.moc"
