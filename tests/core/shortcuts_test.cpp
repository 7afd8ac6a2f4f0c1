// Indexes and segments change how much is read, and never the result.

#include "core/formats/manifest.h"
#include "core/formats/open_table.h"
#include "core/operations/export/export.h"
#include "core/operations/join/join.h"
#include "core/operations/link/link.h"
#include "core/operations/merge/merge.h"
#include "core/operations/sort/sort.h"
#include "core/plan/opening.h"
#include "core/run/indexing.h"
#include "tests/support/command_line.h"
#include "tests/support/host_program.h"
#include "tests/support/jobs.h"
#include "tests/support/model_table.h"
#include "tests/support/watched_file_system.h"

#include <QJsonDocument>
#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

constexpr std::array linkKinds{LinkKind::Exact, LinkKind::Select, LinkKind::Include, LinkKind::Exclude, LinkKind::AsOf};

Job pairJob(const ScratchFolder& folder, const AnyOperation& operation, const QStringList& key,
            const QString& secondary) {
    Job job = jobIn(folder, operation, key);
    onlyStep(job).tables.secondary.path = folder.path(secondary);
    return job;
}

/// A step on one side of `job` alone, as indexing and segmenting take it.
Step onSide(const Job& job, Side side, const QString& output = {}) {
    return {.operation = Sort(), .tables = {onlyStep(job).tables[side]}, .key = onlyStep(job).key, .output = {output}};
}

struct Run {
    /// The ending, the counts and the files that were written.
    QString evidence;
    QString notes;
    QStringList segmentsRead;
};

Run run(const ScratchFolder& folder, const Job& job, const Context& context = {}) {
    const Outcome<JobSummary> outcome = runJob(job, context);
    // A failure is followed by the reason why an index was not used.
    Run result{ending(outcome).section(" s.csv: The index was not used: the file has totals", 0, 0)};
    if (const auto* summary = std::get_if<JobSummary>(&outcome)) {
        QJsonObject counts = summaryToJson(*summary);
        counts.remove("notes");
        counts.remove("segments");
        result.evidence +=
            QJsonDocument(counts).toJson(QJsonDocument::Compact) + folder.read("out.csv") + folder.read("rejects.csv");
        for (const Message& note : summary->last().notes)
            result.notes += note.located() + '\n';
        for (const SegmentUse& segment : summary->last().segments) {
            if (segment.isRead)
                result.segmentsRead << segment.file;
        }
    }
    return result;
}

QStringList indexesIn(const ScratchFolder& folder) {
    return folder.entries().filter(indexEnding.toString());
}

QByteArray numbered(int first, int last) {
    QByteArray table = "id,name\n";
    for (int id = first; id <= last; ++id)
        table += QByteArray::number(id) + ",v" + QByteArray::number(id) + '\n';
    return table;
}

/// A link on `id:number` into the indexed folder seg, whose ranges are 41-60, 1-20 and 21-40.
Job linkToSegments(const ScratchFolder& folder, const QByteArray& primary) {
    folder.write("p.csv", primary);
    folder.write("seg/a.csv", numbered(41, 60));
    folder.write("seg/b.csv", numbered(1, 20));
    folder.write("seg/c.csv", numbered(21, 40));
    Job job = pairJob(folder, Link(), {"id:number"}, "seg");
    indexTable(onSide(job, Side::Secondary), {});
    return job;
}

/// A merge on `id` whose secondary is indexed and out of order.
Job mergeWithIndex(const ScratchFolder& folder) {
    folder.write("p.csv", "id,v\nb,1\n");
    folder.write("s.csv", "id,v\nc,2\na,3\n");
    Job job = jobIn(folder, Merge(), {"id"});
    indexTable(onSide(job, Side::Secondary), {});
    return job;
}

/// Writes random tables, with empty lines and perhaps a footer, and gives a job on them in a random budget.
Job randomJob(Dice& dice, const ScratchFolder& folder, PerSide<int> mostRows) {
    const ModelKey key = randomKey(dice);
    QStringList spelled;
    std::ranges::transform(key, std::back_inserter(spelled), &ModelKeyPart::spelled);
    Job job = pairJob(folder, Merge(), spelled, "s.csv");
    for (const Side side : bothSides) {
        const QString name = side == Side::Primary ? "p" : "s";
        const ModelTable table = randomTable(dice, key, name, {"memo"}, dice.below(mostRows[side]));
        ReadOptions& options = onlyStep(job).tables[side].options;
        options.footer = dice.pick({0, 0, 0, 1, 2});
        options.headerRows = 1;
        folder.write(name + ".csv", dice.oneIn(3) ? inRandomDialect(dice, table) : inStandardDialect(table) + "\n\n");
        std::ranges::transform(table.declarations, std::back_inserter(options.fields), parseDeclaration);
        // A few rows of text may all be digits, which a link as of them would compare as numbers.
        if (key.back().kind != ModelKeyPart::Kind::Number && key.back().kind != ModelKeyPart::Kind::Date)
            options.fields.push_back(declare(key.back().name, "text"));
    }
    onlyStep(job).structure.asIs = true;
    job.resources.memory = dice.pick<std::size_t>({16 * kibibyte, 64 * kibibyte, defaultMemory});
    job.resources.threads = dice.pick({1, 4});
    return job;
}

std::vector<Job> everyLinkOf(Job job, Dice& dice) {
    std::vector<Job> jobs;
    onlyStep(job).operation = Link();
    for (const LinkKind kind : linkKinds) {
        onlyStep(job).operation.as<Link>()->kind = kind;
        onlyStep(job).matchesBlankKeys = dice.oneIn(3);
        onlyStep(job).duplicates =
            dice.pick({Duplicates::First, Duplicates::First, Duplicates::Last, Duplicates::Stop});
        jobs.push_back(job);
    }
    return jobs;
}

QStringList evidenceOf(const ScratchFolder& folder, const std::vector<Job>& jobs) {
    QStringList evidence;
    for (const Job& job : jobs)
        evidence << run(folder, job).evidence;
    return evidence;
}

/// `bytes` cut at every length, and with every byte changed.
QList<QByteArray> damagedCopiesOf(const QByteArray& bytes) {
    QList<QByteArray> copies{bytes + '\n'};
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        copies << bytes.first(at) << bytes;
        copies.last()[at] = static_cast<char>(bytes[at] ^ 1 << at % 8);
    }
    return copies;
}

void copyFixture(const QString& name, const ScratchFolder& folder, const QString& prefix = {}) {
    for (const QFileInfo& found : QDir(QFINDTESTDATA("../fixtures/" + name)).entryInfoList(QDir::Files)) {
        QFile file(found.filePath());
        QVERIFY(file.open(QIODevice::ReadOnly));
        folder.write(prefix + found.fileName(), file.readAll());
    }
}

void addSeeds(int count) {
    QTest::addColumn<int>("seed");
    for (int seed = 1; seed <= count; ++seed)
        QTest::addRow("%d", seed) << seed;
}

} // namespace

class ShortcutsTest : public QObject {
    Q_OBJECT

private slots:
    void indexGivesWhatPresortGives_data() { addSeeds(60); }
    void indexGivesWhatPresortGives() {
        QFETCH(const int, seed);
        Dice dice(seed);
        const ScratchFolder folder;
        Job job = randomJob(dice, folder, {300, 300});
        Join join;
        join.order = JoinOrder::Key;
        join.kind = JoinKind::Full;
        onlyStep(job).operation = dice.pick<AnyOperation>({Merge(), join});
        onlyStep(job).rejectsPath = folder.path("rejects.csv");
        if (dice.oneIn(2))
            onlyStep(job).scope = {.from = 1 + dice.below(20), .count = dice.below(200), .ifTest = "LEN(memo) <> 3"};
        // Too long for its length on all but the shortest tags, and so a source of bad rows.
        if (dice.oneIn(2))
            onlyStep(job).conversions.primary = {{Conversion::Kind::Convert, "tag", "STRING(LEN(tag) * 3, 1)"}};
        onlyStep(job).presort = {true, true};
        const Run presorted = run(folder, job);
        QVERIFY2(presorted.evidence.startsWith("done"), qPrintable(presorted.evidence));

        for (const Side side : bothSides)
            indexTable(onSide(job, side), {.resources = job.resources});
        onlyStep(job).presort = {};
        QCOMPARE(run(folder, job).evidence, presorted.evidence);
    }

    void indexChangesNoLink_data() { addSeeds(40); }
    void indexChangesNoLink() {
        QFETCH(const int, seed);
        Dice dice(seed);
        const ScratchFolder folder;
        const std::vector<Job> links = everyLinkOf(randomJob(dice, folder, {12, 600}), dice);
        const QStringList without = evidenceOf(folder, links);
        QVERIFY(std::ranges::all_of(without, [](const QString& one) { return !one.startsWith("request"); }));
        indexTable(onSide(links.front(), Side::Secondary), {.resources = links.front().resources});
        QCOMPARE(evidenceOf(folder, links), without);
    }

    void segmentsChangeNoLink_data() { addSeeds(40); }
    void segmentsChangeNoLink() {
        QFETCH(const int, seed);
        Dice dice(seed);
        const ScratchFolder folder;
        Job job = randomJob(dice, folder, {8, 200});
        Step split = onSide(job, Side::Secondary, folder.path("seg"));
        split.key = {
            onlyStep(job).key[static_cast<std::size_t>(dice.below(static_cast<int>(onlyStep(job).key.size())))]};
        segmentTable({{split}}, 1 + dice.below(30), {.resources = job.resources});

        Job sort = jobIn(folder, Sort());
        onlyStep(sort).tables = split.tables;
        onlyStep(sort).key = split.key;
        QCOMPARE(ending(runJob(sort, {})), "done");
        const QByteArray sorted = folder.read("out.csv");
        onlyStep(job).tables.secondary = {split.output.path, {.fields = split.tables.primary.options.fields}};
        Job copy = jobIn(folder, Export());
        onlyStep(copy).tables.primary = onlyStep(job).tables.secondary;
        QCOMPARE(ending(runJob(copy, {})), "done");
        QCOMPARE(folder.read("out.csv"), sorted);

        std::vector<Job> links = everyLinkOf(job, dice);
        const QStringList with = evidenceOf(folder, links);
        const QString notes = run(folder, links.front()).notes;
        QVERIFY2(!notes.contains("manifest"), qPrintable(notes));
        QVERIFY(QFile::remove(manifestPathOf(split.output.path)));
        for (Job& link : links)
            onlyStep(link).tables.secondary.options.isVerbatim = true;
        QCOMPARE(with, evidenceOf(folder, links));
    }

    void linkReadsLittleOfAnIndexedFile() {
        const ScratchFolder folder;
        const QByteArray table = shuffledTable(40'000);
        folder.write("s.csv", table);
        folder.write("p.csv", "id\nK7654321\nK0\n" + table.split('\n')[30'000].split(',').front() + "\nK99999999\n");
        Job job = pairJob(folder, Link(), {"id"}, "s.csv");
        for (const LinkKind kind : {LinkKind::Exact, LinkKind::AsOf}) {
            onlyStep(job).operation.as<Link>()->kind = kind;
            const Context whole;
            const QString expected = run(folder, job, whole).evidence;
            indexTable(onSide(job, Side::Secondary), {});
            const Context indexed;
            QCOMPARE(run(folder, job, indexed).evidence, expected);
            QVERIFY(whole.progress->rowsHandled >= 40'000 && indexed.progress->rowsHandled < 100);
            QVERIFY(QFile::remove(folder.path(indexesIn(folder).front())));
        }
    }

    void onlyNeededSegmentsAreOpened_data() {
        QTest::addColumn<QByteArray>("primary");
        QTest::addColumn<bool>("isAsOf");
        QTest::addColumn<QStringList>("read");
        QTest::newRow("one") << QByteArray("id\n39\n22\n99\n") << false << QStringList{"c.csv"};
        QTest::newRow("edges") << QByteArray("id\n41\n20\n") << false << QStringList{"a.csv", "b.csv"};
        QTest::newRow("in a gap") << QByteArray("id\n20.5\n0\n") << false << QStringList{};
        QTest::newRow("as of a gap") << QByteArray("id\n20.5\n") << true << QStringList{"b.csv"};
        QTest::newRow("as of later") << QByteArray("id\n99\n0\n") << true << QStringList{"a.csv"};
    }
    void onlyNeededSegmentsAreOpened() {
        QFETCH(const QByteArray, primary);
        QFETCH(const bool, isAsOf);
        QFETCH(const QStringList, read);
        const ScratchFolder folder;
        Job job = linkToSegments(folder, primary);
        onlyStep(job).operation.as<Link>()->kind = isAsOf ? LinkKind::AsOf : LinkKind::Exact;
        WatchedFileSystem files;
        Run result = run(folder, job, {.files = &files});
        QVERIFY_CONTAINS(result.evidence, "\"read\":60");
        result.segmentsRead.sort();
        QCOMPARE(result.segmentsRead, read);
        QCOMPARE(files.openedFiles(), read + QStringList({manifestName.toString(), "p.csv"}));
    }

    void manifestGivesTheTypesThatOpeningFinds() {
        const ScratchFolder folder;
        folder.write("seg/a.csv", "id;day;sum\r\n1;01/02/2024;1,5\r\n");
        folder.write("seg/b.csv", "SUM,id,day\n\"1.000,25\",2,03/04/2024\n");
        const Job job = pairJob(folder, Link(), {"id"}, "seg");
        const auto described = [&] {
            const SharedTable table = openTable(onlyStep(job).tables.secondary, Side::Secondary, {});
            QString text = table->info.dialect.inWords() + QString::number(table->info.size);
            for (const Field& field : table->info.fields)
                text += field.name + spellFormat(field.format) + field.formatInWords() + field.sample.example;
            Job copy = jobIn(folder, Export());
            onlyStep(copy).tables.primary = onlyStep(job).tables.secondary;
            copy.output().dialect = OutputDialect::Primary;
            const Run copied = run(folder, copy);
            return text + copied.evidence + copied.notes;
        };
        const QString afresh = described();
        indexTable(onSide(job, Side::Secondary), {});
        QCOMPARE(described(), afresh);
    }

    void nothingIsSparedThatCouldChangeTheRun_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("exit");
        QTest::addColumn<QString>("says");
        QTest::newRow("repeat") << "--key id --duplicates stop" << 3 << "line 3";
        QTest::newRow("bad key") << "--key id --key n:number" << 3 << "oops";
        QTest::newRow("conversion") << "--key id --secondary-convert 'n=VALUE(n, 0)'" << 3 << "oops";
        QTest::newRow("converted key") << "--key id --convert 'id=UPPER(id)'" << 0 << "is converted";
        QTest::newRow("unmatched") << "--key id --unmatched-secondary u.csv" << 0 << "unmatched rows too";
        QTest::newRow("key options") << "--key id:nocase" << 0 << "key options";
        QTest::newRow("reading") << "--key id --secondary-header-rows 1" << 0 << "other reading options";
        QTest::newRow("insisting on another")
            << "--key id --key n --segby n" << 3 << "not split into segments by \"n\"";
        QTest::newRow("insisting on no key") << "--key id --segby n" << 2 << "not a field of its key";
        QTest::newRow("insisting without") << "--key id:nocase --segby ID" << 0 << "Every file was read";
    }
    void nothingIsSparedThatCouldChangeTheRun() {
        QFETCH(const QString, options);
        QFETCH(const int, exit);
        QFETCH(const QString, says);
        const ScratchFolder folder;
        folder.write("p.csv", "id,n\na,1\n");
        folder.write("seg/1.csv", "id,n\na,1\nb,2\n");
        folder.write("seg/2.csv", "id,n\nc,1\nc,2 oops\n");
        QCOMPARE(runCommand(folder, "index seg --key id").exit, 0);
        const CommandResult result = runCommand(folder, "link p.csv seg " + options);
        QVERIFY_CONTAINS(result.err, says);
        QCOMPARE(result.exit, exit);
    }

    void segmentsStandInForAPresort() {
        const ScratchFolder folder;
        Job job = linkToSegments(folder, "id,name\n");
        onlyStep(job).operation = Merge();
        QCOMPARE(ending(runJob(job, {})), "done");
        QCOMPARE(folder.read("out.csv"), numbered(1, 60));
    }

    void changedSegmentsAreNoticed_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("rewritten to the same size and time") << "seg/a.csv";
        QTest::newRow("added") << "seg/d.csv";
    }
    void changedSegmentsAreNoticed() {
        QFETCH(const QString, file);
        const ScratchFolder folder;
        const Job job = linkToSegments(folder, "id\n70\n");
        QCOMPARE(runOnHost({"touch", "-r", "seg/a.csv", "time"}, folder.path()).exit, 0);
        folder.write(file, numbered(61, 80));
        QCOMPARE(runOnHost({"touch", "-r", "time", file}, folder.path()).exit, 0);
        QVERIFY_CONTAINS(run(folder, job).notes, "is out of date");
        QCOMPARE(folder.read("out.csv"), "id,name\n70,v70\n");
    }

    void indexThatDoesNotFitIsNamed() {
        const ScratchFolder folder;
        Job job = mergeWithIndex(folder);
        onlyStep(job).tables.secondary.options.delimiter = ',';
        QCOMPARE(ending(runJob(job, {})), "done");

        Job other = job;
        onlyStep(other).conversions.secondary = {{Conversion::Kind::Convert, "id", "UPPER(id)"}};
        QVERIFY_CONTAINS(run(folder, other).evidence, "is converted");
        other = job;
        onlyStep(other).tables.secondary.options.footer = 1;
        QVERIFY_CONTAINS(run(folder, other).notes, "other reading options");

        const QString name = indexesIn(folder).front();
        const QByteArray index = folder.read(name);
        folder.write(name, QByteArray(index).replace("index 2\n", "index 3\n"));
        QVERIFY_CONTAINS(run(folder, job).evidence, "newer version");
        folder.write(name, index);
        folder.write("s.csv", "id,v\nz,2\ny,3\n");
        QVERIFY_CONTAINS(run(folder, job).evidence, "is out of date");

        indexTable(onSide(job, Side::Secondary), {});
        QCOMPARE(indexesIn(folder), QStringList{name});
        onlyStep(job).key = {parseKeyPart("v:desc")};
        indexTable(onSide(job, Side::Secondary), {});
        QCOMPARE(indexesIn(folder).size(), 2);
        QCOMPARE(ending(runJob(job, {})), "done");
        QCOMPARE(folder.read("out.csv"), "id,v\ny,3\nz,2\nb,1\n");
    }

    void damageIsNoticed_data() {
        QTest::addColumn<bool>("isManifest");
        QTest::newRow("index") << false;
        QTest::newRow("manifest") << true;
    }
    void damageIsNoticed() {
        QFETCH(const bool, isManifest);
        const ScratchFolder folder;
        const Job job = isManifest ? linkToSegments(folder, "id\n22\n") : mergeWithIndex(folder);
        const QString name = isManifest ? manifestPathOf("seg") : indexesIn(folder).front();
        const PerSide<SharedTable> tables = openTables(onlyStep(job), {});
        const PerSide<Key> keys = planStep(onlyStep(job), tables).keys;
        for (const QByteArray& damaged : damagedCopiesOf(folder.read(name))) {
            folder.write(name, damaged);
            const Shortcut shortcut = findShortcuts(onlyStep(job), tables, keys, false, {}).secondary;
            QVERIFY(shortcut.table == tables.secondary && !shortcut.isInKeyOrder && shortcut.notes.size() == 1);
            QVERIFY_CONTAINS(shortcut.notes.front().text, "was ignored");
        }
    }

    /// The copies have other times than the files that were indexed.
    void everyVersionIsRead_data() {
        QTest::addColumn<QString>("index");
        QTest::addColumn<QString>("manifest");
        QTest::newRow("1") << "index-1"
                           << "manifest-1";
        QTest::newRow("2") << "index-2"
                           << "manifest-2";
        QTest::newRow("3") << "index-2"
                           << "manifest-3";
    }
    void everyVersionIsRead() {
        QFETCH(const QString, index);
        QFETCH(const QString, manifest);
        const ScratchFolder folder;
        copyFixture(index, folder);
        copyFixture(manifest, folder, "seg/");
        folder.write("p.csv", "id,day,name\n3,2024-01-03,new\n");
        const Job merge = pairJob(folder, Merge(), {"id:number", "day:date", "name:nocase"}, "vendors.csv");
        QCOMPARE(run(folder, merge).notes, "");
        QCOMPARE(folder.read("out.csv"), "id,day,name\n1,2024-01-02,Bo\n3,2024-01-03,new\n4,2024-01-04,Di\n"
                                         "20,2024-01-01,Ada\n30,2024-01-03,Cy\n");
        const Run link = run(folder, pairJob(folder, Link(), {"id:number"}, "seg"));
        QCOMPARE(link.segmentsRead, QStringList{"segment-0001.csv"});

        folder.write("p.csv", "id,day,name\n4,2024-01-04,DI\n");
        Job lookUp = merge;
        onlyStep(lookUp).operation = Link();
        QVERIFY_CONTAINS(run(folder, lookUp).evidence, "\"matched\":1");
    }

    /// It has `="K2"` and a total row among its keys, and `K1` behind a direction mark.
    void versionOneHidesNoRow() {
        const ScratchFolder folder;
        copyFixture("index-1-odd-keys", folder);
        folder.write("p.csv", "id,name,amt\nK1,p,5\nK2,p,6\n");
        QCOMPARE(runCommand(folder, "link p.csv s.csv --key id --keep name").out,
                 "id,name,amt,name_2\nK1,p,5,a\nK2,p,6,b\n");
        QCOMPARE(runCommand(folder, "merge p.csv s.csv --key id").out,
                 "id,name,amt\nK1,p,5\n\u200eK1,a,1\nK2,p,6\nK2,b,2\nK3,c,3\n");
    }

    void manifestKeepsNumbersAmongWords() {
        const ScratchFolder folder;
        folder.write("seg/a.csv", "k,v\n1,1.50\n2,open\n3,closed\n");
        folder.write("seg/b.csv", "k,v\n4,2.50\n5,open\n6,closed\n");
        folder.write("s.csv", "k,v\n1,1.5\n4,2.5\n");
        const char* const onlyRemoved =
            "change,k,v\nremoved,2,open\nremoved,3,closed\nremoved,5,open\nremoved,6,closed\n";
        QCOMPARE(runCommand(folder, "diff seg s.csv --key k").out, onlyRemoved);
        QCOMPARE(runCommand(folder, "index seg --key k").exit, 0);
        QCOMPARE(runCommand(folder, "diff seg s.csv --key k").out, onlyRemoved);
    }

    void compressedFileIsIndexedForOrderAlone() {
        const ScratchFolder folder;
        folder.write("p.csv", "id,v\nb,1\n");
        QCOMPARE(runCommand(folder, "export - -o s.csv.gz", "id,v\nc,2\na,3\n").exit, 0);
        QVERIFY_CONTAINS(runCommand(folder, "index s.csv.gz --key id").err, "still read all rows");
        QCOMPARE(runCommand(folder, "merge p.csv s.csv.gz --key id").out, "id,v\na,3\nb,1\nc,2\n");
        QVERIFY_CONTAINS(runCommand(folder, "link p.csv s.csv.gz --key id").err, "index was not used");
    }

    void segmentsReplaceOnlySegments() {
        const ScratchFolder folder;
        folder.write("s.csv", numbered(1, 5));
        QCOMPARE(runCommand(folder, "segment s.csv --key id --rows 1 -o seg").exit, 0);
        QVERIFY_CONTAINS(runCommand(folder, "segment s.csv --key id -o seg").err, "--force");
        QCOMPARE(runCommand(folder, "segment seg --key id -o seg/ --force").exit, 2);
        QCOMPARE(runCommand(folder, "segment s.csv --key id -o seg --force").exit, 0);
        QCOMPARE(QDir(folder.path("seg")).entryList(QDir::Files),
                 (QStringList{manifestName.toString(), "segment-0001.csv"}));
        folder.write("seg/mine.csv", "id\n");
        QVERIFY_CONTAINS(runCommand(folder, "segment s.csv --key id -o seg --force").err, "mine.csv");
        QCOMPARE(folder.entries(), (QStringList{"s.csv", "seg"}));
    }
};

QTEST_GUILESS_MAIN(ShortcutsTest)
#include "shortcuts_test.moc"
