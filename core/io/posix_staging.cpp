#include "core/io/posix_staging.h"

#include "core/io/posix_descriptor.h"

#include <QUuid>

#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace interfile::posix {
namespace {

constexpr auto stagingStart = ".interfile-";
constexpr auto stagingEnd = ".partial";

void removeUnlessLocked(const std::filesystem::path& staged) {
    constexpr int flags = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    // Network file systems lock only what is open for writing.
    Descriptor lock(::open(staged.c_str(), O_RDWR | flags));
    if (!lock.isOpen())
        lock = Descriptor(::open(staged.c_str(), O_RDONLY | flags));
    if (std::error_code ignored; lock.isOpen() && ::flock(lock.number(), LOCK_EX | LOCK_NB) == 0)
        remove_all(staged, ignored);
}

} // namespace

std::filesystem::path newStagingPath(const std::filesystem::path& folder) {
    return folder / (stagingStart + QUuid::createUuid().toString(QUuid::Id128).toStdString() + stagingEnd);
}

bool isStagingPath(const std::filesystem::path& path) {
    const std::string name = path.filename();
    return name.starts_with(stagingStart) && name.ends_with(stagingEnd);
}

void removeAbandonedOutputs(const std::filesystem::path& folder) {
    // A staged folder is new, and may come to hold too many files to list for each of them.
    if (isStagingPath(folder))
        return;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); entry != end(entry); entry.increment(error)) {
        if (isStagingPath(entry->path()))
            removeUnlessLocked(entry->path());
    }
}

bool renameEntry(const std::filesystem::path& from, const std::filesystem::path& to, unsigned flags) {
    return ::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), flags) == 0;
}

bool syncFolder(const std::filesystem::path& folder) {
    const Descriptor opened(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    return (opened.isOpen() && ::fsync(opened.number()) == 0) || errno == EACCES || errno == EINVAL ||
           errno == ENOTSUP || errno == EBADF;
}

} // namespace interfile::posix
