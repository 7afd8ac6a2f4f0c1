#pragma once

#include "core/base/message.h"

namespace interfile {

/// What a button says that applies `fix`, from a message about `side`. It is plain text, and ends in an ellipsis if the
/// user is asked for something first.
QString fixInWords(const Fix& fix, std::optional<Side> side);

} // namespace interfile
