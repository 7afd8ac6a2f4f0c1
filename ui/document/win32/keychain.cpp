#include "ui/document/keychain.h"

#include "core/io/system_error.h"
#include "ui/tasks/task.h"

#include <QPointer>

#include <windows.h>

#include <wincred.h>

namespace interfile {
namespace {

/// The uninstaller finds them by their start.
std::wstring credentialNameOf(const ServerAddress& address) {
    return ("Interfile/" + address.account()).toStdWString();
}

QString readCredential(const std::wstring& name) {
    CREDENTIALW* found = nullptr;
    if (!CredReadW(name.c_str(), CRED_TYPE_GENERIC, 0, &found))
        return {};
    const std::unique_ptr<CREDENTIALW, decltype(&CredFree)> credential(found, CredFree);
    return QString::fromUtf8(reinterpret_cast<const char*>(found->CredentialBlob), found->CredentialBlobSize);
}

/// Empty, or the reason why it failed.
QString writeCredential(std::wstring name, std::wstring user, QByteArray password) {
    CREDENTIALW credential{.Type = CRED_TYPE_GENERIC,
                           .TargetName = name.data(),
                           .CredentialBlobSize = static_cast<DWORD>(password.size()),
                           .CredentialBlob = reinterpret_cast<BYTE*>(password.data()),
                           .Persist = CRED_PERSIST_LOCAL_MACHINE,
                           .UserName = user.data()};
    return CredWriteW(&credential, 0) ? QString() : SystemError::last().inWords();
}

/// Windows' Credential Manager, which encrypts for the user who is logged on.
class CredentialStore final : public Keychain {
public:
    void read(const ServerAddress& address, QObject* receiver, Answer found) override {
        ask([name = credentialNameOf(address)] { return readCredential(name); }, receiver, found);
    }

    void write(const ServerAddress& address, const QString& password, QObject* receiver, Answer failed) override {
        const auto store = [name = credentialNameOf(address), user = address.user.toStdWString(), password] {
            return writeCredential(name, user, password.toUtf8());
        };
        ask(store, receiver, [failed](const QString& reason) {
            if (!reason.isEmpty())
                failed(reason);
        });
    }

private:
    /// The call is made even if `receiver` goes first, as a dialog does that has just taken a password.
    static void ask(const std::function<QString()>& call, QObject* receiver, const Answer& answer) {
        auto* task = new Task;
        task->start([call](const Context&) { return call(); },
                    [task, waiting = QPointer(receiver), answer](const Outcome<QString>& outcome) {
                        task->deleteLater();
                        if (const auto* text = std::get_if<QString>(&outcome); text && waiting)
                            answer(*text);
                    });
    }
};

} // namespace

std::unique_ptr<Keychain> systemKeychain() {
    return std::make_unique<CredentialStore>();
}

} // namespace interfile
