#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/structure_text.h"
#include "app/cli/summary_text.h"
#include "core/base/wording.h"
#include "core/cluster/cluster.h"
#include "core/io/terminal.h"
#include "core/run/run.h"

namespace interfile::cli {
namespace {

/// What a failure may well follow from: how the tables were read, and how their fields pair.
struct Background {
    std::vector<Message> notes;
    QString comparison;
};

Background backgroundOf(const Step& step, const PerSide<SharedTable>& tables, const Plan& plan) {
    Background background;
    for (const Side side : step.sides())
        std::ranges::copy(tables[side]->info.notes, std::back_inserter(background.notes));
    const auto isWrongCall = [](const Problem& problem) { return problem.kind == Failure::Kind::Request; };
    if (std::ranges::any_of(plan.comparison, &FieldPair::stopsRun) && std::ranges::none_of(plan.problems, isWrongCall))
        background.comparison = comparisonAsText(plan.comparison, tables);
    return background;
}

Outcome<JobSummary> runWithProgress(const Request& request, const Context& context,
                                    std::vector<Background>& backgrounds) {
    // The bar would be drawn in among the rows.
    const bool writesToTerminal = request.job.output().path == standardStream && standardOutputIsTerminal();
    std::optional<ProgressBar> bar;
    if (!writesToTerminal || request.job.isDryRun)
        bar.emplace(*context.progress, request);
    const auto whenPlanned = [&](std::size_t index, const PerSide<SharedTable>& tables, const Plan& plan) {
        backgrounds[index] = backgroundOf(request.job.steps[index], tables, plan);
    };
    return runJob(request.job, context,
                  {.jobPath = request.jobPath,
                   .sourcePath = request.sourcePath,
                   .savedOutputs = request.savedOutputs,
                   .whenPlanned = whenPlanned});
}

} // namespace

Exit runCommand(const Request& request, const Context& context) {
    const Job& job = request.job;
    if (request.explains) {
        print(cluster::explain(job.stepToRun(0), context));
        return Exit::Done;
    }
    std::vector<Background> backgrounds(job.steps.size());
    const Outcome<JobSummary> outcome = runWithProgress(request, context, backgrounds);
    if (std::holds_alternative<Cancelled>(outcome))
        throw Cancelled();
    if (const auto* failure = std::get_if<Failure>(&outcome)) {
        const std::optional<std::size_t> step = failure->messages().front().place.step;
        Background& background = backgrounds.at(step.value_or(0));
        for (Message& note : background.notes)
            note.place.step = step;
        printNotes(background.notes, request);
        if (!background.comparison.isEmpty())
            printToStandardError(background.comparison + '\n');
        return report(*failure, request);
    }
    const auto& summary = std::get<JobSummary>(outcome);
    for (const Summary& step : summary.steps)
        printNotes(step.notes, request);
    if (!request.quiet && (job.output().path != standardStream || job.isDryRun ||
                           std::ranges::any_of(job.steps, [](const Step& step) { return step.sums(); })))
        printToStandardError(summaryAsText(summary));
    else if (const Judgement judgement = judgeRun(summary.steps); judgement.verdict != Verdict::Ties)
        printToStandardError(verdictAsText(judgement));
    for (const QString& sentence : request.quiet ? QStringList() : summary.otherFiles)
        printToStandardError(withVisibleControls(sentence));
    const std::optional<ChangeCounts>& changes = summary.last().changes;
    return changes && changes->tablesDiffer() ? Exit::NotAsRequired : Exit::Done;
}

} // namespace interfile::cli
