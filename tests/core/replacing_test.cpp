// What --force may and may not do to a table in a real database.

#include "tests/support/databases.h"
#include "tests/support/posix_only.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

class ReplacingTest : public QObject, Databases {
    Q_OBJECT

    QString newRows() const { return folder_->write("p.csv", "id,region\n7,north\n8,south\n"); }

    /// All that decides who may do what with the table.
    QString guardsOf(const QString& table) const {
        return server_.ask(
            QString("SELECT relowner::regrole, coalesce(relacl, acldefault('r', relowner)), relrowsecurity, "
                    "relforcerowsecurity FROM pg_class "
                    "WHERE oid = '%1'::regclass;\n\\d %1\n"
                    "SELECT attname, attacl FROM pg_attribute WHERE attrelid = '%1'::regclass ORDER BY 1;"
                    "SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE conrelid = '%1'::regclass ORDER BY 1;"
                    "SELECT pg_get_indexdef(indexrelid) FROM pg_index WHERE indrelid = '%1'::regclass ORDER BY 1;"
                    "SELECT * FROM pg_policies ORDER BY policyname")
                .arg(table));
    }

private slots:
    void initTestCase() {
        QVERIFY2(server_.port() != 0, "PostgreSQL did not start. tests/run.sh installs it.");
        QCOMPARE(server_.ask("CREATE ROLE clerk; CREATE ROLE \"Head Office\"; CREATE ROLE intern"), "");
    }

    void init() { QCOMPARE(startAfresh(), ""); }

    void whatPostgresqlReadsIsNeverReplaced() {
        QCOMPARE(
            server_.ask("CREATE TABLE t AS SELECT 1 id; CREATE TABLE other AS SELECT 2 id;"
                        "CREATE VIEW v AS TABLE t;"
                        "CREATE FUNCTION f() RETURNS SETOF int LANGUAGE plpgsql AS "
                        "$$ BEGIN RETURN QUERY SELECT id FROM t; END $$;"
                        "CREATE FUNCTION g(int, int) RETURNS int LANGUAGE plpgsql AS $$ BEGIN "
                        "SELECT id INTO STRICT $1 FROM t WHERE id = $2; EXCEPTION WHEN OTHERS THEN RETURN 0; END $$;"
                        "CREATE OPERATOR ### (FUNCTION = g, LEFTARG = int, RIGHTARG = int);"
                        "CREATE TABLE ledger (id int) PARTITION BY LIST (id);"
                        "CREATE TABLE march PARTITION OF ledger DEFAULT; INSERT INTO ledger VALUES (3)"),
            "");
        qputenv("PGDATABASE", "postgres");
        const QString target = server_.address("table=public.t");
        for (const QString& source :
             {server_.address("table=t").replace("/postgres?", "?"),
              server_.address("table=t").replace("127.0.0.1", "localhost"), server_.address("table=v"),
              server_.address("query=SELECT 2 FROM T;"), server_.address("query=SELECT * FROM f()"),
              server_.address("query=SELECT id ### 9 FROM other"), odbcPostgresql("table=v"),
              odbcPostgresql("query=SELECT f()")})
            QVERIFY_CONTAINS(replace(source, target), "is an input");
        QVERIFY_CONTAINS(copy(server_.address("table=v"), target), "is an input");
        QVERIFY_CONTAINS(replace(server_.address("table=ledger"), server_.address("table=march")), "is an input");
        QVERIFY_CONTAINS(replace(server_.address("table=march"), server_.address("table=ledger")), "not be replaced");
        QCOMPARE(server_.ask("TABLE t; TABLE ledger"), "1\n3");

        // A name in a query, or the same name in another database, is not the table.
        QCOMPARE(replace(server_.address("query=SELECT id other FROM t"), server_.address("table=other")), "done");
        QCOMPARE(server_.ask("CREATE DATABASE twin TEMPLATE postgres"), "");
        QCOMPARE(
            replace(server_.address("table=other").replace("/postgres?", "/twin?"), server_.address("table=other")),
            "done");
    }

    void whatSqliteReadsIsNeverReplaced() {
        QCOMPARE(askSqlite("CREATE TABLE t AS SELECT 1 id, 'a' v; CREATE INDEX i ON t (id); CREATE TABLE other (id);"
                           "CREATE VIEW inside AS SELECT id FROM t; CREATE VIEW v AS SELECT * FROM inside;"
                           "CREATE VIRTUAL TABLE words USING fts5 (v, content = 't')"),
                 "");
        std::filesystem::create_hard_link(folder_->path("books.db").toStdString(), folder_->path("b.db").toStdString());
        for (const QString& source :
             {sqlite("table=v"), sqlite("query=SELECT id FROM T WHERE id = 1"), sqlite("table=words"),
              "sqlite:" + folder_->path("b.db") + "?table=t", odbcSqlite("table=v")}) {
            QVERIFY_CONTAINS(replace(source, sqlite("table=T")), "is an input");
            QVERIFY_CONTAINS(replace(source, folder_->path("books.db")), "is an input");
        }
        QCOMPARE(askSqlite("SELECT * FROM t"), "1|a");
        QCOMPARE(replace(sqlite("query=SELECT id other FROM v"), sqlite("table=other")), "done");
    }

    void aTableIsReplacedWhereItIsAndKeepsItsGuards() {
        QCOMPARE(server_.ask(
                     "CREATE SCHEMA auditor; CREATE TABLE public.regions (name text PRIMARY KEY);"
                     "INSERT INTO regions VALUES ('north'), ('south');"
                     "CREATE TABLE public.shared (id bigint PRIMARY KEY CHECK (id > 0), "
                     "region text NOT NULL DEFAULT 'north' REFERENCES regions);"
                     "CREATE UNIQUE INDEX once ON shared (lower(region)); CREATE INDEX quick ON shared (region, id);"
                     "ALTER TABLE shared OWNER TO \"Head Office\", ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;"
                     "GRANT USAGE ON SCHEMA public TO clerk; GRANT SELECT ON shared TO clerk WITH GRANT OPTION;"
                     "GRANT UPDATE (region) ON shared TO PUBLIC;"
                     "CREATE POLICY few ON shared AS RESTRICTIVE FOR INSERT WITH CHECK (id < 9);"
                     "CREATE POLICY \"own rows\" ON shared TO clerk USING (region = 'north');"
                     "ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT SELECT ON TABLES TO intern"),
                 "");
        const QString before = guardsOf("public.shared");
        QVERIFY_CONTAINS(before, "own rows");
        QCOMPARE(replace(newRows(), server_.address("table=shared")), "done");
        QCOMPARE(server_.ask("SELECT to_regclass('auditor.shared') IS NULL; SET ROLE clerk; TABLE shared"),
                 "t\n7|north");
        QCOMPARE(guardsOf("public.shared"), before);

        for (const char* rows : {"id,region\n1,north\n1,south\n", "id,region\n1,\n", "id\n1\n"}) {
            QVERIFY_CONTAINS(replace(folder_->write("p.csv", rows), server_.address("table=shared")),
                             "not be replaced");
            QCOMPARE(server_.ask("SELECT sum(id) FROM shared"), "15");
        }
    }

    void aTypeIsKeptWhereItGuardsOrARuleNeedsIt() {
        QCOMPARE(
            server_.ask("CREATE DOMAIN cents AS numeric(9,2) CHECK (VALUE > 0); CREATE TYPE side AS ENUM ('D', 'C');"
                        "CREATE TABLE t (id text CHECK (id <> ''), amount cents, side side, "
                        "due date CHECK (due > '2020-01-01'))"),
            "");
        const QString before = guardsOf("public.t");
        const QString table = "id,amount,side,due\n1,2.50,D,\n";
        const auto replaceWith = [this](const QString& rows) {
            return replace(folder_->write("p.csv", rows.toUtf8()), server_.address("table=t"));
        };
        QCOMPARE(replaceWith(table), "done");
        QCOMPARE(guardsOf("public.t"), before);
        QVERIFY_CONTAINS(replaceWith(QString(table).replace("2.50", "-2.50")), "type cents");
        QVERIFY_CONTAINS(replaceWith(QString(table).replace("2.50", "2.5049")), "would change");
        QVERIFY_CONTAINS(replaceWith(QString(table).replace('D', 'X')), "type side");
        QCOMPARE(exported(server_.address("table=t")), table);
    }

    void aLinkToASqliteFileThatIsNotThereYetStays() {
        POSIX_ONLY("symbolic links");
        QVERIFY(QFile::link(folder_->path("books.db"), folder_->path("link.db")));
        QCOMPARE(copy(newRows(), "sqlite:" + folder_->path("link.db") + "?table=t"), "done");
        QVERIFY(QFileInfo(folder_->path("link.db")).isSymbolicLink());
        QCOMPARE(askSqlite("SELECT sum(id) FROM t"), "15");
    }

    void whatGuardsNothingGoesWithItsField() {
        const QString setUp =
            "CREATE TABLE t (id int, gone text); CREATE INDEX a ON t (gone); CREATE INDEX b ON t (id);";
        QCOMPARE(server_.ask(setUp + "ALTER TABLE t ADD n serial; GRANT SELECT (gone) ON t TO clerk") +
                     askSqlite(setUp),
                 "");
        QCOMPARE(replace(newRows(), server_.address("table=t")) + replace(newRows(), sqlite("table=t")), "donedone");
        QCOMPARE(server_.ask("SELECT indexname FROM pg_indexes WHERE tablename = 't'"), "b");
        QCOMPARE(askSqlite("SELECT name FROM sqlite_master WHERE type = 'index'"), "b");
    }

    void whatCannotBeKeptIsRefusedBeforeTheWork_data() {
        QTest::addColumn<bool>("isSqlite");
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<QString>("words");
        const QString table = "CREATE TABLE t (id int UNIQUE); ";
        QTest::newRow("trigger") << false
                                 << table + "CREATE TRIGGER watch BEFORE UPDATE ON t FOR EACH ROW EXECUTE FUNCTION "
                                            "suppress_redundant_updates_trigger()"
                                 << "trigger watch";
        QTest::newRow("view") << false << table + "CREATE VIEW v AS TABLE t"
                              << "view v";
        QTest::newRow("reference") << false << table + "CREATE TABLE u (id int REFERENCES t (id))"
                                   << "table u";
        QTest::newRow("partition") << false
                                   << "CREATE TABLE p (id int) PARTITION BY LIST (id); "
                                      "CREATE TABLE t PARTITION OF p DEFAULT"
                                   << "part of p";
        QTest::newRow("no table") << false << "CREATE VIEW t AS SELECT 1"
                                  << "not a plain table";
        QTest::newRow("SQLite's constraint") << true << table << "UNIQUE";
        QTest::newRow("SQLite's trigger")
            << true << "CREATE TABLE t (id); CREATE TRIGGER watch AFTER INSERT ON T BEGIN SELECT 1; END"
            << "trigger watch";
        QTest::newRow("SQLite's reference") << true << "CREATE TABLE t (id); CREATE TABLE u (id REFERENCES T (id))"
                                            << "table u";
        QTest::newRow("SQLite's collation") << true << "CREATE TABLE t (id COLLATE nocase)"
                                            << "COLLATE";
        QTest::newRow("SQLite's view") << true << "CREATE VIEW t AS SELECT 1"
                                       << "not a plain table";
    }

    void whatCannotBeKeptIsRefusedBeforeTheWork() {
        QFETCH(bool, isSqlite);
        QFETCH(QString, setUp);
        QFETCH(QString, words);
        QCOMPARE(isSqlite ? askSqlite(setUp) : server_.ask(setUp), "");
        const QString call = QString("export '%1' --force -o '%2'")
                                 .arg(newRows(), isSqlite ? sqlite("table=t") : server_.address("table=t"));
        QVERIFY_CONTAINS(refusal(call, 2), QRegularExpression("not be replaced.*" + words));
        QVERIFY_CONTAINS(refusal(call + " --dry-run", 2), words);
    }

    void namesAreNotMistakenForConstraints() {
        const QString file = folder_->write("p.csv", "Check no,\"a \"\"unique\"\" one\"\n1,a\n2.50,b\n");
        QCOMPARE(copy(file, sqlite("table=primary")), "done");
        QCOMPARE(replace(file, sqlite("table=primary")), "done");
    }

    void aNewSqliteFileIsNoMoreReadableThanItsTable() {
        POSIX_ONLY("permission bits");
        QVERIFY(QFile::setPermissions(newRows(), QFile::ReadOwner | QFile::WriteOwner));
        QCOMPARE(copy(folder_->path("p.csv"), sqlite("table=t")), "done");
        QCOMPARE(QFile::permissions(folder_->path("books.db")), QFile::permissions(folder_->path("p.csv")));
    }

    void aDryRunWritesNoTable() {
        for (const QString& address : {server_.address("table=t"), sqlite("table=t")})
            QCOMPARE(runCommand(*folder_, QString("export '%1' --dry-run -o '%2'").arg(newRows(), address)).exit, 0);
        QCOMPARE(folder_->entries(), QStringList{"p.csv"});
        QCOMPARE(server_.ask("SELECT to_regclass('t') IS NULL"), "t");
    }
};

QTEST_GUILESS_MAIN(ReplacingTest)
#include "replacing_test.moc"
