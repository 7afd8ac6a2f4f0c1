// No result rests on a doubtful guess. A data tag such as "seed 17" repeats one case.

#include "core/operations/export/export.h"
#include "core/operations/merge/merge.h"
#include "core/operations/sort/sort.h"
#include "core/table/decimal.h"
#include "tests/support/jobs.h"
#include "tests/support/ledger_report.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

constexpr int seedCount = 240;

void addSeeds() {
    QTest::addColumn<int>("seed");
    for (int seed = 0; seed < seedCount; ++seed)
        QTest::addRow("seed %d", seed) << seed;
}

/// Every fortieth seed has values that first appear after the rows that types are guessed from.
Ledger ledgerFor(int seed, Dice& dice, int file) {
    const int late = seed % 40 == 0 ? static_cast<int>(sampleRows) + dice.below(3000) : 0;
    return randomLedger(dice, file * 100'000, late + dice.between(1, dice.pick({4, 30, 120})), late);
}

/// Exports the folder, with each day and amount written again in one form.
Job exportOf(const ScratchFolder& folder) {
    Job job = jobIn(folder, Export());
    onlyStep(job).tables.primary.path = folder.path("months");
    onlyStep(job).structure.harmonize = true;
    onlyStep(job).conversions.primary = {{Conversion::Kind::Convert, "day", R"(DATE(day, "YYYY-MM-DD"))"},
                                         {Conversion::Kind::Convert, "amount", "ROUND(amount, 2)"}};
    onlyStep(job).totals = {"amount"};
    return job;
}

void verifyResult(const Outcome<JobSummary>& outcome, const ScratchFolder& folder, const Ledger& ledger) {
    QCOMPARE(ending(outcome), "done");
    QByteArrayList expected{"day,reference,vendor,memo,amount"};
    qint64 cents = 0;
    for (const LedgerRow& row : ledger) {
        const QString vendor = row.vendor.contains(',') ? '"' + row.vendor + '"' : row.vendor;
        expected << QStringList{row.day.toString(Qt::ISODate), row.reference, vendor, row.memo,
                                row.cents ? plainAmount(*row.cents) : ""}
                        .join(',')
                        .toUtf8();
        cents += row.cents.value_or(0);
    }
    QCOMPARE(folder.read("out.csv").split('\n'), expected << "");
    QVERIFY(std::is_eq(compare(*std::get<JobSummary>(outcome).last().accounts.back().whole.sums.front(), {cents, 2})));
}

bool isQuestion(const Outcome<JobSummary>& outcome) {
    const auto* failure = std::get_if<Failure>(&outcome);
    return failure != nullptr && failure->kind() == Failure::Kind::Data && failure->messages().front().isQuestion &&
           !failure->messages().front().fixes.empty();
}

/// `id` and `v`, which is `usual` on all rows but one.
QByteArray withOneOddValue(const QByteArray& usual, const QByteArray& odd, int oddRow) {
    QByteArray table = "id;v\n";
    for (int row = 1; row <= 24'000; ++row)
        table += 'K' + QByteArray::number(100'000 + row) + ';' + (row == oddRow ? odd : usual) + '\n';
    return table;
}

/// Writes one to three files, and returns the rows of them all.
Ledger writeMonths(const ScratchFolder& folder, int seed, Dice& dice, const auto& asFile) {
    Ledger all;
    for (int file = dice.below(3); file < 3; ++file) {
        const Ledger ledger = ledgerFor(seed, dice, file);
        folder.write(QString("months/%1.csv").arg(file), asFile(ledger));
        all.insert(all.end(), ledger.begin(), ledger.end());
    }
    return all;
}

} // namespace

class GuessingTest : public QObject {
    Q_OBJECT

    int reportsRead_ = 0;
    int reportsTried_ = 0;

private slots:
    void aCleanTableIsAskedNothing_data() { addSeeds(); }
    void aCleanTableIsAskedNothing() {
        QFETCH(int, seed);
        Dice dice(seed);
        const ScratchFolder folder;
        const Ledger all =
            writeMonths(folder, seed, dice, [](const Ledger& ledger) { return asCleanFile(ledger, {}); });

        const auto outcome = runJob(exportOf(folder), {});
        verifyResult(outcome, folder, all);
        QVERIFY(QTest::currentTestFailed() || std::get<JobSummary>(outcome).last().notes.empty());
    }

    void aReportGivesTheCleanResultOrAQuestion_data() { addSeeds(); }
    void aReportGivesTheCleanResultOrAQuestion() {
        QFETCH(int, seed);
        Dice dice(seed);
        const ScratchFolder folder;
        const Ledger all = writeMonths(
            folder, seed, dice, [&](const Ledger& ledger) { return asReport(dice, ledger, randomLocale(dice)); });

        Job job = exportOf(folder);
        job.resources.memory = dice.pick({defaultMemory, 48 * kibibyte});
        const auto outcome = runJob(job, {});
        ++reportsTried_;
        if (isQuestion(outcome)) {

            QVERIFY2(!ending(outcome).contains("states a total"), qPrintable(ending(outcome)));
            return;
        }
        ++reportsRead_;
        verifyResult(outcome, folder, all);
    }

    /// Asking about everything would pass the test above. Many of its files do have dates that fit two formats.
    void manyReportsAreAskedNothing() const {
        if (reportsTried_ < seedCount)
            QSKIP("It counts the cases of the test above.");
        QVERIFY2(3 * reportsRead_ > reportsTried_, qPrintable(QString::number(reportsRead_)));
    }

    void aWrongTotalIsAlwaysAQuestion_data() { addSeeds(); }
    void aWrongTotalIsAlwaysAQuestion() {
        QFETCH(int, seed);
        Dice dice(seed);
        const ScratchFolder folder;
        folder.write("months/1.csv",
                     asReport(dice, ledgerFor(seed, dice, 0), randomLocale(dice), dice.pick({1, 10'000})));
        const auto outcome = runJob(exportOf(folder), {});
        QVERIFY2(isQuestion(outcome), qPrintable(ending(outcome)));
    }

    void aValueCountsWhereverItStands_data() {
        QTest::addColumn<QByteArray>("usual");
        QTest::addColumn<QByteArray>("odd");
        QTest::addColumn<QString>("use");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const QByteArray& usual, const QByteArray& odd, const QString& use,
                            const QString& expected) { QTest::newRow(name) << usual << odd << use << expected; };
        add("a comma after whole numbers conflicts", "7", "2,50", "merge", "data: field v: The primary has numbers");
        add("a date after blanks conflicts", "", "25.03.2025", "merge", "data: field v: The primary has dates");
        add("a point after whole numbers does not", "7", "2.50", "merge", "done");
        add("a mark changes nothing", "7", "N/A", "merge", "done");
        add("a comma after whole numbers is summed", "7", "1.000,50", "total", "done 168993.50");
        add("a doubt after whole numbers is asked", "7", "1.000", "total", "data: p.csv, field v: Values such as");
        add("one value settles the mark", "1.000", "2,50", "total", "done 23999002.50");
        add("numbers after blanks are added", "", "9", "compute", "done 18");
        add("one day settles day and month", "01/02/2025", "13/02/2025", "key", "done");
        add("one year raises the century", "13.02.25", "13.02.45", "key", "data: p.csv, field v: Values such as");
    }
    void aValueCountsWhereverItStands() {
        QFETCH(const QByteArray, usual);
        QFETCH(const QByteArray, odd);
        QFETCH(const QString, use);
        QFETCH(const QString, expected);
        for (const int row : {9'999, 10'001, 24'000}) {
            const ScratchFolder folder;
            folder.write("p.csv", withOneOddValue(usual, odd, row));
            folder.write("s.csv", "id,v\nA,1.50\n");
            Job job = use == "merge" ? jobIn(folder, Merge(), {"id"})
                      : use == "key" ? jobIn(folder, Sort(), {"v:date"})
                                     : jobIn(folder, Export());
            if (use == "compute")
                onlyStep(job).conversions.primary = {{Conversion::Kind::Convert, "v", "v + v"}};
            if (use == "compute" || use == "total")
                onlyStep(job).totals = {"v"};
            const auto outcome = runJob(job, {});
            QString found = ending(outcome);
            if (const auto* summary = std::get_if<JobSummary>(&outcome);
                summary != nullptr && !onlyStep(job).totals.isEmpty())
                found += ' ' + QString::fromStdString(plainText(*summary->last().accounts.back().whole.sums.front()));
            QVERIFY2(found.startsWith(expected), qPrintable(QString("row %1: ").arg(row) + found));
            QCOMPARE(QFile::exists(folder.path("out.csv")), expected.startsWith("done"));
        }
    }
};

QTEST_GUILESS_MAIN(GuessingTest)
#include "guessing_test.moc"
