#include "core/formats/server/passwords.h"
#include "core/run/run.h"
#include "tests/support/postgresql_server.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/trino_mock.h"
#include "tests/ui/support/operations.h"
#include "tests/ui/support/window_driver.h"
#include "ui/document/saved_files.h"

#include <QTest>
#include <QtWidgets>

using namespace interfile;
using namespace interfile::test;

namespace {

class KeychainInMemory final : public Keychain {
public:
    explicit KeychainInMemory(QMap<QString, QString>& passwords) : passwords_(passwords) {}

    void read(const ServerAddress& address, QObject* receiver, Answer found) override {
        QTimer::singleShot(0, receiver, [found, password = passwords_.value(address.account())] { found(password); });
    }

    void write(const ServerAddress& address, const QString& password, QObject* /*receiver*/,
               Answer /*failed*/) override {
        passwords_[address.account()] = password;
    }

private:
    QMap<QString, QString>& passwords_;
};

} // namespace

class ServersTest : public QObject {
    Q_OBJECT

    PostgresqlServer server_;
    ScratchFolder folder_;
    QMap<QString, QString> keychain_;
    std::optional<WindowDriver> user_;

    /// As if the program were started again.
    void restart() {
        rememberPassword(parseAddress(server_.address({})), {});
        user_.emplace();
        user_->window().logins()->setKeychain(std::make_unique<KeychainInMemory>(keychain_));
    }

    bool type(const QString& name, const QString& text) {
        if (!QTest::qWaitFor([&] { return user_->shown<QLineEdit>(name) != nullptr; }, 20000))
            return false;
        user_->shown<QLineEdit>(name)->setText(text);
        return true;
    }

    bool statusSays(const QString& part) {
        return QTest::qWaitFor([&] { return user_->textOf("serverStatus").contains(part); }, 20000);
    }

    bool opens(Side side) {
        return QTest::qWaitFor([&] { return user_->document().opened(side) != nullptr; }, 20000);
    }

private slots:
    void initTestCase() {
        qunsetenv("PGPASSWORD");
        QCOMPARE(server_.ask("CREATE TABLE ledger AS SELECT n AS id, n * 1.50 AS amount FROM generate_series(1, 3) n;"
                             "CREATE SCHEMA gl; CREATE TABLE gl.vendors (id int)"),
                 "");
    }

    void init() {
        keychain_.clear();
        restart();
    }

    void cleanup() { user_.reset(); }

    void aTableAndAQueryAreMergedIntoANewTable() {
        QVERIFY(user_->choose("openPrimaryOnServer"));
        QVERIFY(type("serverHost", "127.0.0.1") && type("serverDatabase", "postgres") && type("serverUser", "auditor"));
        user_->shown<QSpinBox>("serverPort")->setValue(server_.port());
        QVERIFY(type("serverPassword", "wrong") && user_->click("keepPassword") && user_->click("testServer"));
        QVERIFY(statusSays("refused the login"));
        QVERIFY(keychain_.isEmpty());
        QCOMPARE(passwordFor(parseAddress(server_.address({}))), "");
        QVERIFY(type("serverPassword", PostgresqlServer::password) && user_->click("testServer"));
        QVERIFY(statusSays("There are 2 tables"));
        QCOMPARE(keychain_.values(), QStringList{PostgresqlServer::password});
        auto* tables = user_->shown<QListWidget>("serverTables");
        QCOMPARE(tables->item(1)->text(), "gl.vendors");
        tables->setCurrentRow(0);
        QVERIFY(user_->click("acceptServer") && opens(Side::Primary));
        QCOMPARE(user_->document().step().tables.primary.path, server_.address("table=ledger"));

        QTRY_VERIFY(!user_->shown<QDialog>());
        QVERIFY(user_->choose("openSecondaryOnServer") && statusSays("Connected"));
        user_->shown<QDialog>()->findChild<QTabWidget*>()->setCurrentIndex(1);
        user_->shown<QPlainTextEdit>("serverQuery")->setPlainText("SELECT nothing");
        QVERIFY(user_->click("acceptServer") && statusSays("does not exist"));
        user_->shown<QPlainTextEdit>("serverQuery")->setPlainText("SELECT 0 AS id,\n0.10 AS amount");
        QVERIFY(user_->click("acceptServer") && opens(Side::Secondary));

        user_->document().edit("Key", [](Step& step) { step.key = {parseKeyPart("id")}; });
        QVERIFY(user_->waitForSurveys() && user_->choose("runToServer"));
        QVERIFY(type("newTable", "gl.vendors") && user_->click("acceptServer") && statusSays("This table exists"));
        QVERIFY(user_->click("replaceTable") && user_->click("acceptServer"));
        QTRY_COMPARE_WITH_TIMEOUT(user_->resultRows(), 4, 20000);
        QCOMPARE(server_.ask("TABLE gl.vendors"), "0|0.10\n1|1.50\n2|3.00\n3|4.50");
        QVERIFY(user_->choose("exportCopy") && user_->nameFile(folder_.path("copy.csv")));
        QTRY_COMPARE_WITH_TIMEOUT(folder_.read("copy.csv"), "id,amount\n0,0.10\n1,1.50\n2,3.00\n3,4.50\n", 20000);
    }

    void aServerElsewhereMustProveWhoItIs() {
        // The name is never looked up: libpq connects to this address, and holds the certificate against it.
        qputenv("PGHOSTADDR", "127.0.0.1");
        const auto restore = qScopeGuard([] { qunsetenv("PGHOSTADDR"); });
        QVERIFY(user_->choose("openPrimaryOnServer"));
        QVERIFY(type("serverHost", "db.test") && type("serverDatabase", "postgres") && type("serverUser", "auditor"));
        user_->shown<QSpinBox>("serverPort")->setValue(server_.port());
        QVERIFY(user_->shown<QCheckBox>("serverTls")->isChecked());
        QVERIFY(type("serverPassword", PostgresqlServer::password) && user_->click("testServer"));
        QVERIFY(statusSays("must prove who it is"));
        QVERIFY(type("serverCertificate", folder_.write("ours.pem", server_.certificate())));
        QVERIFY(user_->click("testServer") && statusSays("There are 2 tables"));

        QVERIFY(type("serverCertificate", "") && user_->click("serverTls"));
        QVERIFY(user_->click("testServer") && statusSays("There are 2 tables"));
        user_->shown<QListWidget>("serverTables")->setCurrentRow(0);
        QVERIFY(user_->click("acceptServer") && opens(Side::Primary));
        QVERIFY(user_->document().step().tables.primary.path.endsWith("sslmode=prefer"));
    }

    void aSavedJobAsksOnceAndThenUsesTheKeychain() {
        const QString path = folder_.path("monthly.interfile");
        saveJob({{{Merge(), {{server_.address("table=ledger")}, {server_.address("table=gl.vendors")}}}}}, path,
                realFileSystem());
        user_->window().openFiles({path});
        QVERIFY(type("loginPassword", PostgresqlServer::password));
        QVERIFY(user_->click("keepPassword"));
        user_->shown<QDialog>()->accept();
        QVERIFY(opens(Side::Primary) && opens(Side::Secondary));
        QVERIFY(!user_->shown<QDialog>());

        restart();
        user_->window().openFiles({path});
        QVERIFY(opens(Side::Primary) && opens(Side::Secondary));
    }

    void aDroppedSqliteFileOffersItsTables() {
        const QString address = "sqlite:" + folder_.path("books.db") + "?table=t";
        const Step filling{
            .operation = Export(), .tables = {{folder_.write("t.csv", "id\n1\n")}, {}}, .output = {address}};
        QVERIFY(std::holds_alternative<JobSummary>(runJob({{filling}}, {})));
        user_->drop({folder_.path("books.db")});
        QVERIFY(user_->click("acceptServer") && opens(Side::Primary));
        QCOMPARE(user_->document().step().tables.primary.path, address);
    }

    void anAddressWithAPasswordIsNotTakenIn() {
        user_->window().openFiles({server_.address("table=ledger").replace("auditor", "auditor:hunter2")});
        QTRY_VERIFY(user_->shown<QMessageBox>());
        QVERIFY(!user_->shown<QMessageBox>()->text().contains("hunter2"));
        QVERIFY(!user_->document().hasTable());
    }

    void clusterJobShowsItsSqlOrOffersToRunLocally() {
        TrinoMock mock;
        mock.script = [](const QString&) {
            return QList<TrinoMock::Answer>{{"{'id':'q','columns':[{'name':'id','type':'varchar'}],'data':[['a']]}"}};
        };
        const auto lastStatementHas = [&](const QString& part) { return mock.requests.back().body.contains(part); };
        restart();
        user_->document().openJob({{{.operation = Link(),
                                     .tables = {{mock.address("a")}, {mock.address("b")}},
                                     .scope = {.count = 5},
                                     .key = {parseKeyPart("id")},
                                     .output = {mock.address("last_result")}}}});
        QVERIFY(opens(Side::Primary) && opens(Side::Secondary));
        QVERIFY(lastStatementHas("LIMIT"));

        QVERIFY(user_->click("run"));
        QTRY_VERIFY_WITH_TIMEOUT(user_->textOf("refusal").contains("no row order"), 20000);
        auto* order = user_->shown<QComboBox>("primaryOrder");
        QTest::keyClick(order, Qt::Key_Down);
        QCOMPARE(user_->document().step().tables.primary.options.orderBy, QStringList{"id"});
        QTRY_VERIFY_WITH_TIMEOUT(user_->shown<QPlainTextEdit>("sql")->toPlainText().contains("row_number()"), 20000);
        QCOMPARE(mock.changes(), "");

        QVERIFY(user_->click("runLocally"));
        QVERIFY(user_->nameFile(folder_.path("linked.csv")));
        QTRY_COMPARE_WITH_TIMEOUT(folder_.read("linked.csv"), "id\na\n", 20000);
        QVERIFY(!lastStatementHas("LIMIT"));
    }
};

QTEST_MAIN(ServersTest)
#include "servers_test.moc"
