#pragma once

#include "core/job/operation.h"

namespace interfile {

/// Each with its default settings, in the order of the command line's help.
const std::vector<AnyOperation>& allOperations();

/// `name` is spelled as a command. Throws a Failure that lists the operations if there is no such one.
AnyOperation operationNamed(const QString& name);

} // namespace interfile
