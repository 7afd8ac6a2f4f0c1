// Real databases: PostgreSQL on loopback, SQLite, and both again through their ODBC drivers.

#include "core/formats/open_table.h"
#include "core/formats/server/passwords.h"
#include "core/formats/server/server.h"
#include "core/operations/join/join.h"
#include "core/operations/link/link.h"
#include "core/operations/merge/merge.h"
#include "core/operations/sort/sort.h"
#include "core/operations/update/update.h"
#include "core/table/table_reader.h"
#include "tests/support/databases.h"
#include "tests/support/dice.h"
#include "tests/support/posix_only.h"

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

class DatabaseTest : public QObject, Databases {
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY2(server_.port() != 0, "PostgreSQL did not start. tests/run.sh installs it."); }

    void init() { QCOMPARE(startAfresh(), ""); }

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
              "mysql://u:hunter2@" + local, "jdbc:postgresql://u:hunter2@" + local, QString("DSN=Books;PWD=hunter2"),
              "postgresql://u@" + local + "/d?password=hunter2",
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

    void anOdbcAddressHoldsOnlyWhatIsKnownToBeHarmless() {
        QCOMPARE(askSqlite("CREATE TABLE t AS SELECT 1 v"), "");
        const QString address = odbcSqlite("table=t");
        const QString call = "export '%1' -o out.csv --report r.html --save-job j.interfile";
        for (const QString secret :
             {";Auth_Client_Secret=hunter2?", ";Auth_AccessToken={a;hunter2}?", ";PRIV_KEY_FILE_PWD=hunter2?",
              ";pqopt={password=hunter2}?", ";NewKind=hunter2?", ";hunter2?", ";UID=scott/hunter2?",
              ";DBQ=scott/hunter2@orcl?", ";DBQ=c##ann.lee/hunter2/x@orcl?", ";Server={h sslpassword=hunter2}?",
              "?user=a%3BSecret%3Dhunter2&"}) {
            const QString message = refusal(call.arg(QString(address).replace("?", secret)), 2);
            QVERIFY2(message.contains("address") && !message.contains("hunter2"), qPrintable(secret + message));
        }
        QCOMPARE(exported(QString(address).replace("?", ";Timeout=2000;NoWCHAR=1;APP={Month;end};?")), "v\n1\n");

        for (const char* ordinary :
             {"Server=tcp:db,1433;Uid=ann@corp;Encrypt=yes;Connection Timeout=30;Integrated Security=SSPI",
              "Dbq=C:/Users/ann@corp/books.accdb;Uid=Admin;Pwd=;MaxBufferSize=2048",
              "ssl-mode=REQUIRED;DBQ=db:1521/gl"})
            QVERIFY2(addressIn(QString("odbc:Driver={Any};%1?table=t").arg(ordinary)), ordinary);

        // A job that has stored one still opens, and runs on another table.
        folder_->write("p.csv", "v\n2\n");
        folder_->write("old.interfile", QString("{'interfile_job':1,'operation':'export','primary':{'path':'%1'}}")
                                            .arg(QString(address).replace("?", ";Auth_Client_Secret=hunter2?"))
                                            .replace('\'', '"')
                                            .toUtf8());
        QVERIFY_CONTAINS(refusal("run old.interfile", 2), "Auth_Client_Secret");
        QCOMPARE(runCommand(*folder_, "run old.interfile --primary p.csv").out, "v\n2\n");
    }

    void aServerElsewhereMustProveWhoItIs() {
        QCOMPARE(server_.ask("CREATE TABLE t AS SELECT 1 v"), "");
        // The names are never looked up: libpq connects to this address, and holds the certificate against them.
        qputenv("PGHOSTADDR", "127.0.0.1");
        const auto restore = qScopeGuard([] {
            for (const char* name : {"PGHOSTADDR", "PGSSLMODE", "PGSSLROOTCERT"})
                qunsetenv(name);
        });
        const auto named = [this](const QString& host, const QString& parameters) {
            return exported(server_.address("table=t" + parameters).replace("127.0.0.1", host));
        };
        const QString certificate = folder_->write("it's ours.pem", server_.certificate());
        QVERIFY_CONTAINS(named("db.test", ""), QRegularExpression("certificate verify failed.*cacert="));
        QCOMPARE(named("db.test", "&cacert=" + certificate), "v\n1\n");
        QVERIFY_CONTAINS(named("other.test", "&cacert=" + certificate), "does not match");
        QCOMPARE(named("db.test", "&sslmode=require"), "v\n1\n");
        QCOMPARE(named("localhost", ""), "v\n1\n");
        QVERIFY_CONTAINS(named("localhost", "&cacert=" + certificate), "does not match");
        qputenv("PGSSLROOTCERT", certificate.toUtf8());
        QCOMPARE(named("db.test", ""), "v\n1\n");
        qputenv("PGSSLMODE", "prefer");
        QCOMPARE(named("other.test", ""), "v\n1\n");
    }

    void bytesAreHexadecimalEverywhere() {
        QCOMPARE(server_.ask(R"(CREATE TABLE t (b bytea); INSERT INTO t VALUES ('\x00ff41'), (''), (NULL), )"
                             "(repeat('a', 9000)::bytea)") +
                     askSqlite("CREATE TABLE t (b BLOB); INSERT INTO t VALUES (x'00ff41'), (x''), (NULL), "
                               "(CAST(printf('%.9000c', 'a') AS BLOB))"),
                 "");
        for (const QString& address :
             {server_.address("table=t"), odbcPostgresql("table=t"), sqlite("table=t"), odbcSqlite("table=t")})
            QCOMPARE(exported(address), "b\n\\x00ff41\n\\x\n\"\"\n\\x" + QString("61").repeated(9000) + '\n');
    }

    void aDriverWithoutUnicodeReadsAndReportsAsTheOthersDo() {
        POSIX_ONLY("unixODBC's narrow calls");
        QCOMPARE(server_.ask("CREATE TABLE \"Bücher\" AS SELECT 'Müller 😀'::text \"Käufer\", 1.50 v"), "");
        const auto ansi = [this](const QString& parameters) {
            return exported(odbcPostgresql(parameters).replace("Unicode", "ANSI"));
        };
        QCOMPARE(ansi("table=Bücher"), "Käufer,v\nMüller 😀,1.50\n");
        QVERIFY_CONTAINS(ansi("query=SELECT größe"), "column \"größe\" does not exist");
        QVERIFY_CONTAINS(ansi("table=Bucher"), "nearest name is \"public.Bücher\"");
        QCOMPARE(askSqlite("CREATE TABLE t AS SELECT CAST(x'4dfc6c6c6572' AS TEXT) name"), "");
        QVERIFY_CONTAINS(refusal("export '" + odbcSqlite("table=t") + "' -o out.csv", 3),
                         QRegularExpression("1.*name.*UTF-8"));
    }

    void textThatIsNotUnicodeIsRefused() {
        QCOMPARE(askSqlite("CREATE TABLE t (id, name TEXT); "
                           "INSERT INTO t VALUES (1, 'Müller'), (2, CAST(x'4dfc6c6c6572' AS TEXT))"),
                 "");
        QVERIFY_CONTAINS(refusal("export '" + sqlite("table=t") + "' -o out.csv", 3),
                         QRegularExpression("2.*name.*UTF-8"));
        QCOMPARE(askSqlite("PRAGMA writable_schema = on; "
                           "UPDATE sqlite_master SET sql = replace(sql, 'name', CAST(x'6ee46d65' AS TEXT))"),
                 "");
        QVERIFY_CONTAINS(exported(sqlite("query=SELECT * FROM t LIMIT 1")),
                         QRegularExpression("name of field 2.*UTF-8"));
    }

    void marksOfByteOrderAreTextLikeAnyOther() {
        const QByteArray table = "id,v\n1,\uFEFFab\n2,\uFFFEab\n3,\uFEFF\n4,a\uFEFF\n";
        const QString file = folder_->write("p.csv", table);
        QCOMPARE(copy(file, sqlite("table=t")) + copy(file, server_.address("table=t")), "donedone");
        QCOMPARE(askSqlite("SELECT group_concat(hex(v)) FROM t"), "EFBBBF6162,EFBFBE6162,EFBBBF,61EFBBBF");
        for (const QString& address :
             {server_.address("table=t"), odbcPostgresql("table=t"), sqlite("table=t"), odbcSqlite("table=t")})
            QCOMPARE(exported(address), table);
    }

    void decimalsInSqliteCompareByValue_data() {
        QTest::addColumn<QByteArray>("small");
        QTest::addColumn<QByteArray>("large");
        QTest::newRow("cents") << QByteArray("900.00") << QByteArray("10000.00");
        QTest::newRow("more places") << QByteArray("0.0000001") << QByteArray("10000.5");
        QTest::newRow("ragged places") << QByteArray("900") << QByteArray("10000.50");
        QTest::newRow("minus zero") << QByteArray("-0.00") << QByteArray("10000.00");
        QTest::newRow("more digits than a double") << QByteArray("900.10") << QByteArray("12345678901234567890.10");
    }

    void decimalsInSqliteCompareByValue() {
        QFETCH(QByteArray, small);
        QFETCH(QByteArray, large);
        const QByteArray table = "amount\n" + large + '\n' + small + "\n-" + large + '\n';
        QCOMPARE(copy(folder_->write("p.csv", table), sqlite("table=t")), "done");
        QCOMPARE(exported(sqlite("table=t")), table);
        QCOMPARE(exported(sqlite("query=SELECT amount FROM t WHERE amount > 5000")), "amount\n" + large + '\n');
        QCOMPARE(askSqlite("SELECT rowid FROM t ORDER BY amount"), "3\n2\n1");
    }

    void aWholeAmountInSqliteIsNotDividedAsAnInteger() {
        QCOMPARE(copy(folder_->write("p.csv", "amount\n900.00\n"), sqlite("table=t")), "done");
        QCOMPARE(exported(sqlite("query=SELECT amount / 1000 v FROM t")), "v\n0.9\n");
    }

    void randomDecimalsComeBackFromSqlite() {
        Dice dice(13);
        QByteArray table = "a,b,c\n";
        for (int row = 0; row < 3000; ++row) {
            for (const int places : {2, 7, 14}) {
                QByteArray digits = QByteArray::number(1 + dice.below(9));
                for (const int count = 1 + places + dice.below(15 - places); digits.size() < count;)
                    digits += QByteArray::number(dice.below(10));
                table += digits.insert(digits.size() - places, '.') + (places == 14 ? '\n' : ',');
            }
        }
        QCOMPARE(copy(folder_->write("p.csv", table), sqlite("table=t")), "done");
        QCOMPARE(askSqlite("SELECT count(*) FROM t WHERE 'text' IN (typeof(a), typeof(b), typeof(c))"), "0");
        QCOMPARE(exported(sqlite("table=t")), table);
    }

    void decimalsThatTheFirstReleaseWroteCompareByValue() {
        QCOMPARE(
            askSqlite("CREATE TABLE \"t\" (\"id\" INTEGER, \"amount\" DECIMAL_TEXT); "
                      "INSERT INTO t VALUES (1, '1.0'), (2, '900.00'), (3, '10000.00'); DELETE FROM t WHERE id = 1; "
                      "CREATE VIEW large AS SELECT * FROM t WHERE amount > 5000"),
            "");
        const QByteArray before = folder_->read("books.db");
        QCOMPARE(exported(sqlite("query=SELECT rowid id, amount FROM t WHERE amount > 5000")),
                 "id,amount\n3,10000.00\n");
        QCOMPARE(exported(sqlite("table=large")), "id,amount\n3,10000.00\n");
        QCOMPARE(exported(sqlite("query=SELECT id FROM t WHERE coalesce(amount, 0) > 5000")), "id\n3\n");
        QCOMPARE(exported(sqlite("query=SELECT id FROM t GROUP BY id HAVING max(amount) > 5000")), "id\n3\n");
        QVERIFY(folder_->read("books.db") == before);
    }

    void decimalsThatTheFirstReleaseWroteKeepTheirCells() {
        QCOMPARE(askSqlite("CREATE TABLE \"t\" (\"a\" DECIMAL_TEXT, \"b \"\"(x)\" DECIMAL_TEXT, \"c\" DECIMAL_TEXT, "
                           "\"d\" DECIMAL_TEXT); "
                           "INSERT INTO t VALUES ('1.10', '10.5', '12345678901234567890.10', '007'), "
                           "(NULL, '10.50', '-0.00', '1.50')"),
                 "");
        QCOMPARE(exported(sqlite("query=SELECT * FROM t")),
                 "a,\"b \"\"(x)\",c,d\n1.10,10.5,12345678901234567890.10,007\n,10.50,-0.00,1.50\n");
    }

    void aLockedFileIsAwaitedForTheWholeTimeout() {
        QCOMPARE(parseAddress(sqlite("timeout=60")).connectTimeout().count(), 60);
        QCOMPARE(askSqlite("CREATE TABLE t (id int)"), "");
        HostProgram holder({"sqlite3", "books.db"}, folder_->path(), "BEGIN EXCLUSIVE; SELECT 1;\n");
        QCOMPARE(holder.firstLine(), "1");
        const QDeadlineTimer timeout(std::chrono::seconds(2));
        QVERIFY_CONTAINS(exported(sqlite("table=t&timeout=2")), QRegularExpression("locked|did not answer"));
        QVERIFY(timeout.hasExpired());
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
        for (const AnyOperation& operation : std::vector<AnyOperation>{Merge(), Update(), Join(), Link(), Sort()}) {
            Job job = jobIn(*folder_, operation, {"id:number"});
            onlyStep(job).presort = {true, true};
            onlyStep(job).duplicates = operation->traits().usualDuplicates ? spelled<Duplicates>("last") : std::nullopt;
            QCOMPARE(ending(runJob(job, {})), "done");
            const QByteArray expected = folder_->read("out.csv");
            for (const PerSide<QString>& mix : mixes) {
                onlyStep(job).tables = {{mix.primary}, {mix.secondary}};
                job.resources.memory = dice.below(2) == 0 ? 16 * kibibyte : defaultMemory;
                job.output().path = dice.below(2) == 0 ? sqlite("table=out") : server_.address("table=out");
                QCOMPARE(ending(runJob(job, {})), "done");
                QCOMPARE(exported(job.output().path), expected);
            }
        }
        QCOMPARE(exported(odbcSqlite("table=p")), folder_->read("p.csv").replace(".50,", ".5,"));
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

        QVERIFY_CONTAINS(refusal(call.arg(sqlite("query=SELECT id FROM ledger WHERE \"ib\" > 5")), 4),
                         "no such column");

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
        const CommandResult again =
            runCommand(*folder_, "run new/j.interfile -o - --force --quiet --report r.html --summary s.json");
        QCOMPARE(again.out + again.err, exported(server_.address("table=out")));
        QCOMPARE(runCommand(*folder_, "tables sqlite:new/b.db").out, "sqlite:new/b.db?table=t\n");
        QVERIFY_CONTAINS(runCommand(*folder_, "inspect 'sqlite:new/b.db?table=t'").out,
                         QRegularExpression("Server +SQLite"));
        QVERIFY_CONTAINS(refusal("index 'sqlite:new/b.db?table=t' --key id", 2), "beside a file");
    }
};

QTEST_GUILESS_MAIN(DatabaseTest)
#include "database_test.moc"
