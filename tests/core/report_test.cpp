#include "core/io/hashing_file_system.h"
#include "core/job/shell.h"
#include "core/operations/export/export.h"
#include "core/operations/join/join.h"
#include "core/report/report.h"
#include "tests/support/command_line.h"
#include "tests/support/dice.h"
#include "tests/support/jobs.h"
#include "tests/support/watched_file_system.h"

#include <QCryptographicHash>
#include <QOperatingSystemVersion>
#include <QTest>
#include <QXmlStreamReader>

#include <deque>
#include <thread>

using namespace interfile;
using namespace interfile::test;

namespace {

QString sha256(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

void readAtRandom(const ReadableFile& file, int size, int seed) {
    Dice dice(seed);
    std::vector<char> buffer(5000);
    for (int count = 0; count < 40; ++count)
        file.readAt(dice.oneIn(3) ? 0 : dice.below(size),
                    std::span(buffer).first(static_cast<std::size_t>(dice.below(5000))));
}

/// A report as a reader sees it. The page is well-formed XML too, which makes it easy to check.
struct Page {
    explicit Page(const QByteArray& html) {
        QXmlStreamReader reader(html);
        while (!reader.atEnd()) {
            reader.readNext();
            if (reader.isCharacters())
                text += reader.text();
            if (reader.isEndElement())
                text += reader.name() == u"td" || reader.name() == u"th" ? '|' : '\n';
            if (reader.isStartElement())
                elements << reader.name().toString();
        }
        if (reader.hasError())
            text = reader.errorString();
    }

    QString text;
    QSet<QString> elements;
};

Page reportOf(const ScratchFolder& folder, const QString& arguments, const QByteArray& input = {}) {
    const auto result = runCommand(folder, arguments + " --report r.html --force", input);
    Page page(folder.read("r.html"));
    if (result.exit != 0)
        page.text = result.err;
    return page;
}

void writeTables(const ScratchFolder& folder) {
    folder.write("p.csv", "id,amount\n1,1000.10\n2,90071992547409.93\n");
    folder.write("s.csv", "id,amount\n01,5\n2,-0.03\n3,7\n");
}

QByteArray reportOfExport(Summary summary) {
    summary.step.operation = Export();
    return reportAsHtml({.job = {{summary.step}}, .steps = {summary}});
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void anyReadingGivesTheFilesHash() {
        const ScratchFolder folder;
        const QByteArray bytes = shuffledTable(1000);
        const QString path = folder.write("p.csv", bytes);
        for (int seed = 0; seed < 30; ++seed) {
            const auto files = hashingFileSystem(realFileSystem());
            std::deque<std::jthread> readers;
            for (int reader = 0; reader < seed % 4; ++reader)
                readers.emplace_back([&, reader] {
                    readAtRandom(*files->open(path), static_cast<int>(bytes.size()), seed * 4 + reader);
                });
            readers.clear();
            QCOMPARE(files->inputDigest(path, {}).sha256, sha256(bytes));
            QCOMPARE(files->inputDigest(path, {}).size, bytes.size());
        }
        QCOMPARE(hashingFileSystem(realFileSystem())->inputDigest(folder.write("empty", ""), {}).sha256, sha256(""));
    }

    void hashingARunReadsNothingTwice() {
        const ScratchFolder folder;
        folder.write("p.csv", shuffledTable(100'000));
        const auto readsWith = [&](bool hashesFiles) {
            WatchedFileSystem files;
            const auto outcome = runJob(jobIn(folder, Export()), {.files = &files}, {.hashesFiles = hashesFiles});
            return ending(outcome) == "done" ? files.count(WatchedFileSystem::Access::Read) : -1;
        };
        QVERIFY(readsWith(false) > 0);
        QCOMPARE(readsWith(true), readsWith(false));
    }

    void aFileThatChangesHasNoHash() {
        const ScratchFolder folder;
        const auto files = hashingFileSystem(realFileSystem());
        readAtRandom(*files->open(folder.write("p.csv", "id\n1\n")), 5, 0);
        folder.write("p.csv", "id\n22\n");
        QVERIFY_THROWS_EXCEPTION(Failure, files->inputDigest(folder.path("p.csv"), {}));
    }

    void hasEveryFilesHash_data() {
        QTest::addColumn<QString>("operation");
        for (const char* operation : {"merge", "update", "join", "link"})
            QTest::newRow(operation) << operation;
    }
    void hasEveryFilesHash() {
        QFETCH(const QString, operation);
        const ScratchFolder folder;
        writeTables(folder);
        const Page page =
            reportOf(folder, operation + " p.csv - --key id -o out.csv.gz --rejects bad.csv", folder.read("s.csv"));
        QVERIFY_CONTAINS(page.text, "Every row is accounted for.");
        QVERIFY_CONTAINS(page.text, "interfile-cli " + operation + " p.csv - --key id");
        for (const char* name : {"p.csv", "s.csv", "out.csv.gz", "bad.csv"})
            QVERIFY_CONTAINS(page.text, sha256(folder.read(name)));
        QVERIFY(page.elements.contains("rect"));
    }

    void eachFileOfAFolderHasItsRows() {
        const ScratchFolder folder;
        folder.write("m/1.csv", "id,v\nA,1\nB,2\nTotal,3\n");
        folder.write("m/2.csv", "v,id\n4,C\n5,D\n6,E\n");
        const QString text = reportOf(folder, "export m --first 1").text;
        QVERIFY_CONTAINS(text, sha256(folder.read("m/1.csv")) + "\n|2|");
        QVERIFY_CONTAINS(text, sha256(folder.read("m/2.csv")) + "\n|3|");

        folder.write("p.csv", "id\nA\n");
        QCOMPARE(runCommand(folder, "segment m --key id --rows 3 -o seg").exit, 0);
        const QString linked = reportOf(folder, "link p.csv seg --key id").text;
        QVERIFY_CONTAINS(linked, "Segments needed for the keys: 1 of 2.");
        QVERIFY_CONTAINS(linked, sha256(folder.read("seg/segment-0001.csv")) + "\n|3|");
        QVERIFY_CONTAINS(linked, sha256(folder.read("seg/segment-0002.csv")) + "\n|2|");
    }

    void totalsAreExactAndTie() {
        const ScratchFolder folder;
        writeTables(folder);
        const QString text = reportOf(folder, "merge p.csv s.csv --key id --total amount").text;
        QVERIFY_CONTAINS(text, "Ties. Every row is accounted for, and the control totals tie.");
        QVERIFY_CONTAINS(text, "The result has 5 rows.");
        QVERIFY_CONTAINS(text, "Sum of these|5|90,071,992,548,422.00|");
        QCOMPARE(text.count("Difference: ties|0|0.00|"), 3);
    }

    void answersArePrintedOnce() {
        const ScratchFolder folder;
        folder.write("p.csv", "March\nid,amount\n1,5\n");
        folder.write("s.csv", "id,rate\n1,2\n1,3\n");
        const QString text = reportOf(folder, "link p.csv s.csv --key id --duplicates last --primary-skip 1 "
                                              "--secondary-short-rows fill --primary-field amount:number "
                                              "--secondary-footer 0 --dialect excel")
                                 .text;
        const QString answers = text.section("\nAnswers\n", 1).section("\nFiles\n", 0, 0);
        for (const char* answer :
             {"p.csv|Lines above the table|Start at line 2|", "p.csv|Type of \"amount\"|Read it as number|",
              "s.csv|Rows at the end|Read the last rows as data|",
              "s.csv|Rows with too few cells|Read missing cells as blank|",
              "s.csv|Duplicate keys|Use the last row of each key|", "Write formulas as text, for Excel|"})
            QVERIFY_CONTAINS(answers, answer);
        QVERIFY(!text.section("\nSettings\n", 1).contains("Duplicate keys"));
    }

    void statedTotalsStandBesideTheirSums() {
        RowCounts counts;
        for (std::int64_t line = 1; line <= 100; ++line)
            counts.totalRows.push_back(
                {{.table = "1.csv", .line = line}, {"Subtotal", "5"}, {{"amt", {5}, {5}, true}}});
        counts.totalRows[70].totals = {{"balance", {9}, {4}}, {"amt", {1'005}, {5}}};
        counts.totalRows[70].dispute = 1;
        counts.totalRows.push_back({{.table = "2.csv", .line = 7}, {"Sum", "", "3"}, {{"amt", {3}, {3}, true}}});
        const QByteArray html = reportOfExport({.tables = {counts}, .accounts = {{Side::Primary}}});
        QVERIFY(html.contains("class=\"differs\"") && !html.contains("class=\"ties\""));
        const QString text = Page(html).text.remove('\n');
        QVERIFY_CONTAINS(text,
                         "1.csv states 1,005 for \"amt\" on line 71, and its rows add up to 5: a difference of 1,000.");
        QVERIFY_CONTAINS(
            text,
            "Finding|line 71\"Subtotal | 5\"|balance|9|–|Not a sum of the rows||amt|1,005|5|DIFFERS by 1,000|line 1");
        QVERIFY_CONTAINS(text, "line 100\"Subtotal | 5\"|amt|5|5|Ties|These are 40 of the file's 100 total rows.");
        QVERIFY_CONTAINS(text, "Primary: 2.csv|Field|Stated|Sum of the rows|Finding|line 7\"Sum | 3\"|amt|3|3|Ties|");
    }

    void aChainIsFollowedFromEachFileToTheResult() {
        const ScratchFolder folder;
        folder.write("m/1.csv", "id,amt\nA,1.50\nB,2.00\nTotal,3.50\n");
        folder.write("m/2.csv", "id,amt\nA,4.00\nC,8.00\n");
        folder.write("v.csv", "id,name\nA,Alder\nB,Birch\n");
        const Page page =
            reportOf(folder, "append m --total amt -o all.csv then link v.csv --key id --kind select -o out.csv");
        QVERIFY_CONTAINS(QString(page.text).remove('\n'),
                         "Step 1: Append|||||1.csv|2|3.50|3.50|Ties|2.csv|2|12.00|||Result of step 1|4|15.50|||"
                         "Step 2: Look up|||||The result of step 1, as read|4|15.50|||"
                         "Added or left out by this step|-1|-8.00|||Final result|3|7.50|||");
        for (const char* name : {"m/1.csv", "m/2.csv", "v.csv", "all.csv", "out.csv"})
            QVERIFY_CONTAINS(page.text, sha256(folder.read(name)));
        QVERIFY_CONTAINS(page.text, "then link");
    }

    void changeListIsCounted() {
        const ScratchFolder folder;
        writeTables(folder);
        const QString text = reportOf(folder, "update p.csv s.csv --key id:nozeros --changes c.csv").text;
        QVERIFY_CONTAINS(text, sha256(folder.read("c.csv")) + "\n|2|");
    }

    void longCommandStillRuns() {
        const ScratchFolder folder;
        writeTables(folder);
        const Page page = reportOf(folder, "join p.csv s.csv --key id:nozeros --kind full --if 'amount > 1' "
                                           "--unmatched-secondary 'left over.csv' --total amount -o out.csv");
        const QString arguments = page.text.section("interfile-cli", 1).section("\n|", 0, 0);
        QVERIFY_CONTAINS(arguments, lineContinuation(usualShell()));
        const QByteArray result = folder.read("out.csv");
        folder.write("out.csv", "older");
        QCOMPARE(runPasted(folder, "interfile-cli" + arguments).exit, 0);
        QCOMPARE(folder.read("out.csv"), result);
    }

    void saysWhenTheSumsDoNotTie() {
        const Account::Line whole{"Read", 3, {Decimal{150, 2}}};
        for (const Account::Line& part :
             {Account::Line{"Kept", 2, whole.sums}, Account::Line{"Kept", 3, {Decimal{149, 2}}}}) {
            const QString text = Page(reportOfExport({.step = {.totals = {"amount"}},
                                                      .tables = {RowCounts()},
                                                      .accounts = {{Side::Primary, whole, {part}}}}))
                                     .text;
            QVERIFY_CONTAINS(text, "The sums do not tie.");
            QVERIFY_CONTAINS(text, part.rows == 2 ? "DOES NOT TIE|1|0.00|" : "DOES NOT TIE|0|0.01|");
        }
    }

    void aDryRunSaysSoAndShowsTheCensus() {
        const ScratchFolder folder;
        writeTables(folder);
        const QString text = reportOf(folder, "link p.csv s.csv --key id --dry-run -o out.csv").text;
        QVERIFY_CONTAINS(text, "This is a forecast, so no table was written.");
        QVERIFY_CONTAINS(text, "In this table only|1|2|");
        QVERIFY_CONTAINS(text, "id: ignoring leading zeros|1|");
        QVERIFY(!text.contains("Reviewed by"));
    }

    void usersTextStaysText() {
        const ScratchFolder folder;
        const QString attack = "<script>x<img src=y>&amp;%1%2]]>";
        const QByteArray table = "id\t" + attack.toUtf8() + "\x01\n" + (attack.toUtf8() + "\t1.5\n").repeated(2);
        Job job = jobIn(folder, Join(), {"id"});
        // Windows allows neither angle brackets nor double quotes in a name.
        const bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
        const QString one = isWindows ? "&lt;b&gt;&amp;%1%2]].csv" : attack + ".csv";
        const QString other = isWindows ? "'&.csv" : "'\"><style>.csv";
        onlyStep(job).tables = {{folder.write(one, table)}, {folder.write(other, table)}};
        onlyStep(job).tables.primary.options.delimiter = onlyStep(job).tables.secondary.options.delimiter = '\t';
        onlyStep(job).totals = {attack + '\x01'};
        job.isDryRun = true;
        const Outcome<JobSummary> outcome = runJob(job, {}, {.hashesFiles = true});
        QCOMPARE(ending(outcome), "done");

        const QByteArray html = reportAsHtml(std::get<JobSummary>(outcome));
        const Page page(html);
        QVERIFY_CONTAINS(page.text, "Join of " + one + " with " + other);
        QVERIFY_CONTAINS(page.text, "|Rows|" + attack + "␁|");
        QVERIFY_CONTAINS(page.text.section("Most duplicate keys", 1).section("Files", 0, 0), attack);
        QVERIFY(!page.elements.contains("script") && !page.elements.contains("img"));
        QCOMPARE(html.count("<style>"), 1);
    }
};

QTEST_GUILESS_MAIN(ReportTest)
#include "report_test.moc"
