#include "core/io/paths.h"
#include "core/io/platform.h"
#include "core/io/posix/access.h"

#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace interfile::platform {

QStringList namesIn(const QString& folder) {
    QStringList names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(nativePath(folder), error); entry != end(entry);
         entry.increment(error))
        names << textOfPath(entry->path().filename().native());
    if (error)
        throw readFailure(folder, {error.value()});
    return names;
}

Descriptor createLockedFolder(const QString& staging, const QString& older) {
    const std::optional<Access> access = accessOf(nativePath(older));
    if (::mkdir(nativePath(staging).c_str(), access ? S_IRWXU : ACCESSPERMS) != 0)
        return Descriptor();
    Descriptor lock(::open(nativePath(staging).c_str(), O_RDONLY | O_CLOEXEC));
    ::flock(lock.number(), LOCK_EX);
    if (access)
        giveAccess(lock, *access);
    return lock;
}

bool renameFolder(const QString& from, const QString& to) {
    return ::renameat2(AT_FDCWD, nativePath(from).c_str(), AT_FDCWD, nativePath(to).c_str(), 0) == 0;
}

bool exchangeFolders(const QString& one, const QString& other) {
    return ::renameat2(AT_FDCWD, nativePath(one).c_str(), AT_FDCWD, nativePath(other).c_str(), RENAME_EXCHANGE) == 0;
}

bool syncFolder(const QString& folder) {
    const Descriptor opened(::open(nativePath(folder).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    return (opened.isOpen() && ::fsync(opened.number()) == 0) || errno == EACCES || errno == EINVAL ||
           errno == ENOTSUP || errno == EBADF;
}

void removeAll(const QString& path) {
    std::error_code ignored;
    remove_all(nativePath(path), ignored);
}

void removeUnlessLocked(const QString& path) {
    constexpr int flags = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    // Network file systems lock only what is open for writing.
    Descriptor lock(::open(nativePath(path).c_str(), O_RDWR | flags));
    if (!lock.isOpen())
        lock = Descriptor(::open(nativePath(path).c_str(), O_RDONLY | flags));
    if (lock.isOpen() && ::flock(lock.number(), LOCK_EX | LOCK_NB) == 0)
        removeAll(path);
}

} // namespace interfile::platform
