// The command line as a POSIX process: signals, failing disks and pipes, and bash.

#include "tests/support/command_line.h"
#include "tests/support/jobs.h"

#include <QRegularExpression>
#include <QTest>

#include <csignal>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace interfile::test;

namespace {

/// Starts a merge that stays under way, because its secondary comes through a pipe that is never closed.
void startStalledMerge(QProcess& process, const ScratchFolder& folder, const QString& output = "-o out.csv --force") {
    folder.write("p.csv", "id,memo\nA,x\n");
    folder.write("out.csv", "older");
    startCommand(process, folder, "merge p.csv - --key id --presort both --temp-dir . " + output);
    // More than a pipe holds: once it is all taken, the program is reading, and so has its signal handlers.
    process.write(shuffledTable(100'000));
    while (process.bytesToWrite() > 0)
        QVERIFY(process.waitForBytesWritten());
}

/// What bash offers at the end of `line`, with the folder's file `completion`.
QStringList completionsOf(const ScratchFolder& folder, const QString& line) {
    const QString script = "source completion; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1));"
                           "_interfile_cli $1 \"${@: -1}\" \"${@: -2:1}\"; echo -n \"${COMPREPLY[*]}\"";
    QProcess bash;
    bash.setWorkingDirectory(folder.path());
    bash.start("bash", QStringList{"-c", script, "bash", "interfile-cli"} + line.split(' '));
    return QString(finishCommand(bash).out).split(' ', Qt::SkipEmptyParts);
}

/// Runs a command that should fail, after `hinder` has been called in its process, and checks that it leaves no trace.
void verifyHindered(const ScratchFolder& folder, const std::function<void()>& hinder, const QString& arguments,
                    const QString& says) {
    const QStringList before = folder.entries();
    QProcess process;
    process.setChildProcessModifier(hinder);
    startCommand(process, folder, arguments);
    const CommandResult result = finishCommand(process);
    QVERIFY_CONTAINS(result.err, says);
    QCOMPARE(result.exit, 4);
    QCOMPARE(folder.entries(), before);
    QCOMPARE(folder.read("out.csv"), "older");
}

struct FolderWithOlderOutput : ScratchFolder {
    FolderWithOlderOutput() {
        write("p.csv", shuffledTable(5000));
        write("out.csv", "older");
    }
};

} // namespace

class ProcessTest : public QObject {
    Q_OBJECT

private slots:
    void signalLeavesNothing_data() {
        QTest::addColumn<int>("signal");
        QTest::addColumn<int>("exit");
        QTest::newRow("SIGINT") << SIGINT << 130;
        QTest::newRow("SIGTERM") << SIGTERM << 130;
        QTest::newRow("SIGKILL") << SIGKILL << -1;
    }
    void signalLeavesNothing() {
        QFETCH(int, signal);
        const ScratchFolder folder;
        QProcess process;
        startStalledMerge(process, folder);
        QVERIFY(process.processId() > 0);
        QCOMPARE(::kill(static_cast<pid_t>(process.processId()), signal), 0);
        QTEST(finishCommand(process).exit, "exit");
        QCOMPARE(folder.entries(), QStringList({"out.csv", "p.csv"}));
        QCOMPARE(folder.read("out.csv"), "older");
    }

    void cancelDoesNotVouchForStandardOutput() {
        const ScratchFolder folder;
        QProcess process;
        startStalledMerge(process, folder, ">> out.csv");
        QVERIFY(process.processId() > 0);
        QCOMPARE(::kill(static_cast<pid_t>(process.processId()), SIGINT), 0);
        QVERIFY_CONTAINS(finishCommand(process).err, "standard output is incomplete");
    }

    void fullDiskIsNamed() {
        const FolderWithOlderOutput folder;
        const auto fillUp = [] {
            const rlimit room{8192, 8192};
            ::setrlimit(RLIMIT_FSIZE, &room);
        };
        for (const char* command : {"export p.csv -o out.csv --force", "export p.csv -o out.csv.gz",
                                    "index p.csv --key id", "segment p.csv --key id -o seg"})
            verifyHindered(folder, fillUp, command, "needs more than");
        verifyHindered(folder, fillUp, "export p.csv -o out.xlsx --temp-dir .", "--temp-dir");
        verifyHindered(folder, fillUp, "export - -o out.csv --force --temp-dir . < p.csv", "--temp-dir");
        verifyHindered(folder, {}, "export p.csv --summary out.csv --force > /dev/full", "standard output");
    }

    void unwritableFolderIsNamed() {
        const FolderWithOlderOutput folder;
        const auto permissions = QFile::permissions(folder.path());
        QVERIFY(QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner));
        // Permissions then bind root as well.
        const auto beOrdinary = [] { ::prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); };
        verifyHindered(folder, beOrdinary, "export p.csv -o out.csv --force", "Cannot write out.csv");
        verifyHindered(folder, beOrdinary, "index p.csv --key id", "Cannot write p.csv.id");
        verifyHindered(folder, beOrdinary, "segment p.csv --key id -o seg", "Cannot write the folder");
        verifyHindered(folder, beOrdinary, "export - --temp-dir . < p.csv", "--temp-dir");
        QVERIFY(QFile::setPermissions(folder.path(), permissions));
    }

    void closedPipeFailsTheRun() {
        const FolderWithOlderOutput folder;
        const auto hangUp = [] {
            if (std::array<int, 2> ends{}; ::pipe(ends.data()) == 0) {
                ::dup2(ends[1], STDOUT_FILENO);
                ::close(ends[0]);
            }
        };
        for (const char* command : {"sort p.csv --key id --summary out.csv --force", "inspect p.csv"})
            verifyHindered(folder, hangUp, command, "Cannot write to standard output");
    }

    void bashCompletesCommandsOptionsAndChoices() {
        const ScratchFolder folder;
        folder.write("completion", runCommand(folder, "--bash-completion").out);
        QCOMPARE(completionsOf(folder, "me"), QStringList{"merge"});
        QCOMPARE(completionsOf(folder, "merge a b --secondary-enc"), QStringList{"--secondary-encoding"});
        QCOMPARE(completionsOf(folder, "merge a b --presort "), QStringList({"primary", "secondary", "both"}));
        QCOMPARE(completionsOf(folder, "update a b --whi"), QStringList());
        QCOMPARE(completionsOf(folder, "merge "), QStringList());
    }

    void manPageAndCompletionHaveEveryOptionOfTheHelp() {
        const ScratchFolder folder;
        folder.write("completion", runCommand(folder, "--bash-completion").out);
        const QString manPage = QString(runCommand(folder, "--man-page").out).replace("\\-", "-");
        const QRegularExpression listedOption("^  (?:-\\w,)?(--(?!help)[\\w-]+)", QRegularExpression::MultilineOption);
        const QStringList commands = completionsOf(folder, "").filter(QRegularExpression("^\\w"));
        QVERIFY(commands.contains("segment"));
        for (const QString& command : commands) {
            const QString section = manPage.section(".SS " + command + '\n', 1).section(".SS ", 0, 0);
            const QStringList offered = completionsOf(folder, command + " --");
            const QString help = runCommand(folder, command + " --help").out;
            QVERIFY(help.contains(listedOption));
            for (const auto& match : listedOption.globalMatch(help)) {
                QVERIFY_CONTAINS(section, match.captured(1) + "\\fR");
                QVERIFY2(offered.contains(match.captured(1)), qPrintable(command + ' ' + match.captured(1)));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ProcessTest)
#include "process_test.moc"
