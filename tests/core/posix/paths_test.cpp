// A run reads and writes the very file that it was given, however odd its name, or says why it cannot.

#include "tests/support/command_line.h"
#include "tests/support/jobs.h"

#include <QTest>

#include <filesystem>

using namespace interfile::test;
namespace fs = std::filesystem;

namespace {

constexpr auto table = "id,v\nA,x\n";

/// "März" in Latin-1, as bytes and as a shell spells them.
constexpr auto march = "M\xe4rz";
const QString marchInShell = R"sh("$(printf 'M\344rz')")sh";

/// Has p.csv, and takes names that Qt could neither make nor remove.
struct OddFolder : ScratchFolder {
    OddFolder() { write("p.csv", table); }
    ~OddFolder() {
        std::error_code ignored;
        fs::remove_all(root, ignored);
    }

    void copyTableTo(const std::string& name) const {
        fs::create_directories((root / name).parent_path());
        fs::copy_file(root / "p.csv", root / name);
    }

    std::ptrdiff_t count() const { return std::distance(fs::directory_iterator(root), {}); }

    fs::path root = path().toStdString();
};

} // namespace

class PathsTest : public QObject {
    Q_OBJECT

private slots:
    void aTableOfAFolderIsNeverLeftOutForItsName() {
        const OddFolder folder;
        folder.copyTableTo("m/April.csv");
        folder.copyTableTo(std::string("m/") + march + ".pdf");
        const CommandResult beside = runCommand(folder, "export m");
        QCOMPARE(beside.out, table);
        QVERIFY_CONTAINS(beside.err, R"(M\xE4rz.pdf)");

        folder.copyTableTo(std::string("m/") + march + ".csv");
        for (const char* command : {"export m", "inspect m", "index m --key id"}) {
            const CommandResult result = runCommand(folder, command);
            QCOMPARE(result.exit, 4);
            QVERIFY_CONTAINS(result.err, R"(M\xE4rz.csv)");
            QVERIFY_CONTAINS(result.err, "Rename");
        }
    }

    void aFolderReadsNamesThatQtWouldTakeForSomethingElse() {
        const OddFolder folder;
        folder.copyTableTo(":m/:a.csv");
        folder.copyTableTo(":m/\xef\xbb\xbfz.csv");
        QCOMPARE(runCommand(folder, "export :m").out, "id,v\nA,x\nA,x\n");
    }

    void aBrokenLinkInAFolderStopsTheRun() {
        const OddFolder folder;
        folder.copyTableTo("m/April.csv");
        fs::create_symlink("gone.csv", folder.root / "m/May.csv");
        const CommandResult result = runCommand(folder, "export m");
        QCOMPARE(result.exit, 4);
        QVERIFY_CONTAINS(result.err, "May.csv");
    }

    void anArgumentThatIsNotUtf8IsRefused() {
        const OddFolder folder;
        for (const QString command : {"export p.csv -o ", "export p.csv --report=", "export ",
                                      "segment p.csv --key id -o ", "export p.csv --source-field "}) {
            const CommandResult result = runCommand(folder, command + marchInShell);
            QCOMPARE(result.exit, 2);
            QVERIFY_CONTAINS(result.err, R"(M\xE4rz)");
            QCOMPARE(folder.count(), 1);
        }
    }

    void aLinkLeadsToANameThatIsNotUtf8() {
        const OddFolder folder;
        folder.copyTableTo(march);
        fs::create_symlink(march, folder.root / "out.csv");
        QCOMPARE(runCommand(folder, "export p.csv --first 0 -o out.csv --force").exit, 0);
        QCOMPARE(folder.read("out.csv"), "id,v\n");
        QCOMPARE(folder.count(), 3);
    }

    void theWorkingFolderMayHaveAnyName() {
        const OddFolder folder;
        folder.copyTableTo(std::string(march) + "/p.csv");
        fs::create_symlink(march, folder.root / "here");
        const auto runThere = [&](const QStringList& arguments) {
            QProcess process;
            process.setWorkingDirectory(folder.path("here"));
            process.start(commandLineProgram(), arguments);
            return finishCommand(process);
        };
        QCOMPARE(runThere({"export", "p.csv", "-o", "out.csv", "--save-job", "j.interfile"}).exit, 0);
        QCOMPARE(folder.read("here/out.csv"), table);
        QCOMPARE(runThere({"segment", "p.csv", "--key", "id", "-o", "seg"}).exit, 0);
        QCOMPARE(folder.read("here/seg/segment-0001.csv"), table);
        QVERIFY_CONTAINS(runThere({"run", "j.interfile"}).err, R"(M\xE4rz)");
    }

    void aNameMayStartWithAColon() {
        const OddFolder folder;
        QCOMPARE(runCommand(folder, "export p.csv -o :x.csv --report :r.html").exit, 0);
        QCOMPARE(folder.read("./:x.csv"), table);
        QVERIFY(folder.read("./:r.html").contains("/:x.csv"));
        QCOMPARE(runCommand(folder, "segment :x.csv --key id -o :seg").exit, 0);
        QCOMPARE(runCommand(folder, "export :seg").out, table);
        QCOMPARE(runCommand(folder, "segment :x.csv --key id -o :seg --force --rejects :seg/r.csv").exit, 2);
        QCOMPARE(runCommand(folder, "export p.csv -o :y.csv --rejects ./:y.csv").exit, 2);
    }

    void aDanglingLinkIsWrittenThrough() {
        const OddFolder folder;
        fs::create_directory(folder.root / "links");
        fs::create_symlink("links/next.csv", folder.root / "out.csv");
        fs::create_symlink("../april.csv", folder.root / "links/next.csv");
        QVERIFY_CONTAINS(runCommand(folder, "export p.csv -o out.csv --rejects april.csv").err, "Two outputs");
        QCOMPARE(runCommand(folder, "export p.csv -o out.csv").exit, 0);
        QCOMPARE(folder.read("april.csv"), table);
        QVERIFY(fs::is_symlink(folder.root / "out.csv"));

        fs::create_symlink("april", folder.root / "seg");
        QCOMPARE(runCommand(folder, "segment p.csv --key id -o seg/").exit, 0);
        QCOMPARE(folder.read("april/segment-0001.csv"), table);
    }

    void anOpenFileIsWrittenWhereItStands_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("added");
        const auto add = [](const char* command, const char* added) { QTest::newRow(command) << command << added; };
        add("export p.csv -o /dev/stdout --force >> log", table);
        add("export p.csv -o /dev/stdout >> log", table);
        add("export p.csv -o /dev/fd/7 --force 7>> log", table);
        add("export p.csv -o /proc/self/fd/1 --force >> log", table);
        add("export p.csv -o /proc/thread-self/fd/1 --force >> log", table);
        add("export p.csv -o link --force >> log", table);
        add("export p.csv --report /dev/stderr --force 2>> log", "<!DOCTYPE html>");
        add("export p.csv -o /dev/stdout --summary /dev/stderr >> log 2>&1", "verdict");
        add("layout p.csv -o /dev/stdout >> log", "name,start,length");
    }
    void anOpenFileIsWrittenWhereItStands() {
        QFETCH(const QString, command);
        QFETCH(const QString, added);
        const OddFolder folder;
        folder.write("log", "earlier\n");
        fs::create_symlink("/dev/stdout", folder.root / "link");
        QCOMPARE(runCommand(folder, command).exit, 0);
        QVERIFY(folder.read("log").startsWith("earlier\n"));
        QVERIFY_CONTAINS(folder.read("log"), added);
    }

    void aFileThatAnotherProcessHasOpenIsAddedTo() {
        const OddFolder folder;
        QFile log(folder.write("log", "earlier\n"));
        QVERIFY(log.open(QIODevice::Append));
        const QString path = QString("/proc/%1/fd/%2").arg(QCoreApplication::applicationPid()).arg(log.handle());
        QCOMPARE(runCommand(folder, "export p.csv --force -o " + path).exit, 0);
        QCOMPARE(folder.read("log"), QByteArray("earlier\n") + table);
    }

    void anOpenFileIsNeitherAnInputNorReplaced() {
        const OddFolder folder;
        folder.write("log", "earlier\n");
        for (const char* command : {"export p.csv >> p.csv", "export p.csv -o /dev/stdout --force >> p.csv",
                                    "export p.csv --report log --force >> log", "layout p.csv >> p.csv"}) {
            QCOMPARE(runCommand(folder, command).exit, 2);
            QCOMPARE(folder.read("p.csv"), table);
            QCOMPARE(folder.read("log"), "earlier\n");
        }
    }

    void aDescriptorThatWasNotHandedOverIsRefused() {
        const OddFolder folder;
        for (int number = 3; number < 10; ++number) {
            const QString command = QString("export p.csv --summary s.json --force -o /dev/fd/%1 %1>&-").arg(number);
            QVERIFY(runCommand(folder, command).exit > 0);
            QCOMPARE(folder.count(), 1);
        }
    }

    void aSavedJobKeepsTheNameOfADescriptor() {
        const OddFolder folder;
        QCOMPARE(runCommand(folder, "export p.csv -o /dev/fd/1 --save-job j.interfile").exit, 0);
        QCOMPARE(runCommand(folder, "run j.interfile").out, table);
    }
};

QTEST_GUILESS_MAIN(PathsTest)
#include "paths_test.moc"
