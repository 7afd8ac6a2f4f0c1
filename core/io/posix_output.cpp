// An output is written to a file without a name, which the system removes however the process ends. Where the file
// system has no such files, and for the instant before the rename, it has a staging name. A file that is replaced
// keeps a staging name too, and so can be put back for as long as the run lasts.

#include "core/io/posix_output.h"

#include "core/base/limits.h"
#include "core/base/wording.h"
#include "core/io/partly_saved.h"
#include "core/io/paths.h"
#include "core/io/posix_access.h"
#include "core/io/posix_links.h"
#include "core/io/posix_staging.h"

#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace interfile::posix {
namespace {

class AtomicOutput final : public OutputFile {
public:
    AtomicOutput(const QString& path, IfExists ifExists, const QStringList& sources)
        : path_(path), target_(followLinks(nativePath(path))), folder_(folderOf(target_)), ifExists_(ifExists) {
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
            staging_ = newStagingPath(folder_);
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
        const Failure cause = failure(errno);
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
        file_ = Descriptor(::open(folder_.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode));
        if (!file_.isOpen()) {
            staging_ = newStagingPath(folder_);
            file_ = Descriptor(::open(staging_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode));
        }
        check(file_.isOpen());
    }

    bool renameKeepingOlder() {
        if (hadOlder_ && renameEntry(staging_, target_, RENAME_EXCHANGE)) {
            older_ = staging_;
            return true;
        }
        if (const auto aside = newStagingPath(folder_); hadOlder_ && ::link(target_.c_str(), aside.c_str()) == 0)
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

    Failure failure(int error) const {
        if (error != ENOSPC && error != EDQUOT && error != EFBIG)
            return systemFailure(QObject::tr("Cannot write %1").arg(path_), error);
        return systemFailure(QObject::tr("Cannot write %1, which needs more than %2 in the folder %3")
                                 .arg(path_, sizeInWords(size_), shownPath(textOfPath(folderOf(realPathOf(path_))))),
                             error);
    }

    void check(bool succeeded) const {
        if (!succeeded)
            throw failure(errno);
    }

    QString path_;
    std::filesystem::path target_;
    std::filesystem::path folder_;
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

/// Opening a descriptor's name anew would start at the file's first byte, whatever the shell was told.
Descriptor openStream(const QString& path) {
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

class StreamOutput final : public OutputFile {
public:
    explicit StreamOutput(const QString& path)
        : name_(path == standardStream ? QObject::tr("standard output") : path), file_(openStream(path)) {
        check(file_.isOpen());
    }

    void write(std::string_view bytes) override { check(file_.write(bytes)); }
    void flush() override {}
    void commit() override {}
    bool revert() override { return true; }

private:
    void check(bool succeeded) const {
        if (const int error = errno; !succeeded)
            throw systemFailure(QObject::tr("Cannot write to %1").arg(name_), error);
    }

    QString name_;
    Descriptor file_;
};

} // namespace

std::unique_ptr<OutputFile> createAtomicOutput(const QString& path, IfExists ifExists, const QStringList& sources) {
    return std::make_unique<AtomicOutput>(path, ifExists, sources);
}

std::unique_ptr<OutputFile> openStreamOutput(const QString& path) {
    return std::make_unique<StreamOutput>(path);
}

} // namespace interfile::posix
