#include "tests/ui/support/patience.h"
#include "ui/document/keychain.h"
#include "ui/tasks/scheduler.h"

#include <QTest>

#include <windows.h>

#include <wincred.h>

using namespace interfile;
using namespace interfile::test;

class CredentialStoreTest : public QObject {
    Q_OBJECT

    const ServerAddress address_ = parseAddress("postgresql://jürgen@db.test/books");

    std::optional<QString> stored() {
        std::optional<QString> answer;
        systemKeychain()->read(address_, this, [&](const QString& password) { answer = password; });
        return waitUntil([&] { return answer.has_value(); }) ? answer : std::nullopt;
    }

private slots:
    void cleanup() { CredDeleteW(("Interfile/" + address_.account()).toStdWString().c_str(), CRED_TYPE_GENERIC, 0); }

    void aPasswordIsKeptEvenIfItsDialogHasGone() {
        QCOMPARE(stored(), QString());
        for (const QString password : {"größe 東京", "newer"}) {
            auto dialog = std::make_unique<QObject>();
            systemKeychain()->write(address_, password, dialog.get(),
                                    [](const QString& why) { QFAIL(qPrintable(why)); });
            dialog.reset();
            Scheduler::instance().waitForAll();
            QCOMPARE(stored(), password);
        }
    }
};

QTEST_MAIN(CredentialStoreTest)
#include "credential_store_test.moc"
