#include "ui/window/sample_folder.h"

#include "ui/document/file_names.h"
#include "ui/widgets/operations/operation_list.h"

#include <QFileInfo>

namespace interfile {

void SampleFolder::unpack(const Sample& sample, const std::function<void(const Outcome<UnpackedSample>&)>& finished) {
    unpacking_.start(
        [sample, earlier = folder_](const Context&) {
            const auto folder = earlier ? earlier : std::make_shared<const TemporaryFolder>();
            const Job job = interfile::unpack(sample, folder->path());
            return UnpackedSample{folder, job, freePath(folder->path(), proposedFileName(job))};
        },
        [this, finished](const Outcome<UnpackedSample>& outcome) {
            if (const auto* unpacked = std::get_if<UnpackedSample>(&outcome))
                folder_ = unpacked->folder;
            finished(outcome);
        });
}

bool SampleFolder::holds(const QString& path) const {
    return folder_ && QFileInfo(path).path() == folder_->path();
}

} // namespace interfile
