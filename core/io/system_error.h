#pragma once

#include "core/base/failure.h"

namespace interfile {

/// Why a call of the operating system has failed.
struct SystemError {
    /// Of this thread. Take it before any other call.
    static SystemError last();

    /// A sentence without its full stop.
    QString inWords() const;
    bool isLackOfRoom() const;
    bool isNameTaken() const;

    int code = 0;
};

/// `action` is a sentence without its full stop.
Failure systemFailure(const QString& action, SystemError error);

Failure readFailure(const QString& path, SystemError error);

/// For an output that was to hold at least `size` bytes.
Failure writeFailure(const QString& path, std::int64_t size, SystemError error);

} // namespace interfile
