#include "ui/document/keychain.h"

#include <qt6keychain/keychain.h>

namespace interfile {
namespace {

constexpr auto keychainService = "Interfile";

/// Each job deletes itself when it has finished.
class SystemKeychain final : public Keychain {
public:
    void read(const ServerAddress& address, QObject* receiver, Answer found) override {
        auto* job = new QKeychain::ReadPasswordJob(keychainService);
        job->setKey(address.account());
        QObject::connect(job, &QKeychain::Job::finished, receiver, [job, found] { found(job->textData()); });
        job->start();
    }

    void write(const ServerAddress& address, const QString& password, QObject* receiver, Answer failed) override {
        auto* job = new QKeychain::WritePasswordJob(keychainService);
        job->setKey(address.account());
        job->setTextData(password);
        QObject::connect(job, &QKeychain::Job::finished, receiver, [job, failed] {
            if (job->error() != QKeychain::NoError)
                failed(job->errorString());
        });
        job->start();
    }
};

} // namespace

std::unique_ptr<Keychain> systemKeychain() {
    return std::make_unique<SystemKeychain>();
}

} // namespace interfile
