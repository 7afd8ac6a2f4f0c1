#include "core/io/output_folder.h"
#include "core/io/partly_saved.h"
#include "core/io/paths.h"
#include "core/io/posix_access.h"
#include "core/io/posix_links.h"
#include "core/io/posix_staging.h"

#include <QDir>

#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace interfile {
namespace {

/// The folder's real name, or that from the working folder where only this is UTF-8.
std::filesystem::path folderToWrite(const QString& path) {
    const std::filesystem::path real = realPathOf(QDir::cleanPath(path));
    return textOfPath(real).isValidUtf16() ? real : proximate(real.parent_path()) / real.filename();
}

/// Where the older folder waits while it has given up its name. It is no staging name, which would get it removed.
std::filesystem::path asidePathOf(const std::filesystem::path& folder) {
    return posix::folderOf(folder) / (".interfile-" + folder.filename().string() + ".older");
}

} // namespace

OutputFolder::OutputFolder(const QString& path) : path_(path), target_(folderToWrite(path)) {
    const std::filesystem::path parent = posix::folderOf(target_);
    staging_ = posix::newStagingPath(parent);
    stagingPath_ = requireUtf8Path(textOfPath(staging_));
    // A run was killed while the older folder was aside. It comes back, unless its successor has the name.
    if (!posix::renameEntry(asidePathOf(target_), target_) && (errno == ENOTEMPTY || errno == EEXIST))
        posix::renameEntry(asidePathOf(target_), posix::newStagingPath(parent));
    posix::removeAbandonedOutputs(parent);

    const std::optional<posix::Access> older = posix::accessOf(target_);
    check(::mkdir(staging_.c_str(), older ? S_IRWXU : ACCESSPERMS) == 0);
    lock_ = posix::Descriptor(::open(staging_.c_str(), O_RDONLY | O_CLOEXEC));
    ::flock(lock_.number(), LOCK_EX);
    if (older)
        posix::giveAccess(lock_, *older);
}

OutputFolder::~OutputFolder() {
    // After a replacement, this is the older folder.
    std::error_code ignored;
    remove_all(staging_, ignored);
}

void OutputFolder::commit(IfExists ifExists) {
    const std::filesystem::path parent = posix::folderOf(target_);
    check(posix::syncFolder(staging_));
    if (!posix::renameEntry(staging_, target_)) {
        check(ifExists != IfExists::Refuse && (errno == ENOTEMPTY || errno == EEXIST));
        if (!posix::renameEntry(staging_, target_, RENAME_EXCHANGE))
            replaceInTwoSteps();
    }
    if (!posix::syncFolder(parent)) {
        const Failure cause = failure(errno);
        throw PartlySaved(cause, QObject::tr("The new folder has that name, but may not have reached the disk."));
    }
}

void OutputFolder::replaceInTwoSteps() const {
    const std::filesystem::path aside = asidePathOf(target_);
    check(posix::renameEntry(target_, aside));
    if (posix::renameEntry(staging_, target_)) {
        posix::renameEntry(aside, staging_);
        return;
    }
    const Failure cause = failure(errno);
    if (posix::renameEntry(aside, target_))
        throw Failure(cause);
    throw PartlySaved(cause, QObject::tr("The older folder is now %1.").arg(shownPath(textOfPath(aside))));
}

Failure OutputFolder::failure(int error) const {
    return posix::systemFailure(QObject::tr("Cannot write the folder %1").arg(path_), error);
}

void OutputFolder::check(bool succeeded) const {
    if (!succeeded)
        throw failure(errno);
}

} // namespace interfile
