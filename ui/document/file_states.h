#pragma once

#include "core/io/context.h"
#include "core/table/read_options.h"

#include <chrono>
#include <map>

namespace interfile {

/// By path.
using FileStates = std::map<QString, FileStatus>;

/// Of those files that exist and that reading `tables` would open. It asks the file system, and so is for a Task.
FileStates fileStatesOf(const std::vector<TableSpec>& tables, const Context& context);

/// How often files are looked at. They are polled, since a network share tells of no change.
inline constexpr std::chrono::seconds pauseBetweenLooks(1);

} // namespace interfile
