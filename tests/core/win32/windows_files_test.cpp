// Files as Windows has them: held by Excel, with access lists, on shares, and under long or foreign names.

#include "core/formats/server/address.h"
#include "core/io/paths.h"
#include "core/io/win32/handles.h"
#include "tests/support/command_line.h"
#include "tests/support/jobs.h"

#include <QTest>

#include <sddl.h>

using namespace interfile;
using namespace interfile::test;

namespace {

constexpr auto table = "id,v\nA,x\n";

struct FolderWithOlderOutput : ScratchFolder {
    FolderWithOlderOutput() {
        write("p.csv", table);
        write("out.csv", "older");
    }

    const QStringList usual{"out.csv", "p.csv"};
};

Descriptor openedAsByExcel(const QString& path) {
    return platform::openExisting(path, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ);
}

QString accessListOf(const QString& path) {
    std::array<char, 4096> descriptor{};
    DWORD size = 0;
    wchar_t* text = nullptr;
    GetFileSecurityW(nativePath(path).c_str(), DACL_SECURITY_INFORMATION, descriptor.data(), descriptor.size(), &size);
    ConvertSecurityDescriptorToStringSecurityDescriptorW(descriptor.data(), SDDL_REVISION_1, DACL_SECURITY_INFORMATION,
                                                         &text, nullptr);
    const std::unique_ptr<void, decltype(&LocalFree)> freesText(text, LocalFree);
    return QString::fromWCharArray(text);
}

/// Leaves the file's list, but for the entry that lets everyone in.
bool shutOutEveryone(const QString& path) {
    const std::wstring list = accessListOf(path).remove(QRegularExpression(R"(\([^)]*;WD\))")).toStdWString();
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    ConvertStringSecurityDescriptorToSecurityDescriptorW(list.c_str(), SDDL_REVISION_1, &descriptor, nullptr);
    const std::unique_ptr<void, decltype(&LocalFree)> freesDescriptor(descriptor, LocalFree);
    return SetFileSecurityW(nativePath(path).c_str(), DACL_SECURITY_INFORMATION, descriptor);
}

bool isOpenToEveryone(const QString& path) {
    return accessListOf(path).contains(";WD)");
}

std::unique_ptr<OutputFile> newerOutput(const QString& path) {
    auto file = realFileSystem().createOutput(path, IfExists::Replace);
    file->write("newer");
    file->flush();
    return file;
}

/// Writes each kind of output in `place`, and reads it back.
void verifyEveryOutputIn(const QString& place, const FolderWithOlderOutput& folder) {
    const auto run = [&](const QString& command) {
        const CommandResult result = runCommand(folder, command.arg(place));
        return result.exit == 0 ? QString(result.out) : result.err;
    };
    for (const QString output : {"%1/a.csv", "%1/a.xlsx", "sqlite:%1/a.db?table=t"}) {
        for (int time = 0; time < 2; ++time)
            QCOMPARE(run("export p.csv --force --temp-dir '%1' -o '" + output + '\''), "");
        QCOMPARE(run("export '" + output + '\''), table);
    }
    for (int time = 0; time < 2; ++time)
        run("segment '%1/a.csv' --key id --force -o '%1/seg'");
    QCOMPARE(run("export '%1/seg' --save-job '%1/j.interfile'"), table);
    QCOMPARE(run("run '%1/j.interfile'"), table);
    QFile job(place + "/j.interfile");
    QVERIFY(job.open(QIODevice::ReadOnly));
    QVERIFY_CONTAINS(job.readAll(), "\"seg\"");
    QStringList names = realFileSystem().list(place);
    names.sort();
    QCOMPARE(names, QStringList({"a.csv", "a.db", "a.xlsx", "j.interfile", "seg"}));
}

} // namespace

class WindowsFilesTest : public QObject {
    Q_OBJECT

private slots:
    void anInputThatExcelHasOpenIsRead() {
        const FolderWithOlderOutput folder;
        QCOMPARE(runCommand(folder, "export p.csv -o p.xlsx").exit, 0);
        for (const QString name : {"p.csv", "p.xlsx"}) {
            const Descriptor excel = openedAsByExcel(folder.path(name));
            QVERIFY(excel.isOpen());
            QCOMPARE(runCommand(folder, "export " + name).out, table);
        }
    }

    void excelCanOpenWhatIsBeingReadOrWasJustWritten() {
        const FolderWithOlderOutput folder;
        const auto read = realFileSystem().open(folder.path("p.csv"));
        const auto written = newerOutput(folder.path("out.csv"));
        written->commit();
        QVERIFY(openedAsByExcel(folder.path("p.csv")).isOpen());
        QVERIFY(openedAsByExcel(folder.path("out.csv")).isOpen());
    }

    void anOutputThatExcelHasOpenIsRefusedBeforeTheWork() {
        const FolderWithOlderOutput folder;
        QCOMPARE(runCommand(folder, "segment p.csv --key id -o seg").exit, 0);
        // The work would stop at this row, with another message.
        folder.write("p.csv", "id,v\n" + QByteArray("A,x\n").repeated(100'000) + "a,b,c\n");
        const std::array excel{openedAsByExcel(folder.path("out.csv")),
                               openedAsByExcel(folder.path("seg/segment-0001.csv"))};
        for (const QString command : {"export p.csv -o out.csv", "export p.csv -o out.csv --dry-run",
                                      "export p.csv -o new.csv --report out.csv", "segment p.csv --key id -o seg"}) {
            const CommandResult result = runCommand(folder, command + " --force");
            QVERIFY_CONTAINS(result.err, ".csv: It is open in another program, such as Excel");
            QCOMPARE(result.exit, 4);
            QCOMPARE(folder.entries(), folder.usual + QStringList{"seg"});
        }
    }

    void anOutputThatExcelOpensDuringTheWorkStays() {
        const FolderWithOlderOutput folder;
        auto file = newerOutput(folder.path("out.csv"));
        Descriptor excel = openedAsByExcel(folder.path("out.csv"));
        const Outcome<bool> outcome = attempt([&] { return file->commit(), true; });
        QVERIFY_CONTAINS(std::get<Failure>(outcome).what(), "such as Excel");
        file.reset();
        excel = Descriptor();
        QCOMPARE(folder.read("out.csv"), "older");
        QCOMPARE(runCommand(folder, "export p.csv -o out.csv --force").exit, 0);
        QCOMPARE(folder.entries(), folder.usual);
    }

    void aReadOnlyOutputIsRefused() {
        const FolderWithOlderOutput folder;
        QVERIFY(SetFileAttributesW(nativePath(folder.path("out.csv")).c_str(), FILE_ATTRIBUTE_READONLY));
        QVERIFY_CONTAINS(runCommand(folder, "export p.csv -o out.csv --force").err, "read-only");
        QCOMPARE(folder.read("out.csv"), "older");
    }

    void aFileThatIsBeingReadIsReplacedAndPutBack() {
        const FolderWithOlderOutput folder;
        {
            const auto read = realFileSystem().open(folder.path("out.csv"));
            const auto file = newerOutput(folder.path("out.csv"));
            file->commit();
            QCOMPARE(folder.read("out.csv"), "newer");
            std::string seen(5, ' ');
            read->readAt(0, seen);
            QCOMPARE(seen, "older");
            QVERIFY(file->revert());
        }
        QCOMPARE(folder.read("out.csv"), "older");
        QCOMPARE(folder.entries(), folder.usual);
    }

    void aFileThatAKilledRunMovedAsideComesBack() {
        const FolderWithOlderOutput folder;
        QVERIFY(QFile::rename(folder.path("out.csv"), folder.path(".interfile-out.csv.older")));
        newerOutput(folder.path("out.csv"));
        QCOMPARE(folder.read("out.csv"), "older");
        QCOMPARE(folder.entries(), folder.usual);
    }

    void aReplacedFileKeepsItsAccessList() {
        const FolderWithOlderOutput folder;
        QVERIFY(isOpenToEveryone(folder.path("out.csv")) && shutOutEveryone(folder.path("out.csv")));
        const QString before = accessListOf(folder.path("out.csv"));
        QCOMPARE(runCommand(folder, "export p.csv -o out.csv --force").exit, 0);
        QCOMPARE(accessListOf(folder.path("out.csv")), before);
        QVERIFY(!isOpenToEveryone(folder.path("out.csv")));
    }

    void whatIsDerivedFromARestrictedTableIsRestricted() {
        const FolderWithOlderOutput folder;
        QCOMPARE(runCommand(folder, "export p.csv -o open.csv").exit, 0);
        QVERIFY(isOpenToEveryone(folder.path("open.csv")) && shutOutEveryone(folder.path("p.csv")));
        QCOMPARE(runCommand(folder, "append open.csv p.csv -o a.csv --report r.html").exit, 0);
        QCOMPARE(runCommand(folder, "export p.csv -o 'sqlite:b.db?table=t'").exit, 0);
        for (const char* name : {"a.csv", "r.html", "b.db"})
            QVERIFY2(!folder.read(name).isEmpty() && !isOpenToEveryone(folder.path(name)), name);
    }

    void aTemporaryFileIsPrivateAndVanishes() {
        const ScratchFolder folder;
        auto file = realFileSystem().createTemporary(folder.path());
        std::string seen(4, ' ');
        file->write("abc");
        file->readAt(0, std::span(seen).first(1));
        file->write("d");
        file->readAt(0, seen);
        QCOMPARE(seen, "abcd");
        QVERIFY(!isOpenToEveryone(folder.path(folder.entries().value(0))));
        file.reset();
        QCOMPARE(folder.entries(), QStringList());
    }

    void aFileIsKnownUnderEverySpelling() {
        const FolderWithOlderOutput folder;
        const QString full = QDir::toNativeSeparators(folder.path("p.csv"));
        for (const QString& name : {QString("P.CSV"), QString("p.csv."), QString(R"(.\p.csv)"), full, R"(\\?\)" + full})
            QVERIFY_CONTAINS(runCommand(folder, "export p.csv --force -o '" + name + '\'').err, "is an input");
        QVERIFY_CONTAINS(runCommand(folder, "export p.csv --force -o new.csv --rejects NEW.csv").err, "Two outputs");
    }

    void aNameThatWindowsForbidsIsRefused() {
        const FolderWithOlderOutput folder;
        for (const QString name : {"10:30.csv", "p.csv:x", "what?.csv"})
            QVERIFY_CONTAINS(runCommand(folder, "export p.csv -o " + name).err, "Windows allows none of");
        QCOMPARE(runCommand(folder, "export p.csv -o NUL").exit, 0);
        QCOMPARE(folder.entries(), folder.usual);
    }

    void aPathMayBeLongAndForeign() {
        const FolderWithOlderOutput folder;
        const QString place = folder.path(QString("März 東京 Отчёт 😀 and more/").repeated(14) + "end");
        QVERIFY(place.size() > MAX_PATH && QDir().mkpath(place));
        verifyEveryOutputIn(place, folder);
    }

    void aPathMayLieOnAShare() {
        const QString share = qEnvironmentVariable("INTERFILE_TEST_SHARE");
        QVERIFY2(share.startsWith("//"), "INTERFILE_TEST_SHARE must name a share, as in //server/share.");
        const QTemporaryDir place(share + "/XXXXXX");
        const FolderWithOlderOutput folder;
        // The first two slashes of an address belong to its scheme.
        verifyEveryOutputIn(QDir::toNativeSeparators(place.path()), folder);

        const QString address = "sqlite://" + place.filePath("a.db") + "?table=t";
        QCOMPARE(runCommand(folder, "export " + address + " --save-job j.interfile").out, table);
        QCOMPARE(parseAddress(address).text(), address);
        QCOMPARE(runCommand(folder, "run j.interfile").out, table);
    }

    void aJobNamesItsTablesAsLinuxDoes() {
        const ScratchFolder folder;
        folder.write("tables/p.csv", table);
        folder.write("jobs/readme", {});
        QCOMPARE(runCommand(folder, R"(export 'Tables\p.csv' --save-job 'JOBS\j.interfile')").exit, 0);
        QVERIFY(folder.read("jobs/j.interfile").toLower().contains("\"../tables/p.csv\""));
        QVERIFY(!folder.read("jobs/j.interfile").contains('\r'));
    }

    void wildcardsStandForFiles() {
        const ScratchFolder folder;
        for (const QString name : {"m/[2].CSV", "m/[1].csv", "m/~$[1].csv", "m/[3].txt"})
            folder.write(name, "id,file\nA," + name.toUtf8() + '\n');
        QCOMPARE(runCommand(folder, R"(append 'm\[?].csv')").out, "id,file\nA,m/[1].csv\nA,m/[2].CSV\n");
        QCOMPARE(runCommand(folder, "append m/*.csv").out, "id,file\nA,m/[1].csv\nA,m/[2].CSV\n");
        QVERIFY_CONTAINS(runCommand(folder, "export m/*.xls").err, "There is no file");
    }
};

QTEST_GUILESS_MAIN(WindowsFilesTest)
#include "windows_files_test.moc"
