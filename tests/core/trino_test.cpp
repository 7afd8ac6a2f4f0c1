// What a real cluster will not do on request. tests/trino/run.sh shows on one that the SQL gives the right rows.

#include "tests/support/command_line.h"
#include "tests/support/host_program.h"
#include "tests/support/interrupting.h"
#include "tests/support/jobs.h"
#include "tests/support/trino_mock.h"

#include <QSignalSpy>
#include <QTest>

using namespace interfile::test;
using Answer = TrinoMock::Answer;
using Answers = QList<Answer>;

namespace {

constexpr auto idAndMemo = "[{'name':'id','type':'bigint'},{'name':'memo','type':'varchar'}]";

Answer queued(const QByteArray& link = "NEXT") {
    return {"{'id':'q','nextUri':'" + link + "'}"};
}

Answer page(const QByteArray& rows, const QByteArray& columns = idAndMemo) {
    return {"{'id':'q','nextUri':'NEXT','columns':" + columns + ",'data':[" + rows + "]}"};
}

Answer finished() {
    return {"{'id':'q'}"};
}

Answer error(const QByteArray& message) {
    return {"{'id':'q','error':{'errorName':'X','message':'" + message + "'}}"};
}

/// A cluster on which two tables have one row each, and a merge's result has `written`.
Answers mergeAnswers(const QString& sql, const QByteArray& written = "2") {
    const QByteArray tally = "[{'name':'a'},{'name':'b'},{'name':'c'}]";
    if (sql.startsWith("WITH")) {
        return {page("['primary read',1,['0']],['primary in scope',1,['0']],"
                     "['secondary read',1,['0']],['secondary in scope',1,['0']]",
                     tally),
                finished()};
    }
    if (sql.startsWith("SELECT 'result'"))
        return {page("['result'," + written + ",[]]", tally), finished()};
    return sql.startsWith("SELECT *") ? Answers{page("[1,'a']"), finished()} : Answers{queued(), finished()};
}

/// The command line, against a mock that is served while it runs.
struct Session {
    explicit Session(const QByteArray& pem = {}) : mock(pem) {}

    void answerWith(const Answers& answers) {
        mock.script = [answers](const QString&) { return answers; };
    }

    /// In `arguments`, @/ stands for the mock's schema.
    CommandResult run(QString arguments) {
        QSignalSpy ended(&process, &QProcess::finished);
        startCommand(process, folder, arguments.replace("@/", mock.address({})));
        ended.wait(120'000);
        return finishCommand(process);
    }

    ScratchFolder folder;
    TrinoMock mock;
    QProcess process;
};

} // namespace

class TrinoTest : public QObject {
    Q_OBJECT

    ScratchFolder keys_;
    QByteArray pem_;

private slots:
    void initTestCase() {
        const QString openssl = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=mock "
                                "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem";
        QCOMPARE(runOnHost(openssl.split(' '), keys_.path()).exit, 0);
        pem_ = keys_.read("key.pem") + keys_.read("certificate.pem");
    }

    void init() {
        qputenv("TRINO_PASSWORD", "secret");
        qunsetenv("TRINO_TOKEN");
    }

    void valuesKeepEveryDigit() {
        Session session;
        const QByteArray columns = "[{'name':'id','type':'bigint'},{'name':'sum','type':'decimal(38,2)'},"
                                   "{'name':'ok','type':'boolean'},{'name':'list','type':'array(bigint)'}]";
        session.answerWith(
            {queued(), page("", columns), page("[9223372036854775807,'0.10',true,[1,2]]", columns), queued(),
             page("[-9007199254740993,'123456789012345678901234567890123456.78',null,null]", columns), finished()});
        const CommandResult result = session.run("export @/t");
        QCOMPARE(result.out, "id,sum,ok,list\n9223372036854775807,0.10,true,\"[1,2]\"\n"
                             "-9007199254740993,123456789012345678901234567890123456.78,,\n");
        QVERIFY_CONTAINS(result.err, "no row order");
        QCOMPARE(session.mock.requests.front().body, "SELECT * FROM \"c\".\"s\".\"t\"");
        QVERIFY_CONTAINS(session.mock.requests.front().head, "PARAMETRIC_DATETIME");
    }

    void passingTroubleLosesAndRepeatsNoRow() {
        Session session;
        session.mock.script = [&](const QString&) -> Answers {
            if (session.mock.requests.size() == 1)
                return {{.status = 503}};
            return {page("[1,'a']"),
                    {.status = 502},
                    {.status = 504},
                    {.status = 200},
                    page("[2,'b']"),
                    {.status = 429, .headers = "Retry-After: 0\r\n"},
                    {.status = TrinoMock::Drops},
                    {page("[3,'c']").body, TrinoMock::BreaksOff},
                    page("[3,'c']"),
                    finished()};
        };
        const CommandResult result = session.run("export @/t");
        QCOMPARE(result.out, "id,memo\n1,a\n2,b\n3,c\n");
        QCOMPARE(result.exit, 0);
    }

    void bytesAndPaddedTextReadAsOnOtherServers() {
        Session session;
        session.answerWith({page("['AP9B','ab  ','\uFEFFx'],['',null,'\uFFFEx']",
                                 "[{'name':'b','type':'varbinary'},{'name':'c','type':'char(4)'},"
                                 "{'name':'v','type':'varchar'}]"),
                            finished()});
        QCOMPARE(session.run("export @/t").out, "b,c,v\n\\x00ff41,ab,\uFEFFx\n\\x,,\uFFFEx\n");
    }

    void aLeadingMarkOfByteOrderIsSent() {
        Session session;
        session.folder.write("p.csv", "v\n\uFEFFx\n");
        session.answerWith({finished()});
        QCOMPARE(session.run("export p.csv -o @/t").exit, 0);
        QVERIFY(std::ranges::any_of(session.mock.requests,
                                    [](const auto& request) { return request.body.contains("U&'\\FEFFx'"); }));
    }

    void aGatewayThatGivesUpSlowlyIsAskedAgain() {
        Session session;
        session.answerWith(
            {page("[1,'a']"), {.status = 504, .delay = std::chrono::seconds(16)}, page("[2,'b']"), finished()});
        QCOMPARE(session.run("export @/t").out, "id,memo\n1,a\n2,b\n");
    }

    void aPageThatCompressesWellIsTaken() {
        Session session;
        const QByteArray memo(1'000'000, 'a');
        Answer large = page(QByteArrayList(15, "[1,'" + memo + "']").join(','));
        large.isCompressed = true;
        session.answerWith({large, finished()});
        QCOMPARE(session.run("export @/t -o out.csv").exit, 0);
        QVERIFY(session.folder.read("out.csv") == "id,memo\n" + ("1," + memo + '\n').repeated(15));
    }

    void aTypeThatTheCatalogNarrowsLeavesNoTable_data() {
        QTest::addColumn<QByteArray>("given");
        QTest::addColumn<QByteArray>("stored");
        QTest::addColumn<bool>("holds");
        const auto row = [](const char* given, const char* stored, bool holds) {
            QTest::addRow("%s as %s", given, stored) << QByteArray(given) << QByteArray(stored) << holds;
        };
        row("timestamp(9)", "timestamp(6)", false);
        row("timestamp(3)", "timestamp(6)", true);
        row("array(time(9) with time zone)", "array(time(3) with time zone)", false);
        row("decimal(20,4)", "decimal(20,2)", false);
        row("decimal(20,2)", "decimal(20,4)", false);
        row("smallint", "integer", true);
        row("double", "real", false);
        row("varchar(5)", "varchar", true);
        row("varchar", "varchar(255)", false);
        row("timestamp(3) with time zone", "timestamp(3)", false);
    }

    void aTypeThatTheCatalogNarrowsLeavesNoTable() {
        QFETCH(QByteArray, given);
        QFETCH(QByteArray, stored);
        QFETCH(bool, holds);
        Session session;
        session.mock.script = [&](const QString& sql) {
            const QByteArray type = sql.contains("interfile_draft") ? stored : given;
            const QByteArray columns = "[{'name':'id','type':'bigint'},{'name':'v','type':'" + type + "'}]";
            return sql.startsWith("SELECT *") ? Answers{page("[1,null]", columns), finished()} : mergeAnswers(sql);
        };
        const CommandResult result = session.run("merge @/a @/b --key id -o @/out");
        QVERIFY2(result.exit == (holds ? 0 : 3), qPrintable(result.err));
        QVERIFY(holds || result.err.contains(stored));
        QCOMPARE(session.mock.changes(), holds ? "CREATE ALTER" : "CREATE DROP");
    }

    void aTableThatIsReadOrSharedIsNotReplaced() {
        const QByteArray oneColumn = "[{'name':'a'}]";
        QByteArray beneath = "out";
        QByteArray grantees;
        Session session;
        session.mock.script = [&](const QString& sql) -> Answers {
            const QByteArray plan =
                "{'inputTableColumnInfos':[{'table':{'catalog':'c','schemaTable':{'schema':'s','table':'" + beneath +
                "'}}}]}";
            if (sql.startsWith("EXPLAIN"))
                return {page("['" + QByteArray(plan).replace("'", "\\'") + "']", oneColumn), finished()};
            if (sql.contains("information_schema"))
                return {page(sql.contains("table_privileges") ? grantees : "[1]", oneColumn), finished()};
            return mergeAnswers(sql);
        };
        const QString call = "merge @/a @/view --key id -o @/OUT --force";
        QVERIFY_CONTAINS(session.run(call).err, "is an input");
        beneath = "other";
        grantees = "['clerk']";
        QVERIFY_CONTAINS(session.run(call).err, QRegularExpression("not be replaced.*clerk"));
        QCOMPARE(session.mock.changes(), "");
        grantees.clear();
        QCOMPARE(session.run(call).exit, 0);
        QCOMPARE(session.mock.changes(), "CREATE ALTER ALTER DROP");
    }

    void failureLeavesNoOutput_data() {
        QTest::addColumn<Answers>("rest");
        QTest::addColumn<QString>("words");
        QTest::newRow("error") << Answers{error("line 1:15: Table t does not exist")}
                               << "failed: Table t does not exist";
        QTest::newRow("status") << Answers{{"Query is gone", 410}} << "410";
        QTest::newRow("always busy") << Answers(50, {.status = 503}) << "503";
        QTest::newRow("too long a wait") << Answers{{{}, 429, "Retry-After: 3600\r\n"}} << "429";
        QTest::newRow("lost") << Answers(200, {.status = TrinoMock::Drops}) << "was lost";
        QTest::newRow("silent") << Answers{{.status = TrinoMock::Hangs}} << "did not answer";
        QTest::newRow("always empty") << Answers(50, {.status = 200}) << "empty answer";
        QTest::newRow("a web page") << Answers{{"<html>"}} << "not that of a Trino";
        QTest::newRow("a short row") << Answers{page("[2]")} << "not that of a Trino";
    }

    void failureLeavesNoOutput() {
        QFETCH(Answers, rest);
        QFETCH(QString, words);
        Session session;
        session.answerWith(Answers{page("[1,'a']")} + rest);
        const bool goesOn = rest.size() > 1 || rest.front().status == TrinoMock::Hangs;
        const CommandResult result = session.run(QString("export @/t%1 -o out.csv").arg(goesOn ? "?timeout=2" : ""));
        QVERIFY_CONTAINS(result.err, words);
        QCOMPARE(result.exit, 4);
        QCOMPARE(session.folder.entries(), QStringList());
    }

    void noOtherOriginIsVisited() {
        const TrinoMock other(pem_);
        const QByteArray elsewhere = "https://" + other.authority().toUtf8() + "/next";
        Session session(pem_);
        const QByteArray inTheClear = "http://" + session.mock.authority().toUtf8() + "/next";
        for (const Answer& answer :
             {queued(elsewhere), queued(inTheClear), Answer{{}, 307, "Location: " + elsewhere + "\r\n"}}) {
            session.answerWith({answer});
            const CommandResult result = session.run("export @/t?cacert=" + keys_.path("certificate.pem"));
            QVERIFY_CONTAINS(result.err, answer.status == 307 ? "307" : "does not follow");
            QCOMPARE(result.exit, 4);
        }
        QCOMPARE(session.mock.methods(), "POST POST POST");
        QCOMPARE(other.methods(), "");
    }

    void secretsGoOnlyToATrustedServerOverTls() {
        Session plain;
        plain.answerWith({{"Unauthorized", 401}});
        QVERIFY_CONTAINS(plain.run("export @/t").err, "only over TLS");
        QVERIFY(!plain.mock.requests.front().head.contains("Authorization"));

        Session secure(pem_);
        secure.answerWith({{"Access Denied", 401, "WWW-Authenticate: Basic realm=\"Trino\"\r\n"}});
        QVERIFY_CONTAINS(secure.run("export @/t").err, "certificate");
        QCOMPARE(secure.mock.methods(), "");

        const QString command = "export @/t?cacert=" + keys_.path("certificate.pem");
        const CommandResult refused = secure.run(command);
        QVERIFY_CONTAINS(refused.err, "refused the login");
        QVERIFY(!refused.err.contains("secret"));
        QCOMPARE(refused.exit, 4);
        QVERIFY_CONTAINS(secure.mock.requests.back().head, "Basic " + QByteArray("ada:secret").toBase64());

        qunsetenv("TRINO_PASSWORD");
        qputenv("TRINO_TOKEN", "t0ken");
        secure.answerWith({page("[1,'a']"), finished()});
        QCOMPARE(secure.run(command).out, "id,memo\n1,a\n");
        QVERIFY_CONTAINS(secure.mock.requests.back().head, "Authorization: Bearer t0ken");
    }

    void resultIsNamedOnlyWhenItTies() {
        for (const auto& [written, exit, changes] :
             {std::tuple("2", 0, "CREATE ALTER"), std::tuple("3", 4, "CREATE DROP")}) {
            Session session;
            session.mock.script = [count = written](const QString& sql) { return mergeAnswers(sql, count); };
            QCOMPARE(session.run("merge @/a @/b --key id -o @/out").exit, exit);
            QCOMPARE(session.mock.changes(), changes);
        }
    }

    void questionsOnTheClusterLeaveNoTable() {
        Session session;
        session.mock.script = [](const QString& sql) {
            return sql.contains("count(DISTINCT")
                       ? Answers{page("['repeats',1,['7']]", "[{'name':'a'},{'name':'b'},{'name':'c'}]"), finished()}
                       : mergeAnswers(sql);
        };
        const CommandResult result = session.run("link @/a @/b --key id -o @/out");
        QVERIFY_CONTAINS(result.err, "Question: b: The key \"7\" is on another row as well, with other values");
        QCOMPARE(result.exit, 3);
        QCOMPARE(session.mock.changes(), "");
    }

    void writeIsNeverSentTwice() {
        for (const int status : {int{TrinoMock::Drops}, 502, 504}) {
            Session session;
            session.mock.script = [status](const QString& sql) {
                return sql.startsWith("CREATE") ? Answers{{.status = status}} : mergeAnswers(sql);
            };
            QCOMPARE(session.run("merge @/a @/b --key id -o @/out").exit, 4);
            QCOMPARE(session.mock.changes(), "CREATE DROP");
        }
    }

    void cancelStopsTheQueryAndDropsTheDraft() {
        Session session;
        session.mock.script = [](const QString& sql) {
            return sql.startsWith("CREATE") ? Answers{queued(), {.status = TrinoMock::Hangs}} : mergeAnswers(sql);
        };
        makeInterruptible(session.process);
        session.mock.whenHanging = [&] { interrupt(session.process); };
        QCOMPARE(session.run("merge @/a @/b --key id -o @/out").exit, 130);
        QVERIFY_CONTAINS(session.mock.methods(), "POST GET DELETE POST");
        QCOMPARE(session.mock.changes(), "CREATE DROP");
    }

    void explainQuotesEverythingAndChangesNothing() {
        Session session;
        session.mock.script = [](const QString& sql) { return mergeAnswers(sql); };
        const QString sql =
            // NOLINTNEXTLINE(modernize-raw-string-literal): moc misreads a quote in a raw string.
            session.run("link '@/a\";--' @/b --key id --if \"memo = \\\"o'x %1\\\"\" -o '@/o\"t' --explain").out;
        QVERIFY_CONTAINS(sql, "FROM \"c\".\"s\".\"a\"\";--\" AS");
        QVERIFY_CONTAINS(sql, "'o''x %1'");
        QVERIFY_CONTAINS(sql, "CREATE TABLE \"c\".\"s\".\"o\"\"t\" AS");
        QCOMPARE(session.mock.changes(), "");
    }

    void theCenturyOfADateFormatIsNotWritten() {
        Session session;
        session.mock.script = [](const QString& sql) { return mergeAnswers(sql); };
        const QString test = "DATE(`2014-12-31`, \"DD.MM.YY from 1930\") = memo";
        const QString sql = session.run("link @/a @/b --key id -o @/out --if '" + test + "' --explain").out;
        QVERIFY_CONTAINS(sql, "'%d.%m.%y'");
    }

    void whatIsNotExactIsRefusedByName_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("words");
        QTest::newRow("key") << "--key memo:windows"
                             << "windows has no exact equivalent on the cluster. Try --local";
        QTest::newRow("division") << "--key id --if 'id / 3 > 1'"
                                  << "Division has no";
        QTest::newRow("search") << "--key id --if 'CONTAINS(memo, memo)'"
                                << "CONTAINS has no";
        QTest::newRow("the row above") << "--key id --if 'FILLDOWN(id) > 1'"
                                       << "FILLDOWN has no";
        QTest::newRow("list") << "--key id --unmatched-primary u.csv"
                              << "--unmatched-primary has no";
        QTest::newRow("choice of fields") << "--key id --select id"
                                          << "--select has no";
        QTest::newRow("dropped field") << "--key id --drop memo"
                                       << "--drop has no";
        QTest::newRow("workpaper") << "--key id --workpaper w.xlsx"
                                   << "leaves them on the cluster. Try --local";
        QTest::newRow("first") << "--key id --first 3"
                               << "Try --primary-order-by FIELD";
        QTest::newRow("first, locally") << "--key id --first 3 --local"
                                        << "no row order";
    }

    void whatIsNotExactIsRefusedByName() {
        QFETCH(QString, options);
        QFETCH(QString, words);
        Session session;
        session.mock.script = [](const QString& sql) { return mergeAnswers(sql); };
        const CommandResult result = session.run("join @/a @/b -o @/out " + options);
        QVERIFY_CONTAINS(result.err, words);
        QCOMPARE(result.exit, 2);
        QCOMPARE(session.mock.changes(), "");
    }
};

QTEST_GUILESS_MAIN(TrinoTest)
#include "trino_test.moc"
