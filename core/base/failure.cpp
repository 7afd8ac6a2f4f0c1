#include "core/base/failure.h"

#include <QObject>

#include <new>

namespace interfile {

Failure::Failure(Kind kind, std::vector<Message> messages)
    : kind_(kind), messages_(std::move(messages)), what_(messages_.at(0).located().toStdString()) {}

void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

Failure unexpectedFailure(const std::exception& error) {
    const QString text = dynamic_cast<const std::bad_alloc*>(&error) != nullptr
                             ? QObject::tr("The computer ran out of memory. Allow the job less memory, so that it does "
                                           "more of its work on the disk.")
                             : QObject::tr("Interfile met an error of its own: %1").arg(error.what());
    return {Failure::Kind::System, Message{.text = text}};
}

} // namespace interfile
