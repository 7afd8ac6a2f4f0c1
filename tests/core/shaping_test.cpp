// Summaries against a naive model, and the choice of a result's fields.

#include "core/job/edits.h"
#include "core/operations/summarize/summarize.h"
#include "core/operations/update/update.h"
#include "tests/support/jobs.h"
#include "tests/support/model_table.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

/// Sums are kept in thousandths, with the most places that any of their amounts has.
struct ModelSum {
    qint64 thousandths = 0;
    int places = 0;

    QString text() const {
        const QString digits = QString::number(std::abs(thousandths)).rightJustified(4, '0');
        return (thousandths < 0 ? "-" : "") + digits.chopped(3) +
               (places > 0 ? '.' + digits.right(3).left(places) : "");
    }
};

ModelSum randomAmount(Dice& dice) {
    const auto [places, unit] = dice.pick<std::pair<int, int>>({{0, 1000}, {2, 10}, {2, 10}, {3, 1}});
    return {qint64{dice.between(-90'000, 90'000)} * unit, places};
}

QString asAccountantsWrite(Dice& dice, const ModelSum& amount, bool hasComma) {
    QString text = amount.text();
    if (amount.thousandths < 0 && dice.oneIn(3))
        text = dice.oneIn(2) ? '(' + text.mid(1) + ')' : text.mid(1) + '-';
    return hasComma ? text.replace('.', ',') : text;
}

/// Gives the table's rows their amounts, and returns its summary.
ModelTable summarizeNaively(ModelTable& table, const ModelKey& key, const QStringList& amounts, Dice& dice) {
    std::map<std::vector<std::vector<qint64>>, std::pair<ModelRow, QHash<QString, ModelSum>>> groups;
    for (ModelRow& row : table.rows) {
        auto& [first, sums] = groups.try_emplace(row.ranks, row, QHash<QString, ModelSum>()).first->second;
        sums["rows"].thousandths += 1000;
        for (const QString& name : amounts) {
            const bool isBlank = dice.oneIn(8);
            const ModelSum amount = isBlank ? ModelSum() : randomAmount(dice);
            row.cells[name] = isBlank ? QString() : asAccountantsWrite(dice, amount, name == "euros");
            sums[name] = {sums[name].thousandths + amount.thousandths, std::max(sums[name].places, amount.places)};
        }
    }
    ModelTable summary;
    for (const ModelKeyPart& part : key)
        summary.fields << part.name;
    summary.fields << "rows" << amounts;
    for (auto& [first, sums] : groups | std::views::values) {
        for (const auto& [name, sum] : sums.asKeyValueRange())
            first.cells[name] = sum.text();
        summary.rows.push_back(first);
    }
    sortStably(summary.rows, key);
    return summary;
}

Job summaryOfManyKeys(const ScratchFolder& folder) {
    folder.write("p.csv", shuffledTable(8'000));
    return jobIn(folder, Summarize(), {"id"});
}

} // namespace

class ShapingTest : public QObject {
    Q_OBJECT

private slots:
    void summarize_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 50; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void summarize() {
        QFETCH(int, seed);
        Dice dice(seed);
        const ModelKey key = randomKey(dice);
        const QStringList amounts = QStringList{"pounds", "euros"}.first(dice.pick({0, 1, 2, 2}));
        ModelTable table =
            randomTable(dice, key, "row", amounts + QStringList("memo"), dice.below(dice.pick({3, 40, 400, 400})));
        const ModelTable expected = summarizeNaively(table, key, amounts, dice);
        const ScratchFolder folder;
        QStringList parts;
        std::ranges::transform(key, std::back_inserter(parts), &ModelKeyPart::spelled);
        Job job = jobIn(folder, Summarize(), parts);
        onlyStep(job).totals = amounts;
        onlyStep(job).tables.primary.options.skip = 0;
        for (const QString& name : amounts) {
            onlyStep(job).tables.primary.options.fields.push_back(
                parseDeclaration(name + (name == "euros" ? ":number(1.234,5)" : ":number(1,234.5)")));
        }
        folder.write("p.csv", inRandomDialect(dice, table));
        answerWhatIsAsked(job, {table.declarations});
        for (const std::size_t memory : {defaultMemory, 48 * kibibyte, 3 * kibibyte}) {
            for (const int threads : {1, 4}) {
                job.resources = {memory, threads};
                const auto outcome = runJob(job, {});
                QCOMPARE(ending(outcome), "done");
                QCOMPARE(folder.read("out.csv").split('\n'), inStandardDialect(expected).split('\n'));
                const Account& result = std::get<JobSummary>(outcome).last().accounts.back();
                QCOMPARE(result.parts.front().rows, std::ssize(table.rows));
                QCOMPARE(result.whole.rows, std::ssize(expected.rows));
            }
        }
    }

    void groupsBeyondTheBudgetGoToDisk() {
        const ScratchFolder folder;
        Job job = summaryOfManyKeys(folder);
        job.resources.tempFolder = folder.path("missing");
        QCOMPARE(ending(runJob(job, {})), "done");
        const QByteArray inMemory = folder.read("out.csv");
        job.resources.memory = 128 * kibibyte;
        QVERIFY_CONTAINS(ending(runJob(job, {})), "missing");
        job.resources.tempFolder = folder.path();
        const Context context;
        QCOMPARE(ending(runJob(job, context)), "done");
        QCOMPARE(folder.read("out.csv"), inMemory);
        QCOMPARE(context.progress->workDone.load(), context.progress->workExpected.load());
    }

    void changeMarksFollowTheirFields() {
        const ScratchFolder folder;
        folder.write("p.csv", "id,name,city,limit\nA,Alder,Leeds,5\nB,Birch,York,7\n");
        folder.write("s.csv", "id,name,city,limit\nB,Beech,Hull,9\n");
        Job job = jobIn(folder, Update(), {"id"});
        onlyStep(job).selected = {{"limit", "Limit"}, {"id"}, {"name"}};
        onlyStep(job).totals = {"limit"};
        const auto outcome = runJob(job, {}, {.keepsTables = true});
        QCOMPARE(ending(outcome), "done");
        QCOMPARE(folder.read("out.csv"), "Limit,id,name\n5,A,Alder\n9,B,Beech\n");
        QStringList marks;
        for (const auto& [row, field, oldValue] : std::get<JobSummary>(outcome).last().marks->inRows(0, 2))
            marks << QString("%1 %2 %3").arg(row).arg(field).arg(oldValue);
        marks.sort();
        QCOMPARE(marks, QStringList({"1 0 7", "1 2 Birch"}));
    }
};

QTEST_GUILESS_MAIN(ShapingTest)
#include "shaping_test.moc"
