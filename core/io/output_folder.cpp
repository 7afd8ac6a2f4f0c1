#include "core/io/output_folder.h"

#include "core/io/partly_saved.h"
#include "core/io/paths.h"
#include "core/io/platform.h"
#include "core/io/staging.h"

#include <QDir>

namespace interfile {
namespace {

/// The folder's real name, or that from the working folder where only this is UTF-8.
QString folderToWrite(const QString& path) {
    const QString real = realPathOf(QDir::cleanPath(path));
    return real.isValidUtf16() ? real : QDir(realPathOf(".")).relativeFilePath(real);
}

} // namespace

OutputFolder::OutputFolder(const QString& path)
    : path_(path), target_(folderToWrite(path)), staging_(requireUtf8Path(newStagingPath(folderOf(target_)))) {
    // A run was killed while the older folder was aside. It comes back, unless its successor has the name.
    const QString aside = asidePathOf(target_);
    if (!platform::renameFolder(aside, target_) && SystemError::last().isNameTaken())
        platform::renameFolder(aside, newStagingPath(folderOf(target_)));
    removeAbandonedOutputs(folderOf(target_));
    lock_ = platform::createLockedFolder(staging_, target_);
    check(lock_.isOpen());
}

OutputFolder::~OutputFolder() {
    // After a replacement, this is the older folder.
    platform::removeAll(staging_);
}

void OutputFolder::commit(IfExists ifExists) {
    check(platform::syncFolder(staging_));
    if (!platform::renameFolder(staging_, target_)) {
        check(ifExists != IfExists::Refuse && SystemError::last().isNameTaken());
        if (!platform::exchangeFolders(staging_, target_))
            replaceInTwoSteps();
    }
    if (!platform::syncFolder(folderOf(target_))) {
        const Failure cause = failure(SystemError::last());
        throw PartlySaved(cause, QObject::tr("The new folder has that name, but may not have reached the disk."));
    }
}

void OutputFolder::replaceInTwoSteps() const {
    const QString aside = asidePathOf(target_);
    check(platform::renameFolder(target_, aside));
    if (platform::renameFolder(staging_, target_)) {
        platform::renameFolder(aside, staging_);
        return;
    }
    const Failure cause = failure(SystemError::last());
    if (platform::renameFolder(aside, target_))
        throw Failure(cause);
    throw PartlySaved(cause, QObject::tr("The older folder is now %1.").arg(shownPath(aside)));
}

Failure OutputFolder::failure(SystemError error) const {
    return systemFailure(QObject::tr("Cannot write the folder %1").arg(path_), error);
}

void OutputFolder::check(bool succeeded) const {
    if (!succeeded)
        throw failure(SystemError::last());
}

} // namespace interfile
