// Any folder may be on a share that takes seconds to answer, so the window's thread must ask none. This program stands
// in for the calls by which Qt and the core ask about files, and notes those that the window's thread makes.

#include "tests/ui/support/job_user.h"
#include "tests/ui/support/operations.h"
#include "ui/widgets/job/table_pane.h"
#include "ui/widgets/keys/match_chart.h"
#include "ui/window/workspace.h"

#include <QtWidgets>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace interfile;
using namespace interfile::test;

namespace {

/// Notes the calls about one folder that are made on its own thread. Those of Qt's file dialog are left out, from when
/// it is made until it has a name.
class CallLog {
public:
    CallLog(const QString& folder, const QWidget& window) : folder_(folder.toLocal8Bit()), window_(window) {
        current = this;
    }
    ~CallLog() { current = nullptr; }
    Q_DISABLE_COPY_MOVE(CallLog)

    static void note(const char* path) {
        if (current != nullptr && QByteArrayView(path).startsWith(current->folder_) && !current->isInDialog())
            current->paths_ << QString::fromLocal8Bit(path);
    }

    /// Gives the dialog a name, and notes what the window then does with it.
    [[nodiscard]] bool nameFile(JobUser& user, const QString& name) {
        const QFileDialog* dialog = user.fileDialog();
        if (dialog == nullptr)
            return false;
        QObject::connect(dialog, &QFileDialog::filesSelected, dialog, [this] { isNamed_ = true; });
        QObject::connect(dialog, &QFileDialog::fileSelected, dialog, [this] { isNamed_ = false; });
        return user.nameFile(user.path(name));
    }

    const QStringList& paths() const { return paths_; }

private:
    bool isInDialog() const { return !isNamed_ && window_.findChild<QFileDialog*>() != nullptr; }

    static inline thread_local CallLog* current = nullptr;

    QByteArray folder_;
    const QWidget& window_;
    bool isNamed_ = false;
    QStringList paths_;
};

const PerSide<QByteArray> ledgers{"Id,Amount\na,1.00\nc,3.00\n", "Id,Amount\nb,2.00\n"};

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved.
extern "C" {

int statx(int folder, const char* path, int flags, unsigned mask, struct statx* status) noexcept {
    CallLog::note(path);
    return static_cast<int>(syscall(SYS_statx, folder, path, flags, mask, status));
}

int stat(const char* path, struct stat* status) noexcept {
    CallLog::note(path);
    return fstatat(AT_FDCWD, path, status, 0);
}

int access(const char* path, int mode) noexcept {
    CallLog::note(path);
    return faccessat(AT_FDCWD, path, mode, 0);
}

int mkdir(const char* path, mode_t mode) noexcept {
    CallLog::note(path);
    return mkdirat(AT_FDCWD, path, mode);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

class SlowShareTest : public QObject {
    Q_OBJECT

private slots:
    void theLogSeesBothQtAndTheCore() {
        JobUser user;
        const CallLog log(user.path(), user.window());
        QVERIFY(!QFileInfo::exists(user.path("a")) && !realFileSystem().status(user.path("b")));
        QVERIFY(log.paths().contains(user.path("a")) && log.paths().contains(user.path("b")));
    }

    void aJobIsRunSavedAndOpened() {
        JobUser user;
        QVERIFY(user.open(Link(), ledgers));
        CallLog log(user.path(), user.window());
        user.document().setBadRowsAside(true);
        QVERIFY(user.choose("reload") && !user.copiedCommand().isEmpty());
        QVERIFY(user.click("run") && log.nameFile(user, "out.csv"));
        QVERIFY(user.click("exportCopy") && log.nameFile(user, "copy.xlsx"));
        QVERIFY(user.click("saveReport") && log.nameFile(user, "report.html"));
        QVERIFY(user.choose("saveJob") && log.nameFile(user, "job.interfile"));
        QTRY_VERIFY(!user.window().isWindowModified());

        QVERIFY(user.choose("openSecondary") && log.nameFile(user, "p.csv") && user.waitForSurveys());
        user.drop({user.path("job.interfile")});
        QVERIFY(user.answer(QMessageBox::Discard));
        QTRY_VERIFY(user.window().windowTitle().startsWith("job") && user.document().plan());
        QCOMPARE(log.paths(), QStringList());
    }

    void rowsAreGatheredExportedAndLetGo() {
        JobUser user;
        QVERIFY(user.open(Link(), ledgers) && user.choose("keysPage"));
        const QStringList before = user.entries();
        user.document().editJob("Folder", [&](Job& job) { job.resources.tempFolder = user.path(); });
        {
            CallLog log(user.path(), user.window());
            QTRY_COMPARE(user.textOf("matchVerdict"), "Matched: 0 of 2 primary rows");
            for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Up, Qt::Key_Return})
                QTest::keyClick(user.shown<MatchChart>(), key);
            QVERIFY(user.click("exportRows") && log.nameFile(user, "x.csv"));
            QTRY_VERIFY(user.status().startsWith("Exported") && !user.window().findChild<QFileDialog*>());
            QVERIFY(user.choose("tablesPage"));
            user.change([](Step& step) { step.key.clear(); });
            Scheduler::instance().waitForAll();
            QCoreApplication::sendPostedEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QCOMPARE(log.paths(), QStringList());
        }
        QTRY_COMPARE(user.entries(), before + QStringList("x.csv"));
    }

    void aSampleIsUnpackedAndRun() {
        JobUser user;
        const CallLog log(QDir::tempPath() + "/interfile-", user.window());
        QVERIFY(user.click("mergeSampleButton"));
        QTRY_VERIFY(user.resultRows() > 0);
        QCOMPARE(log.paths(), QStringList());
    }
};

QTEST_MAIN(SlowShareTest)
#include "slow_share_test.moc"
