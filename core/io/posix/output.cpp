// An output is written to a file without a name, which the system removes however the process ends. Where the file
// system has no such files, and for the instant before the rename, it has a staging name. A file that is replaced
// keeps a staging name too, and so can be put back for as long as the run lasts.

#include "core/base/limits.h"
#include "core/io/partly_saved.h"
#include "core/io/paths.h"
#include "core/io/platform.h"
#include "core/io/posix/access.h"
#include "core/io/posix/links.h"
#include "core/io/staging.h"

#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace interfile::platform {
namespace {

/// False with `errno` set. Network file systems know no `flags`, and fail with EINVAL.
bool renameEntry(const std::filesystem::path& from, const std::filesystem::path& to, unsigned flags = 0) {
    return ::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), flags) == 0;
}

class AtomicOutput final : public OutputFile {
public:
    AtomicOutput(const QString& path, IfExists ifExists, const QStringList& sources)
        : path_(path), target_(followLinks(nativePath(path))), folder_(folderOf(textOfPath(target_.native()))),
          ifExists_(ifExists) {
        removeAbandonedOutputs(folder_);
        std::optional<Access> access = ifExists == IfExists::Replace ? accessOf(target_) : std::nullopt;
        if (!access)
            access = accessDerivedFrom(sources);
        create(access ? S_IRUSR | S_IWUSR : DEFFILEMODE);
        ::flock(file_.number(), LOCK_EX);
        if (access)
            giveAccess(file_, *access);
    }

    ~AtomicOutput() override {
        for (const std::filesystem::path* name : {&staging_, &older_}) {
            if (!name->empty())
                ::unlink(name->c_str());
        }
        discard(std::move(file_), size_);
    }

    void write(std::string_view bytes) override {
        size_ += static_cast<std::int64_t>(bytes.size());
        check(file_.write(bytes));
        // Sending the bytes on their way as they come keeps `flush`, which cannot be cancelled, short.
        if (size_ - sent_ >= static_cast<std::int64_t>(8 * mebibyte)) {
            ::sync_file_range(file_.number(), sent_, size_ - sent_, SYNC_FILE_RANGE_WRITE);
            sent_ = size_;
        }
    }

    void flush() override {
        check(::fsync(file_.number()) == 0);
        isFlushed_ = true;
    }

    void commit() override {
        if (staging_.empty()) {
            staging_ = nativePath(newStagingPath(folder_));
            const std::string self = "/proc/self/fd/" + std::to_string(file_.number());
            check(::linkat(AT_FDCWD, self.c_str(), AT_FDCWD, staging_.c_str(), AT_SYMLINK_FOLLOW) == 0);
        }
        struct stat older {};
        hadOlder_ = ::lstat(target_.c_str(), &older) == 0;
        const bool replaces = ifExists_ != IfExists::Refuse && !S_ISDIR(older.st_mode);
        check(replaces ? renameKeepingOlder() : renameUnlessTaken());
        staging_.clear();
        isInPlace_ = true;
        // A staged folder is synced once, with all its files.
        if (!isFlushed_ || isStagingPath(folder_) || syncFolder(folder_))
            return;
        const Failure cause = writeFailure(path_, size_, SystemError::last());
        if (revert())
            throw Failure(cause);
        throw PartlySaved(cause, QObject::tr("The new file has that name, but may not have reached the disk."));
    }

    bool revert() override {
        if (isInPlace_ && !isOvertaken())
            isInPlace_ = hadOlder_ ? older_.empty() || !renameEntry(older_, target_) : ::unlink(target_.c_str()) != 0;
        else
            isInPlace_ = false;
        return !isInPlace_;
    }

private:
    void create(mode_t mode) {
        file_ = Descriptor(::open(nativePath(folder_).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode));
        if (!file_.isOpen()) {
            staging_ = nativePath(newStagingPath(folder_));
            file_ = Descriptor(::open(staging_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode));
        }
        check(file_.isOpen());
    }

    bool renameKeepingOlder() {
        if (hadOlder_ && renameEntry(staging_, target_, RENAME_EXCHANGE)) {
            older_ = staging_;
            return true;
        }
        if (const auto aside = nativePath(newStagingPath(folder_));
            hadOlder_ && ::link(target_.c_str(), aside.c_str()) == 0)
            older_ = aside;
        return renameEntry(staging_, target_);
    }

    bool renameUnlessTaken() const {
        if (renameEntry(staging_, target_, RENAME_NOREPLACE))
            return true;
        if (errno == EINVAL && !hadOlder_)
            return renameEntry(staging_, target_);
        errno = hadOlder_ ? EEXIST : errno;
        return false;
    }

    /// Whether another run has taken the name since the commit.
    bool isOvertaken() const {
        struct stat own {};
        struct stat named {};
        return ::fstat(file_.number(), &own) == 0 && ::lstat(target_.c_str(), &named) == 0 &&
               own.st_ino != named.st_ino;
    }

    void check(bool succeeded) const {
        if (!succeeded)
            throw writeFailure(path_, size_, SystemError::last());
    }

    QString path_;
    std::filesystem::path target_;
    QString folder_;
    /// The staging names of this file and of the one that it has replaced, while they have any.
    std::filesystem::path staging_;
    std::filesystem::path older_;
    IfExists ifExists_;
    Descriptor file_;
    bool isFlushed_ = false;
    bool isInPlace_ = false;
    bool hadOlder_ = false;
    std::int64_t size_ = 0;
    std::int64_t sent_ = 0;
};

} // namespace

std::unique_ptr<OutputFile> createAtomicOutput(const QString& path, IfExists ifExists, const QStringList& sources) {
    return std::make_unique<AtomicOutput>(path, ifExists, sources);
}

} // namespace interfile::platform
