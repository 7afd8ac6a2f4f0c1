#pragma once

// Reading a result's file again, for a Task. All of it throws Failure or Cancelled.

#include "ui/document/run_result.h"

namespace interfile {

/// Throws unless the file has the very bytes that the run wrote. A table on a server passes.
void requireUnaltered(const RunResult& result, const Context& context);

/// Whether the file has a cell that may owe its apostrophe to the dialect for Excel.
bool mayHaveGuards(const RunResult& result, const Context& context);

/// Writes the result without those apostrophes to a new file, and returns how to read that. The file cannot tell them
/// from the tables' own, so the job is run again, and must give the same rows.
TableSpec writeUnguarded(const RunResult& result, const QString& path, const Context& context);

} // namespace interfile
