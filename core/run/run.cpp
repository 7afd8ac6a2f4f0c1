#include "core/run/run.h"

#include "core/cluster/cluster.h"
#include "core/cluster/row_order.h"
#include "core/commit/input_watch.h"
#include "core/forecast/forecast.h"
#include "core/formats/open_writer.h"
#include "core/pipeline/match_notes.h"
#include "core/pipeline/pipeline.h"
#include "core/pipeline/rejects.h"
#include "core/plan/drift.h"
#include "core/plan/prepare.h"
#include "core/plan/settling.h"
#include "core/report/report.h"
#include "core/run/file_records.h"
#include "core/saved/job_file.h"
#include "core/table/field_names.h"

#include <QJsonDocument>

namespace interfile {
namespace {

using Role = Outputs::Role;

Fields fieldsOfChangeList(const Key& key) {
    QStringList names;
    for (const KeyField& part : key)
        names << part.field.name;
    Fields fields;
    for (const QString& name : uniqueNames(names << "field"
                                                 << "old"
                                                 << "new"))
        fields.push_back({.name = name});
    return fields;
}

/// The writers of a run's tables. In a dry run they write to nowhere, and so refuse what they would refuse.
class Writers {
public:
    Writers(const Job& job, const PerSide<SharedTable>& tables, const Plan& plan, Outputs& outputs,
            const Context& context) {
        const auto open = [&](Role role, const Fields& fields) -> TableWriter* {
            const auto [path, sink] = outputs.tableSink(role);
            if (sink == nullptr)
                return nullptr;
            return writers_
                .emplace_back(
                    openWriter({path, job.output.dialect}, *sink, fields, tables.primary->info.dialect, context))
                .get();
        };
        TableWriter* serverTable = outputs.createServerTable(plan.fields, context);
        destinations = {.result = serverTable ? serverTable : open(Role::Result, plan.fields),
                        .changes = open(Role::Changes, fieldsOfChangeList(plan.keys.primary)),
                        .rejects = open(Role::Rejects, Rejects::fields())};
        if (job.matches()) {
            destinations.unmatched = {open(Role::UnmatchedPrimary, tables.primary->info.fields),
                                      open(Role::UnmatchedSecondary, tables.secondary->info.fields)};
        }
    }

    /// Final once the run is over.
    std::vector<Message> notes() const {
        std::vector<Message> all;
        for (const auto& writer : writers_)
            std::ranges::move(writer->notes(), std::back_inserter(all));
        return all;
    }

    Destinations destinations;

private:
    std::vector<std::unique_ptr<TableWriter>> writers_;
};

Summary writeTables(const Job& job, const PerSide<SharedTable>& tables, const Plan& plan,
                    const Destinations& destinations, const Context& context) {
    Summary summary = runPipeline(job, tables, plan, destinations, context);
    // Seeking hints would read the rows that the link has just spared.
    if (matchedNothing(summary) && summary.segments.empty() && summary.rowsSpared == 0)
        summary.notes.push_back(nothingMatchedNote(takeCensus(job, tables, plan.keys, context).hints));
    else if (matchedNothing(summary))
        summary.notes.push_back({.text = QObject::tr("No row matched. A forecast says which key options would help.")});
    return summary;
}

struct PlannedTables {
    PerSide<SharedTable> opened;
    PreparedTables prepared;
    Plan plan;
};

PlannedTables planned(const Job& job, const PerSide<SharedTable>& opened, const Context& context,
                      const RunExtras& extras) {
    PlannedTables tables{opened, prepareTables(job, opened, context)};
    tables.plan = planJob(job, tables.prepared.scoped);
    if (extras.whenPlanned)
        extras.whenPlanned(tables.prepared.scoped, tables.plan);
    refuseProblems(tables.plan);
    return tables;
}

/// A doubt or a conflict that the first rows raise may be settled by the later ones.
PlannedTables plannedOnEnoughRows(const Job& job, const PerSide<SharedTable>& opened, const Context& context,
                                  const RunExtras& extras) {
    const PerSide<SharedTable> settled = settledFor(job, opened, context);
    try {
        return planned(job, settled, context, extras);
    } catch (const Failure& failure) {
        if (failure.kind() != Failure::Kind::Data)
            throw;
        return planned(job, allSettled(settled, context), context, extras);
    }
}

void addNewNotes(Summary& summary, const std::vector<Message>& notes) {
    std::ranges::copy_if(notes, std::back_inserter(summary.notes),
                         [&](const Message& note) { return std::ranges::count(summary.notes, note) == 0; });
}

Job asSaved(Job job, const PerSide<SharedTable>& opened) {
    for (const Side side : job.sides()) {
        if (job.expected[side].empty())
            job.expected[side] = expectedFieldsOf(opened[side]->info);
    }
    return job;
}

void writeEvidence(const Job& job, const Summary& summary, const PerSide<SharedTable>& opened, const Outputs& outputs) {
    if (OutputFile* file = outputs[Role::Summary])
        file->write(QJsonDocument(summaryToJson(summary, job)).toJson().toStdString());
    if (OutputFile* file = outputs[Role::Report])
        file->write(reportAsHtml(job, summary).toStdString());
    if (OutputFile* file = outputs[Role::Job])
        file->write(jobFileText(asSaved(job, opened), outputs.pathOf(Role::Job)).toStdString());
}

void commit(const Outputs& outputs, const InputWatch& inputs, const Context& context) {
    context.progress->phase = Phase::Saving;
    outputs.flush();
    inputs.verifyUnchanged();
    throwIfStopped(context.stop);
    outputs.commit();
}

Summary run(const Job& job, const InputWatch& inputs, Context context, const RunExtras& extras) {
    context.resources = job.resources;
    const auto hashes = extras.hashesFiles || !job.reportPath.isEmpty() ? hashingFileSystem(*context.files) : nullptr;
    if (hashes)
        context.files = hashes.get();

    cluster::requireOrderOfScope(job);
    const bool isOnCluster = cluster::runsOnCluster(job);
    PlannedTables tables = plannedOnEnoughRows(
        job, isOnCluster ? cluster::openPreviews(job, context) : openTables(job, context), context, extras);

    std::vector<Message> notesOnOutputs;
    Outputs outputs(extras.savedOutputs.spare(job, *context.files, notesOnOutputs), extras.jobPath, context);
    Summary summary;
    if (isOnCluster) {
        summary = cluster::runOnCluster({job, tables.opened, tables.prepared, tables.plan}, outputs, context);
    } else {
        Writers writers(job, tables.prepared.scoped, tables.plan, outputs, context);
        writers.destinations.marksChanges = extras.marksChanges;
        summary = (job.isDryRun ? dryRun : writeTables)(job, tables.prepared.scoped, tables.plan, writers.destinations,
                                                        context);
        addNewNotes(summary, writers.notes());
    }
    if (mustBeJudgedAgain(job, summary)) {
        tables = planned(job, allSettled(tables.opened, context), context, extras);
        addNewNotes(summary, tables.plan.notes);
    }
    cluster::requireOrderOfRepeats(job, summary);
    addNewNotes(summary, notesOnOutputs);
    summary.otherFiles = outputs.otherFilesInWords();
    summary.files = recordFiles(job, summary, outputs, hashes.get(), context);
    summary.finished = QDateTime::currentDateTime();
    writeEvidence(job, summary, tables.opened, outputs);
    commit(outputs, inputs, context);
    return summary;
}

} // namespace

PerSide<SharedTable> openTables(const Job& job, const Context& context) {
    if (job.sides().size() == 2 && job.tables.primary.path == standardStream &&
        job.tables.secondary.path == standardStream)
        throw Failure(Failure::Kind::Request, Message{.text = QObject::tr("Only one table can be standard input.")});
    PerSide<SharedTable> tables;
    for (const Side side : job.sides())
        tables[side] = openExpecting(job.tables[side], job.expected[side], side, context);
    return tables;
}

Outcome<Summary> runJob(const Job& job, const Context& context, const RunExtras& extras) {
    return attempt([&] {
        const InputWatch inputs(job, *context.files);
        return inputs.over([&] { return run(job, inputs, context, extras); });
    });
}

} // namespace interfile
