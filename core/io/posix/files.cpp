#include "core/io/paths.h"
#include "core/io/platform.h"
#include "core/io/posix/links.h"

#include <QDateTime>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace interfile::platform {
namespace {

FileStatus::Kind kindOf(mode_t mode) {
    if (S_ISREG(mode))
        return FileStatus::Kind::File;
    return S_ISDIR(mode) ? FileStatus::Kind::Folder : FileStatus::Kind::Stream;
}

} // namespace

std::optional<FileStatus> statusOf(const QString& path) {
    struct stat found {};
    if (::stat(nativePath(path).c_str(), &found) != 0) {
        if (errno == ENOENT || errno == ENOTDIR || errno == ENAMETOOLONG)
            return std::nullopt;
        throw readFailure(path, SystemError::last());
    }
    return FileStatus{kindOf(found.st_mode), found.st_dev, found.st_ino, found.st_size,
                      found.st_mtim.tv_sec * 1'000'000'000 + found.st_mtim.tv_nsec};
}

std::int64_t changeTimeOf(const QString& path) {
    return fileInfoOf(path).metadataChangeTime().toMSecsSinceEpoch();
}

Descriptor openToRead(const QString& path) {
    return Descriptor(path == standardStream ? ::dup(STDIN_FILENO)
                                             : ::open(nativePath(path).c_str(), O_RDONLY | O_CLOEXEC));
}

/// Opening a descriptor's name anew would start at the file's first byte, whatever the shell was told.
Descriptor openStreamToWrite(const QString& path) {
    const std::optional<int> own = path == standardStream ? STDOUT_FILENO : ownDescriptorAt(nativePath(path));
    if (!own)
        return Descriptor(
            ::open(nativePath(path).c_str(), O_WRONLY | O_CLOEXEC | (namesOpenFile(path) ? O_APPEND : 0)));
    // One that closes on exec was not handed over, and is some file of this run.
    if (::fcntl(*own, F_GETFD) == 0)
        return Descriptor(::fcntl(*own, F_DUPFD_CLOEXEC, 0));
    errno = EBADF;
    return Descriptor();
}

Descriptor createVanishing(const QString& folder) {
    std::string path = nativePath(folder) / "interfile-XXXXXX";
    Descriptor file(::mkostemp(path.data(), O_CLOEXEC));
    if (file.isOpen())
        ::unlink(path.c_str());
    return file;
}

} // namespace interfile::platform
