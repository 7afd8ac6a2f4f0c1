// Something goes wrong at the first access to a file, then at the second, and so on to the last, in every kind of work.

#include "tests/support/fault_scene.h"
#include "tests/support/posix_only.h"
#include "tests/support/watched_file_system.h"

#include <QTest>

#include <csignal>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace interfile;
using namespace interfile::test;
using Access = WatchedFileSystem::Access;
using Contents = FaultScene::Contents;

namespace {

/// Happens once, at one of a run's moments, which threads may reach at once.
class Mishap {
public:
    explicit Mishap(int moment) : momentsLeft_(moment) {}

    bool isDue() { return momentsLeft_-- == 0; }
    bool hasHappened() const { return momentsLeft_ < 0; }

private:
    std::atomic<int> momentsLeft_;
};

std::function<void()>& beforeEachStopCheck() {
    static std::function<void()> action;
    return action;
}

/// Of a file that records times or notes, only that it is there and is new.
QStringList comparable(const Contents& contents) {
    static const QRegularExpression varies(R"(\.(html|json|manifest|interfile-index)$)");
    QStringList files;
    for (const QString& name : contents.keys()) {
        const bool showsBytes = contents[name] == "older" || contents[name].isEmpty() || !name.contains(varies);
        files << name + ": " + (showsBytes ? QString::fromLatin1(contents[name]) : "new");
    }
    return files;
}

/// The data row's scene, with what its folder holds before the work and after it.
struct Stage {
    Stage() {
        WatchedFileSystem files;
        QCOMPARE(scene.play(files), "done");
        QVERIFY(!scene.spills || files.count(Access::ReadSpill) > 0);
        after = comparable(scene.contents());
        QVERIFY(after != comparable(before));
        scene.restore(before);
    }

    /// Calls `trial` with a mishap for each moment, until one never comes.
    void forEachMoment(const std::function<void(Mishap&)>& trial) const {
        for (int moment = 0; !QTest::currentTestFailed(); ++moment) {
            Mishap mishap(moment);
            trial(mishap);
            if (QTest::currentTestFailed())
                qWarning("At moment %d", moment);
            if (!mishap.hasHappened()) {
                QVERIFY(moment > 3);
                return;
            }
            scene.restore(before);
        }
    }

    /// Does `action` just before the access at which the mishap is due.
    QString play(Mishap& mishap, const std::function<void(Access)>& action) const {
        WatchedFileSystem files([&](Access access, int) {
            if (mishap.isDue())
                action(access);
        });
        const QString ending = scene.play(files);
        return files.liveSpills() == 0 ? ending : "left a temporary file";
    }

    /// All or nothing, but for the file that the test itself has changed.
    void verifyFolder(const QString& ending, const QString& changed = {}) const {
        Contents found = scene.contents();
        if (!changed.isEmpty())
            found[changed] = before[changed];
        if (ending == "done")
            QCOMPARE(comparable(found), after);
        else
            QVERIFY2(found == before, qPrintable(comparable(found).join('\n')));
    }

    /// Stamps the file with another time, as a write does that comes later than the clock's next tick.
    void overwrite(const QString& name, const QByteArray& bytes) const {
        const std::filesystem::path path = scene.folder.path(name).toStdString();
        const auto time = last_write_time(path);
        scene.folder.write(name, bytes);
        last_write_time(path, time - std::chrono::hours(1));
    }

    static QString sceneName() {
        QFETCH(const QString, scene);
        return scene;
    }

    static int threads() {
        QFETCH(const int, threads);
        return threads;
    }

    FaultScene scene{sceneName(), threads()};
    Contents before = scene.contents();
    QStringList after;
};

void addRows(const QStringList& names, int threads) {
    for (const QString& name : names)
        QTest::addRow("%s, %d threads", qPrintable(name), threads) << name << threads;
}

/// Another file takes the name. Windows allows that only in two steps while the older one is being read.
void saveAsExcelDoes(const ScratchFolder& folder, const QString& name, const QByteArray& bytes) {
    const QString newer = folder.write(".new", bytes);
    QVERIFY(QDir().rename(folder.path(name), folder.path(".old")) && QDir().rename(newer, folder.path(name)));
    QVERIFY(QFile::remove(folder.path(".old")));
}

void addScenes(const QStringList& names) {
    QTest::addColumn<QString>("scene");
    QTest::addColumn<int>("threads");
    addRows(names, 1);
}

} // namespace

// The linker sends the core's calls of throwIfStopped to the second of these, and the first to the real one.
void realStopCheck(const std::stop_token& stop) asm("__real_" STOP_CHECK_SYMBOL);
// NOLINTNEXTLINE(misc-use-internal-linkage)
void watchedStopCheck(const std::stop_token& stop) asm("__wrap_" STOP_CHECK_SYMBOL);

void watchedStopCheck(const std::stop_token& stop) {
    if (beforeEachStopCheck())
        beforeEachStopCheck()();
    realStopCheck(stop);
}

class FaultTest : public QObject {
    Q_OBJECT

private slots:
    void theStreamedChainKeepsNoResult() {
        const auto spillsWith = [](int threads) {
            WatchedFileSystem files;
            return FaultScene("streamed chain", threads).play(files) == "done" ? files.count(Access::CreateSpill) : -1;
        };
        QVERIFY(spillsWith(4) >= 0);
        QCOMPARE(spillsWith(4), spillsWith(1) - 2);
    }

    void accessFails_data() {
        addScenes(FaultScene::names());
        addRows({"merge of workbooks", "sort on disk", "update with every output", "join in key order", "segment",
                 "spooled chain", "streamed chain"},
                4);
    }
    void accessFails() {
        const Stage stage;
        stage.forEachMoment([&](Mishap& mishap) {
            bool wasReading = false;
            const QString ending = stage.play(mishap, [&](Access access) {
                wasReading = access == Access::Open || access == Access::Read;
                throw Failure(Failure::Kind::System, Message{.text = "The disk failed."});
            });
            // A shortcut that cannot be read is ignored, and a thread may have read further than the run needed.
            const bool mayGoOn = wasReading && (!stage.scene.shortcut.isEmpty() || Stage::threads() > 1);
            if (ending != "done" || (mishap.hasHappened() && !mayGoOn))
                QCOMPARE(ending, "system: The disk failed.");
            stage.verifyFolder(ending);
        });
    }

    void userCancels_data() {
        addScenes(FaultScene::names());
        addRows(FaultScene::names(), 4);
    }
    void userCancels() {
        const Stage stage;
        stage.forEachMoment([&](Mishap& mishap) {
            std::stop_source stop;
            WatchedFileSystem files;
            beforeEachStopCheck() = [&] {
                if (mishap.isDue())
                    stop.request_stop();
            };
            const QString ending = stage.scene.play(files, stop.get_token());
            beforeEachStopCheck() = nullptr;
            QCOMPARE(ending, mishap.hasHappened() ? "cancelled" : "done");
            QCOMPARE(files.liveSpills(), 0);
            stage.verifyFolder(ending);
        });
    }

    void inputChanges_data() { addScenes(FaultScene::names()); }
    void inputChanges() {
        const Stage stage;
        const QString& input = stage.scene.input;
        const QByteArray bytes = stage.before[input];
        int turn = 0;
        stage.forEachMoment([&](Mishap& mishap) {
            bool wasTooLate = true;
            const QString ending = stage.play(mishap, [&](Access access) {
                wasTooLate = access == Access::Commit;
                if (++turn % 3 == 0)
                    stage.overwrite(input, bytes.first(bytes.size() / 2));
                else if (turn % 3 == 1)
                    stage.overwrite(input, QByteArray(bytes.size(), '"'));
                else
                    saveAsExcelDoes(stage.scene.folder, input, bytes);
            });
            if (ending != "done" || !wasTooLate)
                QVERIFY_CONTAINS(ending, "system: " + input.section('/', -1) + ": The file changed");
            stage.verifyFolder(ending, input);
        });
    }

    void shortcutIsDamaged_data() { addScenes({"merge by an index, on disk", "link by an index", "link to segments"}); }
    void shortcutIsDamaged() {
        const Stage stage;
        const QString& shortcut = stage.scene.shortcut;
        for (const QByteArray& damaged : {QByteArray(), QByteArray(stage.before[shortcut].size(), '\0')}) {
            stage.scene.restore(stage.before);
            stage.forEachMoment([&](Mishap& mishap) {
                const QString ending = stage.play(mishap, [&](Access) { stage.overwrite(shortcut, damaged); });
                if (ending != "done")
                    QVERIFY_CONTAINS(ending, shortcut + " changed");
                stage.verifyFolder(ending, shortcut);
            });
        }
    }

    void anotherRunOvertakes_data() {
        addScenes({"update with every output", "spooled chain", "index of a folder", "segment"});
    }
    void anotherRunOvertakes() {
        const Stage stage;
        stage.forEachMoment([&](Mishap& mishap) {
            QCOMPARE(stage.play(mishap, [&](Access) { QCOMPARE(stage.scene.play(), "done"); }), "done");
            stage.verifyFolder("done");
        });
    }

    void processIsKilled_data() { anotherRunOvertakes_data(); }
    void processIsKilled() {
        POSIX_ONLY("fork");
#ifdef Q_OS_UNIX
        const Stage stage;
        const QStringList whole = comparable(stage.before) + stage.after;
        stage.forEachMoment([&](Mishap& mishap) {
            const pid_t child = ::fork();
            if (child == 0)
                ::_exit(stage.play(mishap, [](Access) { std::raise(SIGKILL); }) == "done" ? 0 : 1);
            int status = 0;
            QCOMPARE(::waitpid(child, &status, 0), child);
            if (status == 0)
                return;
            QCOMPARE(WTERMSIG(status), SIGKILL);
            // The child counted on a copy.
            while (!mishap.isDue()) {
            }
            for (const QString& file : comparable(stage.scene.contents()))
                QVERIFY2(whole.contains(file) || file.contains(".interfile-"), qPrintable(file));
            WatchedFileSystem files;
            QCOMPARE(stage.scene.play(files), "done");
            stage.verifyFolder("done");
        });
#endif
    }
};

QTEST_GUILESS_MAIN(FaultTest)
#include "fault_test.moc"
