// Real databases: PostgreSQL on loopback, SQLite, and both again through their ODBC drivers.

#include "core/formats/open_table.h"
#include "core/formats/server/passwords.h"
#include "core/formats/server/server.h"
#include "core/table/table_reader.h"
#include "tests/support/command_line.h"
#include "tests/support/dice.h"
#include "tests/support/jobs.h"
#include "tests/support/postgresql_server.h"

#include <QTest>
#include <QtNetwork/QTcpServer>

#include <future>

using namespace interfile;
using namespace interfile::test;

namespace {

/// Keys that repeat, are blank and are far from sorted, beside cells that a database or its loader might touch.
QByteArray awkwardTable(Dice& dice, int rows) {
    const QList<QByteArray> texts{
        "",     "007", "NULL", " padded ",        "\\.", "\\N", "\"a,b\"", "\"\"\"x\"\"\nsaid\"", "'",
        "😀Ü漢", "?",   "1e5",  "\"two\r\nlines\""};
    QByteArray table = "id,amount,\"Memo \"\"x\"\"; --\",due\n";
    for (int row = 0; row < rows; ++row) {
        table += (dice.below(20) == 0 ? QByteArray() : QByteArray::number(dice.below(rows))) + ',' +
                 QByteArray::number(dice.below(1000)) + ".50," + texts[dice.below(static_cast<int>(texts.size()))] +
                 ",2026-03-" + QByteArray::number(10 + dice.below(20)) + '\n';
    }
    return table;
}

QString rowsOf(const Table& table) {
    TableReader reader(table, {.batchBytes = kibibyte});
    QByteArray text;
    for (RowBatch batch; reader.read(batch);)
        text.append(batch.storage.text.data(), static_cast<qsizetype>(batch.storage.text.size()));
    return text;
}

} // namespace

class DatabaseTest : public QObject {
    Q_OBJECT

    PostgresqlServer server_;
    std::optional<ScratchFolder> folder_;

    QString sqlite(const QString& parameters) const { return "sqlite:" + folder_->path("books.db") + '?' + parameters; }
    QString odbcSqlite(const QString& parameters) const {
        return "odbc:DRIVER=SQLite3;Database=" + folder_->path("books.db") + '?' + parameters;
    }
    QString odbcPostgresql(const QString& parameters) const {
        return QString("odbc:DRIVER=PostgreSQL Unicode;Server=127.0.0.1;Port=%1;Database=postgres?user=auditor&")
                   .arg(server_.port()) +
               parameters;
    }

    QString askSqlite(const QString& sql) const {
        QProcess shell;
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("sqlite3", {folder_->path("books.db"), sql});
        const CommandResult result = finishCommand(shell);
        return result.exit < 0 ? shell.errorString() : QString::fromUtf8(result.out).trimmed();
    }

    Job copying(const QString& from, const QString& to) const {
        Job job = jobIn(*folder_, Operation::Export);
        job.tables.primary.path = from;
        job.output.path = to;
        job.force = false;
        return job;
    }

    QString copy(const QString& from, const QString& to) const { return ending(runJob(copying(from, to), {})); }

    /// The table as CSV, or else how the run ended.
    QString exported(const QString& address) const {
        QFile::remove(folder_->path("out.csv"));
        const QString end = copy(address, folder_->path("out.csv"));
        return end == "done" ? folder_->read("out.csv") : end;
    }

    /// What the command line says, if it exits as expected and leaves the folder as it was.
    QString refusal(const QString& arguments, int exit) const {
        const QStringList before = folder_->entries();
        const CommandResult result = runCommand(*folder_, arguments);
        if (result.exit != exit || folder_->entries() != before)
            return QString("exit %1, with %2").arg(result.exit).arg(folder_->entries().join(' '));
        return result.err;
    }

private slots:
    void initTestCase() { QVERIFY2(server_.port() != 0, "PostgreSQL did not start. tests/run.sh installs it."); }

    void init() {
        folder_.emplace();
        qputenv("PGPASSWORD", PostgresqlServer::password);
        qputenv("ODBC_PASSWORD", PostgresqlServer::password);
        QCOMPARE(server_.ask("SET client_min_messages = error; DROP SCHEMA public CASCADE; CREATE SCHEMA public"), "");
    }

    void addressesAreReadAndWrittenAlike() {
        const ServerAddress typed = parseAddress("postgres://ann@corp@[::1]:5/my%2Fdb?sslmode=require&table=gl.Q%2E1");
        QCOMPARE((QStringList{typed.user, typed.host, typed.database, typed.schema, typed.table}),
                 (QStringList{"ann@corp", "::1", "my/db", "gl", "Q.1"}));
        QCOMPARE(parseAddress("sqlite:a.db?query=SELECT '%20&#?' AS pwd").query, "SELECT '%20&#?' AS pwd");
        QCOMPARE(parseAddress("sqlite:a.db?query=SELECT%201").query, "SELECT 1");
        QVERIFY(!isServerAddress("exports/sqlite:a.csv"));
        for (const ServerKind kind :
             {ServerKind::Sqlite, ServerKind::Postgresql, ServerKind::Odbc, ServerKind::Trino}) {
            for (const char* name : {"a.b", "50% & more?", "x:y@z/w", "Bücher", "a;pwd=1"}) {
                const ServerAddress address{
                    .kind = kind, .database = "d?%", .schema = kind == ServerKind::Sqlite ? "" : name, .table = name};
                QVERIFY2(parseAddress(address.text()) == address, qPrintable(address.text()));
            }
        }
    }

    void aPasswordInAnAddressIsRefusedAndNotRepeated() {
        folder_->write("p.csv", "id\n1\n");
        const QString local = QString("127.0.0.1:%1").arg(server_.port());
        for (const QString& address :
             {"postgresql://u:hunter2@" + local + "/d?table=t", "postgresql://u@x:hunter2/?#@" + local + "/d?table=t",
              "mysql://u:hunter2@" + local, "postgresql://u@" + local + "/d?password=hunter2",
              "postgresql://u@" + local + "/d?table=t&sslmode=a%20password%3Dhunter2",
              odbcSqlite("table=t").replace("?", ";PWD=hunter2?")}) {
            folder_->write("j.interfile", QByteArray("{'interfile_job':1,'operation':'export','primary':{'path':'" +
                                                     address.toUtf8() + "'}}")
                                              .replace('\'', '"'));
            for (const QString call : {"inspect '%1'", "export p.csv --dry-run --report r.html -o '%1'",
                                       "export p.csv '--output=%1'", "inspect p.csv '%1'", "run j.interfile # %1"}) {
                const QString message = refusal(call.arg(address), 2);
                QVERIFY2(message.contains("address") && !message.contains("hunter2"), qPrintable(call + message));
            }
        }
    }

    void everyDigitIsKept() {
        QCOMPARE(
            server_.ask("CREATE TABLE t (n numeric(38,10), i bigint, f float8, ts timestamp, d date, v varchar(40), "
                        "c char(5)); INSERT INTO t VALUES (1234567890123456789012345678.0123456780, "
                        "-9223372036854775807, 0.30000000000000004, '2026-03-29 02:30:00.123456', '0999-12-31', "
                        "'007', 'ab'), (NULL, NULL, NULL, NULL, NULL, NULL, NULL)"),
            "");
        for (const QString& address : {server_.address("table=t"), odbcPostgresql("table=public.t")}) {
            QCOMPARE(exported(address), "n,i,f,ts,d,v,c\n1234567890123456789012345678.0123456780,-9223372036854775807,"
                                        "0.30000000000000004,2026-03-29 02:30:00.123456,0999-12-31,007,ab\n,,,,,,\n");
            QStringList types;
            const Fields fields = openTable({address}, Side::Primary, {})->info.fields;
            for (const Field& field : fields)
                types << (field.isDeclared ? typeName(field.format.type) : "guessed");
            QCOMPARE(types.join(' '), "number number number date date text text");
            QCOMPARE(fields[0].sample.decimals, 10);
            QCOMPARE(fields[5].sample.length, 40);
        }
        QCOMPARE(exported(server_.address("query=SELECT timestamptz '2026-01-01 00:30:00.000001+01' z, true b;")),
                 "z,b\n2025-12-31 23:30:00.000001,true\n");

        QCOMPARE(askSqlite("CREATE TABLE t (i INTEGER, r REAL, b BLOB, any); "
                           "INSERT INTO t VALUES (9007199254740993, 0.1 + 0.2, x'00ff', 1e6), (0, 0, NULL, 'x')"),
                 "");
        QCOMPARE(exported(sqlite("table=t")),
                 "i,r,b,any\n9007199254740993,0.30000000000000004,\\x00ff,1000000\n0,0,,x\n");
        QCOMPARE(exported(odbcSqlite("query=SELECT i FROM t")), "i\n9007199254740993\n0\n");
    }

    void longCellsComeWhole() {
        for (const int length : {2046, 2047, 2048, 4094, 4095, 70000}) {
            QCOMPARE(exported(odbcPostgresql(QString("query=SELECT repeat('ü', %1) v").arg(length))),
                     "v\n" + QString(length, u'ü') + '\n');
        }
    }

    void aTableGivesBackTheCellsThatWereWritten() {
        const QByteArray table =
            "whole,exact,day,moment,padded,german,mixed,zero,huge\n"
            "1,10.50,2026-01-31,2026-01-31 10:00:00.5,007,\"1.234,5\",2026-01-31,-0.0,9223372036854775808\n"
            "-2,3,,2026-01-31 00:00:00,8,\"2,5\",2026-01-31 10:00:00,1,1\n";
        for (const QString& address : {server_.address("table=t"), sqlite("table=t")}) {
            QCOMPARE(copy(folder_->write("p.csv", table), address), "done");
            QCOMPARE(exported(address), table);
            const QByteArray oneField = "v\n\"a,b\"\n\\.\n\"x\n\\.\ny\"\nb\n";
            QCOMPARE(copy(folder_->write("p.csv", oneField), address + "%22;%20--"), "done");
            QCOMPARE(exported(address + "%22;%20--"), oneField);
        }
        QCOMPARE(server_.ask("SELECT string_agg(atttypid::regtype::text, ',' ORDER BY attnum) FROM pg_attribute "
                             "WHERE attrelid = 't'::regclass AND attnum > 0"),
                 "bigint,numeric,date,timestamp without time zone,text,text,text,text,numeric");
        QCOMPARE(askSqlite("SELECT typeof(whole), exact, typeof(day) FROM t"), "integer|10.50|text\ninteger|3|null");
    }

    void everyOperationGivesWhatItGivesOnFiles() {
        Dice dice(8);
        for (const QString name : {"p", "s"}) {
            const QString file = folder_->write(name + ".csv", awkwardTable(dice, 300));
            QCOMPARE(copy(file, server_.address("table=" + name)), "done");
            QCOMPARE(copy(file, sqlite("table=" + name)), "done");
        }
        const QList<PerSide<QString>> mixes{{server_.address("table=p"), folder_->path("s.csv")},
                                            {sqlite("table=p"), server_.address("query=SELECT * FROM s")},
                                            {odbcPostgresql("table=p"), sqlite("table=s")}};
        using enum Operation;
        for (const Operation operation : {Merge, Update, Join, Link, Sort}) {
            Job job = jobIn(*folder_, operation, {"id:number"});
            job.presort = {true, true};
            job.match.duplicates =
                operation == Update || operation == Link ? spelled<Duplicates>("last") : std::nullopt;
            QCOMPARE(ending(runJob(job, {})), "done");
            const QByteArray expected = folder_->read("out.csv");
            for (const PerSide<QString>& mix : mixes) {
                job.tables = {{mix.primary}, {mix.secondary}};
                job.resources.memory = dice.below(2) == 0 ? 16 * kibibyte : defaultMemory;
                job.output.path = dice.below(2) == 0 ? sqlite("table=out") : server_.address("table=out");
                QCOMPARE(ending(runJob(job, {})), "done");
                QCOMPARE(exported(job.output.path), expected);
            }
        }
        QCOMPARE(exported(odbcSqlite("table=p")), folder_->read("p.csv"));
    }

    void everyPassSeesTheSameRows() {
        const SharedTable table =
            openTable({server_.address("query=SELECT random() FROM generate_series(1, 30000)")}, Side::Primary, {});
        const QString first = rowsOf(*table);
        QCOMPARE(first.count('\n'), 30000);
        QVERIFY(rowsOf(*table) == first);
    }

    void sourcesAreNeverChanged() {
        const QString setUp = "CREATE TABLE t (id int); INSERT INTO t VALUES (1)";
        QCOMPARE(server_.ask(setUp) + askSqlite(setUp), "");
        for (const QString query : {"query=DELETE FROM t", "query=SELECT 1; COMMIT; DELETE FROM t",
                                    "query=WITH x AS (SELECT 1) DELETE FROM t RETURNING id"}) {
            QVERIFY(!exported(server_.address(query)).endsWith('\n'));
            QVERIFY(!exported(sqlite(query)).endsWith('\n'));
        }
        exported(odbcPostgresql("query=WITH x AS (SELECT 1) DELETE FROM t RETURNING id"));
        for (const QString source : {"table=t", "query=SELECT 2 FROM T"}) {
            for (Job job :
                 {copying(server_.address(source), server_.address("table=public.t").replace("127.0.0.1", "localhost")),
                  copying(sqlite(source), sqlite("table=T")), copying(sqlite(source), folder_->path("books.db"))}) {
                job.force = true;
                QVERIFY_CONTAINS(ending(runJob(job, {})), "is an input");
            }
        }
        QCOMPARE(server_.ask("TABLE t") + askSqlite("SELECT * FROM t"), "11");
    }

    void failuresAreClearAndLeaveNothing() {
        QCOMPARE(server_.ask("CREATE TABLE ledger (id int)") + askSqlite("CREATE TABLE ledger (id int)"), "");
        const QString call = "export '%1' -o out.csv --report r.html";
        for (const QString& address :
             {server_.address("table=leger"), sqlite("table=leger"), odbcSqlite("table=leger")})
            QVERIFY_CONTAINS(refusal(call.arg(address), 4),
                             QRegularExpression("no table .leger.*nearest name is .ledger"));
        QVERIFY_CONTAINS(refusal(call.arg("sqlite:none.db?table=t"), 4), "no such file");
        QVERIFY_CONTAINS(refusal(call.arg(server_.address("query=SELECT nothing")), 4), "\"nothing\" does not exist");

        const QString dying = "query=SELECT n, CASE n WHEN 40000 THEN pg_terminate_backend(pg_backend_pid()) END "
                              "FROM generate_series(1, 80000) n";
        QVERIFY_CONTAINS(refusal(call.arg(server_.address(dying)), 4), "broke off before its end");
        QVERIFY_CONTAINS(refusal("export '" + server_.address(dying) + "' -o 'sqlite:new.db?table=t'", 4), "broke off");

        QVERIFY_CONTAINS(refusal(call.arg(odbcPostgresql(dying).replace(";Port", ";UseDeclareFetch=1;Port")), 4),
                         "broke off");

        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        const QString nowhere = QString("postgresql://u@127.0.0.1:%1/d?table=t&timeout=1").arg(silent.serverPort());
        QVERIFY_CONTAINS(refusal(call.arg(nowhere), 4), QRegularExpression("did not answer|timeout expired"));
        QVERIFY_CONTAINS(refusal(call.arg(server_.address("timeout=1&query=SELECT pg_sleep(600)")), 4),
                         "did not answer");

        qputenv("PGPASSWORD", "hunter2");
        qputenv("ODBC_PASSWORD", "hunter2");
        for (const QString& address : {server_.address("table=ledger"), odbcPostgresql("table=ledger")}) {
            const QString message = refusal(call.arg(address), 4);
            QVERIFY2(message.contains("refused the login") && !message.contains("hunter2"), qPrintable(message));
        }
    }

    void aLoadThatBreaksOffLeavesTheOlderTable() {
        folder_->write("p.csv", shuffledTable(20000) + "last,x\n");
        QCOMPARE(server_.ask("CREATE TABLE t AS SELECT 'older' v"), "");
        const QString call = "export p.csv --memory 16M --summary s.json -o '" + server_.address("table=t") + '\'';
        QVERIFY_CONTAINS(refusal(call, 2), "--force");
        QCOMPARE(server_.ask(
                     "CREATE FUNCTION die() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
                     "PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(60); END $$;"
                     "CREATE FUNCTION arm() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN CREATE TRIGGER x "
                     "BEFORE INSERT ON t FOR EACH ROW WHEN (NEW.id = 'last') EXECUTE FUNCTION die(); END $$;"
                     "CREATE EVENT TRIGGER arm ON ddl_command_end WHEN TAG IN ('CREATE TABLE') EXECUTE FUNCTION arm()"),
                 "");
        QVERIFY_CONTAINS(refusal(call + " --force", 4), "connection");
        QCOMPARE(server_.ask("TABLE t"), "older");
    }

    void cancellingEndsTheQuery() {
        const QString sleepers = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
        const QString endless =
            "query=WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n";
        QCOMPARE(askSqlite("CREATE TABLE t (id int)"), "");
        const std::stop_source stop;
        const auto start = [&](const QString& address) {
            return std::async(std::launch::async, runJob, copying(address, folder_->path("out.csv")),
                              Context{.stop = stop.get_token()}, RunExtras());
        };
        auto spinning = start(sqlite(endless));
        auto sleeping = start(server_.address("query=SELECT pg_sleep(600)"));
        const bool wasRunning = QTest::qWaitFor([&] { return server_.ask(sleepers) == "1"; }, 60000);
        stop.request_stop();
        QVERIFY(wasRunning);
        QCOMPARE(ending(spinning.get()) + ending(sleeping.get()), "cancelledcancelled");
        QTRY_COMPARE_WITH_TIMEOUT(server_.ask(sleepers), "0", 60000);
    }

    void jobsAndReportsNameTablesAndNoPassword() {
        QCOMPARE(copy(folder_->write("p.csv", "id,v\n1,a\n"), server_.address("table=t")), "done");
        QVERIFY(QDir(folder_->path()).mkdir("old"));
        QCOMPARE(runCommand(*folder_, "export p.csv -o 'sqlite:old/b.db?table=t'").exit, 0);
        const QString longQuery = "sqlite:old/b.db?query=SELECT * FROM t -- " + QString(300, 'x');
        const CommandResult first = runCommand(
            *folder_,
            QString("link '%1' '%2' --key id --save-job old/j.interfile --report r.html --summary s.json -o '%3'")
                .arg(server_.address("table=t"), longQuery, server_.address("table=out")));
        QVERIFY2(first.exit == 0, qPrintable(first.err));
        for (const char* name : {"old/j.interfile", "r.html", "s.json"})
            QVERIFY2(!folder_->read(name).isEmpty() && !folder_->read(name).contains("s3cret"), name);
        QVERIFY(folder_->read("r.html").contains('>' + server_.address("table=out").toUtf8()));

        QVERIFY(QDir(folder_->path()).rename("old", "new"));
        const CommandResult again = runCommand(*folder_, "run new/j.interfile -o - --force");
        QCOMPARE(again.out + again.err, exported(server_.address("table=out")));
        QCOMPARE(runCommand(*folder_, "tables sqlite:new/b.db").out, "sqlite:new/b.db?table=t\n");
        QVERIFY_CONTAINS(runCommand(*folder_, "inspect 'sqlite:new/b.db?table=t'").out,
                         QRegularExpression("Server +SQLite"));
        QVERIFY_CONTAINS(refusal("index 'sqlite:new/b.db?table=t' --key id", 2), "beside a file");
    }
};

QTEST_GUILESS_MAIN(DatabaseTest)
#include "database_test.moc"
