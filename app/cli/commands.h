#pragma once

// Each command prints its answer and returns its exit status, or throws Failure or Cancelled.

#include "app/cli/request.h"
#include "core/io/context.h"

namespace interfile::cli {

/// Every operation, a chain of them, and a saved job.
Exit runCommand(const Request& request, const Context& context);
Exit compareCommand(const Request& request, const Context& context);
Exit inspectCommand(const Request& request, const Context& context);
Exit profileCommand(const Request& request, const Context& context);
Exit layoutCommand(const Request& request, const Context& context);
Exit checkCommand(const Request& request, const Context& context);
Exit indexCommand(const Request& request, const Context& context);
Exit segmentCommand(const Request& request, const Context& context);
Exit tablesCommand(const Request& request, const Context& context);

/// On a terminal, asks for the password of each of the job's servers that wants one and has none.
void askForPasswords(const Job& job, const Context& context);

} // namespace interfile::cli
