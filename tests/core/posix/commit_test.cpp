// How files get their names: on a disk that may lose power, and on a share that can do less than a disk.

#include "core/operations/export/export.h"
#include "core/operations/sort/sort.h"
#include "core/run/indexing.h"
#include "tests/support/jobs.h"
#include "tests/support/watched_file_system.h"

#include <QTest>

#include <fcntl.h>
#include <filesystem>

using namespace interfile;
using namespace interfile::test;
using Access = WatchedFileSystem::Access;

namespace {

/// What the wrapped calls below do.
struct Disk {
    bool knowsRenameFlags = true;
    bool knowsHardLinks = true;
    int folderSyncError = 0;
    std::function<void(const QString&)> onFolderSync;
};

Disk disk;

int failWith(int error) {
    errno = error;
    return -1;
}

struct Scene : ScratchFolder {
    Scene() {
        write("p.csv", "id,v\nA,x\n");
        write("out.csv", "older");
        job.reportPath = write("report.html", "older");
    }

    /// The ending of a run whose last file, the result, cannot be put in place.
    QString failingLast(const std::function<void()>& failure) const {
        WatchedFileSystem files([&](Access access, int earlier) {
            if (access == Access::Commit && earlier == 1)
                failure();
        });
        return ending(runJob(job, {.files = &files}));
    }

    void segment() const {
        Job segmenting = jobIn(*this, Sort(), {"id"});
        segmenting.output().path = path("seg");
        segmentTable(segmenting, 10, {});
    }

    Job job = jobIn(*this, Export());
};

void failDisk() {
    throw Failure(Failure::Kind::System, Message{.text = "The disk failed."});
}

} // namespace

// The linker sends the core's calls to the wrappers.
int realRename(int, const char*, int, const char*, unsigned) asm("__real_renameat2");
int realLink(const char*, const char*) asm("__real_link");
int realSync(int) asm("__real_fsync");
// NOLINTBEGIN(misc-use-internal-linkage)
int wrappedRename(int, const char* from, int, const char* to, unsigned flags) asm("__wrap_renameat2");
int wrappedLink(const char* from, const char* to) asm("__wrap_link");
int wrappedSync(int file) asm("__wrap_fsync");
// NOLINTEND(misc-use-internal-linkage)

int wrappedRename(int, const char* from, int, const char* to, unsigned flags) {
    return flags != 0 && !disk.knowsRenameFlags ? failWith(EINVAL) : realRename(AT_FDCWD, from, AT_FDCWD, to, flags);
}

int wrappedLink(const char* from, const char* to) {
    return disk.knowsHardLinks ? realLink(from, to) : failWith(EPERM);
}

int wrappedSync(int file) {
    const std::filesystem::path path = std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(file));
    if (!is_directory(path))
        return realSync(file);
    if (disk.onFolderSync)
        disk.onFolderSync(QString::fromStdString(path));
    return disk.folderSyncError != 0 ? failWith(disk.folderSyncError) : realSync(file);
}

class CommitTest : public QObject {
    Q_OBJECT

private slots:
    void init() { disk = {}; }

    void theFolderIsSyncedOnceItHasTheNewName() {
        const Scene scene;
        QByteArray result;
        QByteArray segment;
        disk.onFolderSync = [&](const QString& folder) {
            if (folder == QDir(scene.path()).canonicalPath()) {
                result = scene.read("out.csv");
                segment = scene.read("seg/segment-0001.csv");
            }
        };
        QCOMPARE(ending(runJob(scene.job, {})), "done");
        QCOMPARE(result, scene.read("p.csv"));
        scene.segment();
        QCOMPARE(segment, scene.read("p.csv"));
    }

    void aFolderThatFailsToSyncFailsTheRun() {
        const Scene scene;
        disk.folderSyncError = EIO;
        QVERIFY_CONTAINS(ending(runJob(scene.job, {})), "system: Cannot write");
        QCOMPARE(scene.read("report.html"), "older");
        QCOMPARE(scene.read("out.csv"), "older");
        // A file system that never syncs folders.
        disk.folderSyncError = EINVAL;
        QCOMPARE(ending(runJob(scene.job, {})), "done");
    }

    void aShareThatHasLinksPutsTheOlderFileBack() {
        const Scene scene;
        const QStringList before = scene.entries();
        disk.knowsRenameFlags = false;
        QCOMPARE(scene.failingLast(failDisk), "system: The disk failed.");
        QCOMPARE(scene.read("report.html"), "older");
        QCOMPARE(scene.entries(), before);
        QCOMPARE(ending(runJob(scene.job, {})), "done");
        QCOMPARE(scene.entries(), before);
    }

    void aFileThatCannotBePutBackIsNamed() {
        const Scene scene;
        disk = {.knowsRenameFlags = false, .knowsHardLinks = false};
        const std::function<void()> cancel = [] { throw Cancelled(); };
        const std::function<void()> failAsTheInputChanges = [&] {
            scene.write("p.csv", "id,v\nB,longer\n");
            failDisk();
        };
        for (const auto& failure : {std::function(failDisk), cancel, failAsTheInputChanges}) {
            const QString said = scene.failingLast(failure);
            QVERIFY_CONTAINS(said, "system: ");
            QVERIFY_CONTAINS(said, "already in place");
            QVERIFY_CONTAINS(said, scene.job.reportPath);
            QVERIFY(!said.contains("out.csv"));
            QCOMPARE(scene.read("out.csv"), "older");
        }
    }

    void segmentsAreReplacedOnAShare() {
        const Scene scene;
        scene.write("seg/segment-0009.csv", "older");
        const QStringList before = scene.entries();
        disk.knowsRenameFlags = false;
        QVERIFY_THROWS_NO_EXCEPTION(scene.segment());
        QCOMPARE(scene.read("seg/segment-0001.csv"), scene.read("p.csv"));
        QVERIFY(scene.read("seg/segment-0009.csv").isNull());
        QCOMPARE(scene.entries(), before);
    }

    void segmentsThatAKilledRunMovedAsideComeBack() {
        const Scene scene;
        scene.write(".interfile-seg.older/segment-0009.csv", "older");
        Job job = jobIn(scene, Sort(), {"id"});
        job.output().path = scene.path("seg");
        job.force = false;
        QVERIFY_THROWS_EXCEPTION(Failure, segmentTable(job, 10, {}));
        QCOMPARE(scene.read("seg/segment-0009.csv"), "older");
        QCOMPARE(scene.entries(), QStringList({"out.csv", "p.csv", "report.html", "seg"}));
    }
};

QTEST_GUILESS_MAIN(CommitTest)
#include "commit_test.moc"
