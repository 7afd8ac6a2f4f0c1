#pragma once

#include "core/base/progress.h"
#include "core/base/resources.h"
#include "core/io/file_system.h"

namespace interfile {

class OpenWorkbooks;

/// The surroundings of a piece of work: where its files are, how it is stopped, and where it reports.
struct Context {
    /// Outlives the work, and every table that the work opens.
    FileSystem* files = &realFileSystem();
    std::stop_token stop;
    std::shared_ptr<Progress> progress = std::make_shared<Progress>();
    Resources resources;
    /// Those that the work has opened, for as long as it keeps them: see `shareWorkbooks`.
    std::weak_ptr<OpenWorkbooks> workbooks;

    std::unique_ptr<TemporaryFile> createTemporary() const { return files->createTemporary(resources.tempFolder); }
};

} // namespace interfile
