#pragma once

#include "core/job/job.h"
#include "core/job/shell.h"

namespace interfile {

inline constexpr auto commandLineName = "interfile-cli";

/// The command that runs `job`. `program` may be a path.
QString commandFor(const Job& job, Shell shell = usualShell(), const QString& program = commandLineName);

/// The same, in the pieces between which a line may break: an option stays with its value.
QStringList commandParts(const Job& job, Shell shell = usualShell(), const QString& program = commandLineName);

/// With its dashes, and its value quoted if it needs that.
QString optionInCommand(const GivenOption& option, Shell shell = usualShell());

} // namespace interfile
