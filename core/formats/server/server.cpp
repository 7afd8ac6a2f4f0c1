#include "core/formats/server/server.h"

#include "core/base/wording.h"
#include "core/formats/server/passwords.h"

namespace interfile {
namespace {

QString passwordAdvice() {
    return QObject::tr("Enter the password, or set");
}

} // namespace

std::string hexCell(const QByteArray& bytes) {
    return "\\x" + bytes.toHex().toStdString();
}

Failure serverFailure(const ServerAddress& address, const QString& text) {
    return {Failure::Kind::System, Message{{.table = address.account()}, text}};
}

Failure passwordFailure(const ServerAddress& address, const QString& reason) {
    return serverFailure(address, QObject::tr("The server refused the login: %1. %2 %3.")
                                      .arg(reason, passwordAdvice(), passwordVariable(address.kind)));
}

bool asksForPassword(const Message& message) {
    return isServerAddress(message.place.table) && message.text.contains(passwordAdvice());
}

Failure existingTableFailure(const ServerAddress& address) {
    return {Failure::Kind::Request, Message{{.table = address.account()},
                                            QObject::tr("The table %1 exists already.").arg(quoted(address.table)),
                                            {{Fix::Action::ReplaceOutput}}}};
}

Failure guardedTableFailure(const ServerAddress& address, const QString& reason) {
    return {Failure::Kind::Request,
            Message{{.table = address.account()},
                    QObject::tr("The table %1 cannot be replaced, since %2. Write the result under another name.")
                        .arg(quoted(address.table), reason)}};
}

} // namespace interfile
