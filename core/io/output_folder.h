#pragma once

#include "core/io/descriptor.h"
#include "core/io/file_system.h"
#include "core/io/system_error.h"

namespace interfile {

/// A folder that appears under its name with all its files, or not at all. Until then it lies beside that place under a
/// hidden name, and without a commit nothing of it remains. Every call throws Failure.
class OutputFolder {
public:
    explicit OutputFolder(const QString& path);
    ~OutputFolder();
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;

    /// Where its files are to be made, through a FileSystem.
    const QString& stagingPath() const { return staging_; }
    /// In one step where the file system can. An empty folder is always replaced; one that is not goes with all that is
    /// in it.
    void commit(IfExists ifExists);

private:
    void replaceInTwoSteps() const;
    Failure failure(SystemError error) const;
    void check(bool succeeded) const;

    QString path_;
    QString target_;
    QString staging_;
    Descriptor lock_;
};

} // namespace interfile
