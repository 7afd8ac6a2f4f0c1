#pragma once

#include "core/base/interface.h"
#include "core/formats/server/address.h"

#include <QObject>

#include <functional>
#include <memory>

namespace interfile {

/// Keeps the passwords of servers from one start to the next. No call waits, and none answers once `receiver` is gone.
class Keychain : public Interface {
public:
    using Answer = std::function<void(const QString&)>;

    /// Answers with the password, which is empty if there is none.
    virtual void read(const ServerAddress& address, QObject* receiver, Answer found) = 0;
    /// Answers only if it fails, with the reason.
    virtual void write(const ServerAddress& address, const QString& password, QObject* receiver, Answer failed) = 0;
};

/// The desktop's own, such as Windows' Credential Manager or GNOME Keyring. Without one, nothing is stored.
std::unique_ptr<Keychain> systemKeychain();

} // namespace interfile
