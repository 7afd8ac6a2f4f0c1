// Whatever goes wrong in a run, the inputs and an older output stay as they were and nothing else is left. The tables
// here fill many batches; fault_test tries every moment of smaller runs.

#include "core/operations/merge/merge.h"
#include "tests/support/host_program.h"
#include "tests/support/jobs.h"
#include "tests/support/posix_only.h"
#include "tests/support/watched_file_system.h"

#include <QTest>

#include <filesystem>
#include <set>

using namespace interfile;
using namespace interfile::test;
using Access = WatchedFileSystem::Access;

namespace {

/// A merge that spills, with an older result in its place.
struct SpillingMerge {
    explicit SpillingMerge(int threads = 0) {
        folder.write("p.csv", table);
        folder.write("s.csv", table);
        folder.write("out.csv", "older");
        onlyStep(job).presort = {true, true};
        job.resources.memory = 16 * kibibyte;
        job.resources.threads = threads;
    }

    void verifyUntouched() const {
        QCOMPARE(folder.entries(), QStringList({"out.csv", "p.csv", "s.csv"}));
        QCOMPARE(folder.read("out.csv"), "older");
        QCOMPARE(folder.read("p.csv"), table);
        QCOMPARE(folder.read("s.csv"), table);
    }

    QByteArray table = shuffledTable(2000);
    ScratchFolder folder;
    Job job = jobIn(folder, Merge(), {"id"});
};

/// A row for the first access of each kind, the last, and some between, on one thread and on several.
void addMoments(std::initializer_list<std::pair<Access, const char*>> accesses) {
    QTest::addColumn<Access>("access");
    QTest::addColumn<int>("moment");
    QTest::addColumn<int>("threads");
    for (const int threads : {1, 4}) {
        const SpillingMerge merge(threads);
        WatchedFileSystem files;
        QCOMPARE(ending(runJob(merge.job, {.files = &files})), "done");
        for (const auto& [access, name] : accesses) {
            const int last = files.count(access) - 1;
            QVERIFY2(last >= 0, name);
            for (const int moment : std::set{0, last / 4, last / 2, last * 3 / 4, last})
                QTest::addRow("%s %d, %d threads", name, moment, threads) << access << moment << threads;
        }
    }
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void faultLeavesNothing_data() {
        addMoments({{Access::Open, "open"},
                    {Access::Read, "read"},
                    {Access::CreateSpill, "create spill"},
                    {Access::WriteSpill, "write spill"},
                    {Access::ReadSpill, "read spill"},
                    {Access::CreateOutput, "create output"},
                    {Access::Write, "write"},
                    {Access::Flush, "flush"},
                    {Access::Commit, "commit"}});
    }
    void faultLeavesNothing() {
        QFETCH(Access, access);
        QFETCH(int, moment);
        QFETCH(int, threads);
        const SpillingMerge merge(threads);
        WatchedFileSystem files([&](Access now, int earlier) {
            if (now == access && earlier == moment)
                throw Failure(Failure::Kind::System, Message{.text = "The disk failed."});
        });
        QCOMPARE(ending(runJob(merge.job, {.files = &files})), "system: The disk failed.");
        QCOMPARE(files.liveSpills(), 0);
        merge.verifyUntouched();
    }

    void cancelLeavesNothing_data() {
        addMoments({{Access::Read, "read"},
                    {Access::WriteSpill, "write spill"},
                    {Access::ReadSpill, "read spill"},
                    {Access::Write, "write"},
                    {Access::Flush, "flush"}});
    }
    void cancelLeavesNothing() {
        QFETCH(Access, access);
        QFETCH(int, moment);
        QFETCH(int, threads);
        const SpillingMerge merge(threads);
        std::stop_source stop;
        WatchedFileSystem files([&](Access now, int earlier) {
            if (now == access && earlier == moment)
                stop.request_stop();
        });
        QCOMPARE(ending(runJob(merge.job, {.files = &files, .stop = stop.get_token()})), "cancelled");
        QCOMPARE(files.liveSpills(), 0);
        merge.verifyUntouched();
    }

    void cancelDuringTheCommitIsTooLate() {
        const SpillingMerge merge;
        std::stop_source stop;
        WatchedFileSystem files([&](Access now, int) {
            if (now == Access::Commit)
                stop.request_stop();
        });
        QCOMPARE(ending(runJob(merge.job, {.files = &files, .stop = stop.get_token()})), "done");
        QCOMPARE(merge.folder.read("out.csv").count('\n'), 4001);
    }

    void fileThatJoinsAFolderFailsTheRun() {
        SpillingMerge merge(1);
        const ScratchFolder months;
        months.write("january.csv", merge.table);
        onlyStep(merge.job).tables.secondary.path = months.path();
        WatchedFileSystem files([&](Access now, int) {
            if (now == Access::Flush)
                months.write("february.csv", merge.table);
        });
        QVERIFY_CONTAINS(ending(runJob(merge.job, {.files = &files})), "system: february.csv: The file appeared");
        merge.verifyUntouched();
    }

    void existingOutputNeedsForce() {
        SpillingMerge merge;
        merge.job.force = false;
        QVERIFY_CONTAINS(ending(runJob(merge.job, {})), "request:");
        merge.verifyUntouched();
    }

    void outputThatAppearsMeanwhileIsKept() {
        SpillingMerge merge;
        merge.job.force = false;
        merge.job.reportPath = merge.folder.path("report.html");
        QFile::remove(merge.job.output().path);
        WatchedFileSystem files([&](Access now, int) {
            if (now == Access::Flush)
                merge.folder.write("out.csv", "older");
        });
        QVERIFY_CONTAINS(ending(runJob(merge.job, {.files = &files})), "out.csv");
        merge.verifyUntouched();
    }

    void noOutputMayBeAnInput() {
        const SpillingMerge merge;
        const ScratchFolder links;
        const QString input = hostPathOf(onlyStep(merge.job).tables.secondary.path);
        QCOMPARE(runOnHost({"ln", "--symbolic", input, "soft.csv"}, links.path()).exit, 0);
        QCOMPARE(runOnHost({"ln", input, "hard.csv"}, links.path()).exit, 0);
        for (const QString& path : {merge.folder.path("./p.csv"), links.path("soft.csv"), links.path("hard.csv")}) {
            std::array jobs{merge.job, merge.job, merge.job};
            jobs[0].output().path = onlyStep(jobs[1]).rejectsPath = jobs[2].summaryPath = path;
            for (const Job& job : jobs)
                QVERIFY_CONTAINS(ending(runJob(job, {})), "request:");
        }
        merge.verifyUntouched();
    }

    void twoOutputsMayNotShareAName() {
        SpillingMerge merge;
        merge.job.output().path = merge.folder.path("new.csv");
        onlyStep(merge.job).rejectsPath = merge.folder.path("./new.csv");
        QVERIFY_CONTAINS(ending(runJob(merge.job, {})), "request:");
        merge.verifyUntouched();
    }

    void replacedOutputStaysPrivate() {
        POSIX_ONLY("permission bits");
        const SpillingMerge merge;
        QVERIFY(QFile::setPermissions(merge.job.output().path, QFile::ReadOwner | QFile::WriteOwner));
        const auto before = QFile::permissions(merge.job.output().path);
        QCOMPARE(ending(runJob(merge.job, {})), "done");
        QCOMPARE(QFile::permissions(merge.job.output().path), before);
    }

    void whatAKilledRunLeftIsRemoved() {
        const SpillingMerge merge;
        merge.folder.write(".interfile-0123.partial", "half a result");
        QCOMPARE(ending(runJob(merge.job, {})), "done");
        QCOMPARE(merge.folder.entries(), QStringList({"out.csv", "p.csv", "s.csv"}));
    }
};

QTEST_GUILESS_MAIN(SafetyTest)
#include "safety_test.moc"
