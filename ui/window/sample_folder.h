#pragma once

#include "ui/document/sample.h"
#include "ui/document/temporary_folder.h"
#include "ui/tasks/task.h"

namespace interfile {

struct UnpackedSample {
    std::shared_ptr<const TemporaryFolder> folder;
    Job job;
    /// A name for its result, in that folder.
    QString freeOutput;
};

/// The temporary folder that holds the samples' files for as long as this object lasts.
class SampleFolder {
public:
    /// In the background. The latest request wins.
    void unpack(const Sample& sample, const std::function<void(const Outcome<UnpackedSample>&)>& finished);
    bool holds(const QString& path) const;

private:
    std::shared_ptr<const TemporaryFolder> folder_;
    Task unpacking_;
};

} // namespace interfile
