#pragma once

// What posix/ and win32/ each do for the files of this folder. Where a call returns false or a Descriptor that is not
// open, SystemError::last() says why.

#include "core/io/descriptor.h"
#include "core/io/file_system.h"
#include "core/io/system_error.h"

namespace interfile::platform {

/// These three are as in FileSystem, and throw Failure. An atomic output is written beside `path`, or beside the name
/// that `path` links to, and renamed on commit.
std::optional<FileStatus> statusOf(const QString& path);
QStringList namesIn(const QString& folder);
std::unique_ptr<OutputFile> createAtomicOutput(const QString& path, IfExists ifExists, const QStringList& sources);

/// When a file's content or its times were last set, in milliseconds since 1970. No program can put this one back.
std::int64_t changeTimeOf(const QString& path);

Descriptor openToRead(const QString& path);
/// A pipe, a device, or what a process has open.
Descriptor openStreamToWrite(const QString& path);
/// A file that only this user can read, and that is gone once it is closed, however the process ends.
Descriptor createVanishing(const QString& folder);

/// Makes the folder `staging`, with the access list of `older` if that exists, and locks it while the result lives.
/// Throws a Failure if a file in `older` is known to stand in the way of replacing it.
Descriptor createLockedFolder(const QString& staging, const QString& older);
/// Takes the place of an empty folder, but of no other.
bool renameFolder(const QString& from, const QString& to);
/// Swaps their names in one step, which few file systems can.
bool exchangeFolders(const QString& one, const QString& other);
/// Puts a folder's names on the disk, which syncing its files does not. True where that cannot be asked for.
bool syncFolder(const QString& folder);

/// These remove a file, or a folder with all that is in it, as far as they can.
void removeAll(const QString& path);
void removeUnlessLocked(const QString& path);

} // namespace interfile::platform
