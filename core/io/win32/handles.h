#pragma once

#include "core/io/descriptor.h"

#include <QString>

#include <optional>
#include <windows.h>

namespace interfile::platform {

/// Lets others read, write, rename and remove an open file, as they may on POSIX. Only so can a file be opened that
/// Excel holds for writing.
inline constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

inline HANDLE handleOf(const Descriptor& file) {
    return LongToHandle(file.number());
}

inline Descriptor owning(HANDLE handle) {
    return Descriptor(HandleToLong(handle));
}

/// A file, a folder or a device that exists.
Descriptor openExisting(const QString& path, DWORD access, DWORD sharing = shareAll, DWORD flags = 0);

/// Which of this process's streams `path` names, if it is /dev/stdin, /dev/stdout or /dev/stderr.
std::optional<DWORD> standardHandleAt(const QString& path);

/// Whether `path` names a device or a pipe, such as NUL. Asking a pipe for more would use up a connection.
bool namesDevice(const QString& path);

} // namespace interfile::platform
