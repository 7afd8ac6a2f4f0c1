// What the worked examples of tests/cases cannot express: help, long answers and commands to paste.

#include "core/job/command_words.h"
#include "core/operations/export/export.h"
#include "tests/support/command_line.h"
#include "tests/support/jobs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace interfile;
using namespace interfile::test;

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandsHelpHasAnExample() {
        const ScratchFolder folder;
        const QString overview = runCommand(folder, "--help").out;
        for (const QString command : {"merge", "sort", "check", "compare", "inspect", "export"}) {
            QVERIFY_CONTAINS(overview, command);
            const auto help = runCommand(folder, command + " --help");
            QCOMPARE(help.exit, 0);
            QVERIFY_CONTAINS(QString(help.out).section("Example", 1), "interfile-cli " + command);
        }
    }

    void checkListsTheFirstTenRowsOutOfOrder() {
        const ScratchFolder folder;
        folder.write("p.csv", "id,v\n" + QByteArray("b,1\na,2\n").repeated(30));
        const auto result = runCommand(folder, "check p.csv --key id");
        QCOMPARE(result.exit, 1);
        QVERIFY_CONTAINS(result.out, "line 21");
        QVERIFY(!result.out.contains("line 23"));
    }

    void compareOffersOptionsThatWorkWhenPasted() {
        const ScratchFolder folder;
        folder.write("p.csv", "id,Owner's: day,Net=$,a|b~c,Lat\\,Zip\na,2025-03-14,1.50,BONN,7,00420\n");
        folder.write("s.csv", "id;Owner's day;Net=$;a|b~c;Lat;Zip;-x\nb;24.03.25;1.980,25-;Oslo;8;421;y\n");
        const auto compare = [&](const QString& options) {
            return QJsonDocument::fromJson(runPasted(folder, "interfile-cli compare p.csv s.csv --json " + options).out)
                .object();
        };
        const QString allFixes = compare({})["all_fixes"].toString();
        QVERIFY_CONTAINS(runCommand(folder, "compare p.csv s.csv").out, "keep every value:\n  " + allFixes + '\n');
        const auto merged = [&](const QString& options) {
            return runPasted(folder, "interfile-cli merge p.csv s.csv --key id " + options).out.split('\n').value(2);
        };
        QCOMPARE(merged(allFixes), "b,2025-03-24,-1980.25,Oslo,8,421,y");

        QString options = "--fields union";
        for (const QJsonValue pair : compare({})["suggested_pairs"].toArray())
            options += ' ' + pair["option"].toString();
        for (const QJsonValue proposal : compare(options)["proposals"].toArray())
            options += ' ' + proposal["options"].toArray().last().toString();
        QCOMPARE(merged(options), "b,2025-03-24,-1980.25,OSLO,8,00421,y");
        QCOMPARE(compare(options)["proposals"], QJsonArray());
    }

    void anyTextReachesTheProgramThroughItsShell() {
        const ScratchFolder folder;
        folder.write("p.csv", "id\n1\n");
        for (const QString name :
             {"a b", "a,b", "007", "-x y", "--%", "$HOME `id` $(id)", "50% !x ^& (a|b) <c>", "Owner's", "‘a’ “b” „c“",
              // NOLINTNEXTLINE(modernize-raw-string-literal): moc misreads a quote in a raw string.
              "\"", "a=\"x y\"", "\"a\" \"b\"", "a\\", "a b\\", "a\\\"b", "a\nb;c", "März 東京 😀", "@a #b {c} ~"}) {
            Step step{Export(), {{"p.csv"}}};
            step.sourceField = name;
            step.output.path = "-";
            const CommandResult result = runPasted(folder, commandFor({{step}}));
            QVERIFY2(result.exit == 0, qUtf8Printable(commandFor({{step}}) + '\n' + result.err));
            QVERIFY_CONTAINS(QString(result.out).replace("\"\"", "\""), name);
        }
    }

    void powerShellGetsTheSimplestQuotesThatAreSafe() {
        QCOMPARE(shellWord("C:\\a\\b.csv", Shell::PowerShell), "C:\\a\\b.csv");
        QCOMPARE(shellWord("Owner's a,b", Shell::PowerShell), "\"Owner's a,b\"");
        QCOMPARE(shellWord("-a.csv", Shell::PowerShell), "\"-a.csv\"");
        QCOMPARE(shellWord("--%", Shell::PowerShell), "'\"--%\"'");
        QCOMPARE(shellWord("Owner's $", Shell::PowerShell), "'Owner''s $'");
        QCOMPARE(
            shellCall("C:\\My tools\\i.exe", {shellWord("a=\"b\"", Shell::PowerShell)}, Shell::PowerShell).join(' '),
            "& { $PSNativeCommandArgumentPassing = 'Legacy'; & \"C:\\My tools\\i.exe\" '\"a=\"\"b\"\"\"' }");
    }

    void samplesMergeQuietly() {
        const ScratchFolder folder;
        qsizetype rows = 0;
        for (const QString name : {"ledger-north.csv", "ledger-south.csv"}) {
            QVERIFY(QFile::copy(QFINDTESTDATA("../../resources/samples/" + name), folder.path(name)));
            rows += folder.read(name).count('\n') - 1;
        }
        const auto result =
            runCommand(folder, "merge ledger-north.csv ledger-south.csv --key Invoice --presort secondary --quiet");
        QCOMPARE(result.err, "");
        QCOMPARE(result.exit, 0);
        QCOMPARE(result.out.count('\n'), rows + 1);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
