#pragma once

#include "core/base/failure.h"

namespace interfile {

/// A Failure that has left files changed. Its first message names them, so no other may be reported in its place.
class PartlySaved final : public Failure {
public:
    /// `changes` is one or more sentences.
    PartlySaved(const Failure& cause, const QString& changes)
        : Failure(Kind::System, withChanges(cause.messages(), changes)) {}

private:
    static std::vector<Message> withChanges(std::vector<Message> messages, const QString& changes) {
        messages.front().text += ' ' + changes;
        return messages;
    }
};

} // namespace interfile
