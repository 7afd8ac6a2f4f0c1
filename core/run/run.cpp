#include "core/run/run.h"

#include "core/commit/input_watch.h"
#include "core/formats/sheet/open_workbooks.h"
#include "core/report/report.h"
#include "core/run/chain.h"
#include "core/run/file_records.h"
#include "core/saved/job_file.h"
#include "core/workpaper/workpaper.h"

namespace interfile {
namespace {

/// It comes before the other evidence, which then has its hash and its notes.
void addWorkpaper(JobSummary& summary, const Outputs& outputs, HashingFileSystem& hashes, const Context& context) {
    const auto [path, sink] = outputs.tableSink({Outputs::Role::Workpaper});
    const std::vector<Message> notes = writeWorkpaper(summary, *sink, context);
    addNewNotes(summary.steps.back(), notes);
    const HashingFileSystem::Digest digest = hashes.outputDigest(path);
    summary.files.push_back({QObject::tr("Workpaper"), path, false, {}, digest.size, digest.sha256});
}

void writeEvidence(const JobSummary& summary, const Chain& chain, const Outputs& outputs) {
    using Role = Outputs::Role;
    if (OutputFile* file = outputs[{Role::Summary}])
        file->write(QJsonDocument(summaryToJson(summary)).toJson().toStdString());
    if (OutputFile* file = outputs[{Role::Report}])
        file->write(reportAsHtml(summary).toStdString());
    if (OutputFile* file = outputs[{Role::Job}])
        file->write(jobFileText(chain.jobToSave(), outputs.pathOf({Role::Job})).toStdString());
}

void commit(const Outputs& outputs, const InputWatch& inputs, const Context& context) {
    context.progress->phase = Phase::Saving;
    outputs.flush();
    inputs.verifyUnchanged();
    throwIfStopped(context.stop);
    outputs.commit();
}

JobSummary run(const Job& job, const InputWatch& inputs, Context context, const RunExtras& extras) {
    context.resources = job.resources;
    const bool needsHashes = extras.hashesFiles || !job.reportPath.isEmpty() || !job.workpaperPath.isEmpty();
    const auto hashes = needsHashes ? hashingFileSystem(*context.files) : nullptr;
    if (hashes)
        context.files = hashes.get();
    const auto workbooks = shareWorkbooks(context);

    // The chain's writers must go before the files that they write to.
    std::optional<Outputs> outputs;
    Chain chain(job, context, extras);
    std::vector<Message> notesOnOutputs;
    outputs.emplace(extras.savedOutputs.spare(job, *context.files, notesOnOutputs), extras.jobPath, context);
    outputs->refuseToReplaceJob(extras.sourcePath, *context.files);
    JobSummary summary{job, chain.run(*outputs)};
    addNewNotes(summary.steps.back(), notesOnOutputs);
    summary.otherFiles = outputs->otherFilesInWords();
    summary.files = recordFiles(summary, *outputs, hashes.get(), context);
    summary.finished = QDateTime::currentDateTime();
    if (outputs->writes({Outputs::Role::Workpaper}))
        addWorkpaper(summary, *outputs, *hashes, context);
    writeEvidence(summary, chain, *outputs);
    commit(*outputs, inputs, context);
    return summary;
}

} // namespace

Outcome<JobSummary> runJob(const Job& job, const Context& context, const RunExtras& extras) {
    return attempt([&] {
        const InputWatch inputs(job, *context.files);
        return inputs.over([&] { return run(job, inputs, context, extras); });
    });
}

} // namespace interfile
