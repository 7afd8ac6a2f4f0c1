#include "core/saved/saved_outputs.h"

#include "core/io/paths.h"
#include "core/lists/step_lists.h"

#include <QObject>

namespace interfile {
namespace {

struct EvidenceFile {
    QString option;
    QString* path;
    bool isWrittenByDryRun = false;
};

std::vector<EvidenceFile> evidenceOf(Job& job) {
    std::vector<EvidenceFile> all{{"--report", &job.reportPath, true},
                                  {"--summary", &job.summaryPath, true},
                                  {"--workpaper", &job.workpaperPath}};
    for (std::size_t number = 1; Step & step : job.steps) {
        const QString prefix = number < job.steps.size() ? QString("--step %1 ").arg(number) : QString();
        if (number++ < job.steps.size())
            all.push_back({prefix + "-o", &step.output.path});
        for (const ListKind& kind : allLists()) {
            if (!kind.pathOf(step).isEmpty())
                all.push_back({prefix + "--" + kind.option, &kind.pathIn(step)});
        }
    }
    std::erase_if(all, [](const EvidenceFile& file) { return file.path->isEmpty() || namesOpenFile(*file.path); });
    return all;
}

} // namespace

SavedOutputs SavedOutputs::of(const Job& job) {
    Job copy = job;
    SavedOutputs saved{job.output().path};
    for (const EvidenceFile& file : evidenceOf(copy))
        saved.unnamedPaths << *file.path;
    return saved;
}

Job SavedOutputs::spare(Job job, FileSystem& files, std::vector<Message>& notes) const {
    std::vector<Message> refusals;
    for (const auto& [option, path, isWrittenByDryRun] : evidenceOf(job)) {
        if (!unnamedPaths.contains(*path))
            continue;
        const auto status = files.status(*path);
        const bool isFiled = status && status->kind == FileStatus::Kind::File;
        if (isFiled && realPathOf(job.output().path) != realPathOf(resultPath)) {
            refusals.push_back({.text = QObject::tr("%1 belongs to the saved job's own result, and this run writes "
                                                    "another. Name the file for this run with %2 FILE.")
                                            .arg(*path, option)});
        } else if (job.isDryRun && isWrittenByDryRun && (job.force || !isFiled)) {
            // Without force, a file that exists stays in the job, to be refused as the real run would refuse it.
            notes.push_back(
                {.text = QObject::tr(
                             "A forecast does not write the saved job's %1. Name a file for the forecast with %2 FILE.")
                             .arg(std::exchange(*path, {}), option)});
        }
    }
    if (!refusals.empty())
        throw Failure(Failure::Kind::Request, refusals);
    return job;
}

} // namespace interfile
