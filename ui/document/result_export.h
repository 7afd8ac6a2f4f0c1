#pragma once

// Exports, for a Task. Each is written in the format that its name chooses, and the user has agreed to replace a file
// of that name. In a workbook the cells get the types of their fields. Each returns what the user should know of the
// copy, or throws Failure or Cancelled.

#include "core/io/context.h"
#include "ui/document/run_result.h"

namespace interfile {

/// Refuses a result that is no longer as its run wrote it.
std::vector<Message> exportResult(const RunResult& result, const OutputSpec& target, const Context& context);

/// `rows` were gathered from the tables of `job`. Neither those nor the files of `lastRun` are replaced.
std::vector<Message> exportRows(const Table& rows, const Job& job, const std::optional<RunResult>& lastRun,
                                const OutputSpec& target, const Context& context);

/// Refuses a result that is no longer as its run wrote it. A list that is too long for a sheet goes beside the
/// workpaper as CSV, under a name that no file has.
std::vector<Message> saveWorkpaper(const RunResult& result, const QString& path, const Context& context);

} // namespace interfile
