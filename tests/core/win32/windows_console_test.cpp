// The command line as a Windows process: its streams, its console, Ctrl+C and being killed.

#include "core/io/win32/handles.h"
#include "tests/support/command_line.h"
#include "tests/support/jobs.h"
#include "tests/support/postgresql_server.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

constexpr int patienceMilliseconds = 120'000;

/// A console of this test's own, which the programs that it starts share.
class Console {
public:
    Console() {
        FreeConsole();
        AllocConsole();
        // This process outlives the Ctrl+C that is meant for the program.
        SetConsoleCtrlHandler([](DWORD) -> BOOL { return TRUE; }, TRUE);
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        const auto open = [&](const wchar_t* name) {
            return platform::owning(CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                                &inherited, OPEN_EXISTING, 0, nullptr));
        };
        keys_ = open(L"CONIN$");
        screen_ = open(L"CONOUT$");
    }

    /// Gives the program the console for its output, and for its input too if `getsKeys`.
    void attach(QProcess& process, bool getsKeys = false) const {
        process.setCreateProcessArgumentsModifier([this, getsKeys](QProcess::CreateProcessArguments* arguments) {
            arguments->flags &= ~DWORD{CREATE_NO_WINDOW};
            arguments->startupInfo->hStdOutput = arguments->startupInfo->hStdError = platform::handleOf(screen_);
            if (getsKeys)
                arguments->startupInfo->hStdInput = platform::handleOf(keys_);
        });
    }

    QString text() const {
        std::wstring cells(4000, L' ');
        DWORD count = 0;
        ReadConsoleOutputCharacterW(platform::handleOf(screen_), cells.data(), 4000, {0, 0}, &count);
        return QString::fromStdWString(cells).simplified();
    }

    void type(const QString& text) const {
        for (const QChar letter : text) {
            INPUT_RECORD key{KEY_EVENT,
                             {{TRUE, 1, static_cast<WORD>(letter == '\r' ? VK_RETURN : 0), 0, {letter.unicode()}}}};
            DWORD count = 0;
            WriteConsoleInputW(platform::handleOf(keys_), &key, 1, &count);
        }
    }

private:
    Descriptor keys_;
    Descriptor screen_;
};

/// Starts a merge that stays under way, because its secondary comes through a pipe that is never closed.
void startStalledMerge(QProcess& process, const ScratchFolder& folder) {
    folder.write("p.csv", "id,memo\nA,x\n");
    folder.write("out.csv", "older");
    startCommand(process, folder, "merge p.csv - --key id --presort both --temp-dir . -o out.csv --force");
    QTRY_VERIFY_WITH_TIMEOUT(folder.entries().size() > 2, patienceMilliseconds);
}

void verifyUntouched(const ScratchFolder& folder) {
    QTRY_COMPARE_WITH_TIMEOUT(folder.entries(), QStringList({"out.csv", "p.csv"}), patienceMilliseconds);
    QCOMPARE(folder.read("out.csv"), "older");
}

} // namespace

class WindowsConsoleTest : public QObject {
    Q_OBJECT

private slots:
    void standardStreamsCarryBytes() {
        const ScratchFolder folder;
        for (const QByteArray table : {"id,v\nA,\"x\r\ny\"\nB,\x1aü\n", "id,v\r\nA,\"x\ny\"\r\n"})
            QCOMPARE(runCommand(folder, "export - --dialect primary", table).out, table);
    }

    void aKilledRunLeavesNothing() {
        const ScratchFolder folder;
        QProcess process;
        startStalledMerge(process, folder);
        process.kill();
        QCOMPARE(finishCommand(process).exit, -1);
        verifyUntouched(folder);
    }

    void aRunShowsItsProgressUntilCtrlC() {
        const Console console;
        const ScratchFolder folder;
        QProcess process;
        console.attach(process);
        startStalledMerge(process, folder);
        QTRY_VERIFY_WITH_TIMEOUT(console.text().contains("------- 0%"), patienceMilliseconds);
        QVERIFY(GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0));
        QCOMPARE(finishCommand(process).exit, 130);
        QCOMPARE(console.text(), "Cancelled. No file was created or replaced.");
        verifyUntouched(folder);
    }

    void theConsoleShowsEveryLetter() {
        const Console console;
        const ScratchFolder folder;
        folder.write("p.csv", "id,v\nMärz,Отчёт\n");
        for (const QString arguments : {"export p.csv --quiet", "export Ωμέγα.csv"}) {
            QProcess process;
            console.attach(process);
            startCommand(process, folder, arguments);
            finishCommand(process);
        }
        QVERIFY_CONTAINS(console.text(), "id,v März,Отчёт Error: ");
        QVERIFY_CONTAINS(console.text(), "Ωμέγα.csv");
    }

    void aPasswordIsTypedUnseen() {
        const PostgresqlServer server;
        QCOMPARE(server.ask("CREATE ROLE \"jürgen\" LOGIN PASSWORD 'größe'"), "");
        const Console console;
        const ScratchFolder folder;
        QProcess process;
        console.attach(process, true);
        startCommand(process, folder,
                     "export -o out.csv '" + server.address("query=SELECT 7 n").replace("auditor", "jürgen") + '\'');
        QTRY_VERIFY_WITH_TIMEOUT(console.text().contains("Password for"), patienceMilliseconds);
        console.type("größe\r");
        QVERIFY2(finishCommand(process).exit == 0, qUtf8Printable(console.text()));
        QCOMPARE(folder.read("out.csv"), "n\n7\n");
        QVERIFY(!console.text().contains("größe"));
    }
};

QTEST_GUILESS_MAIN(WindowsConsoleTest)
#include "windows_console_test.moc"
