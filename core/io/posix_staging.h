#pragma once

// A file or a folder that is being written has a hidden name beside its place, and its writer holds a lock on it. One
// that nobody has locked belongs to a run that was killed, and the next output in that folder removes it.

#include <filesystem>

namespace interfile::posix {

std::filesystem::path newStagingPath(const std::filesystem::path& folder);

bool isStagingPath(const std::filesystem::path& path);

void removeAbandonedOutputs(const std::filesystem::path& folder);

/// False with `errno` set. Network file systems know no `flags`, and fail with EINVAL.
bool renameEntry(const std::filesystem::path& from, const std::filesystem::path& to, unsigned flags = 0);

/// Puts a folder's names on the disk, which syncing its files does not. False with `errno` set if the disk fails, and
/// true where the user or the file system cannot ask for it.
bool syncFolder(const std::filesystem::path& folder);

} // namespace interfile::posix
