#pragma once

#include "core/base/message.h"

namespace interfile {

/// `notes`, with those of one kind from several files of a table as one: the first, which counts the other files.
std::vector<Message> foldedByKind(const std::vector<Message>& notes);

} // namespace interfile
