#pragma once

#include "core/job/job.h"

namespace interfile {

/// The `interfile-cli` command that runs `job`, quoted for a POSIX shell.
QString commandFor(const Job& job);

/// The same, in the pieces between which a line may break: an option stays with its value.
QStringList commandParts(const Job& job);

/// With its dashes, and its value quoted for a POSIX shell if it needs that.
QString optionInCommand(const GivenOption& option);

} // namespace interfile
