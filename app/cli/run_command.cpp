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

Background backgroundOf(const Job& job, const PerSide<SharedTable>& tables, const Plan& plan) {
    Background background;
    for (const Side side : job.sides())
        std::ranges::copy(tables[side]->info.notes, std::back_inserter(background.notes));
    const auto isWrongCall = [](const Problem& problem) { return problem.kind == Failure::Kind::Request; };
    if (std::ranges::any_of(plan.comparison, &FieldPair::stopsRun) && std::ranges::none_of(plan.problems, isWrongCall))
        background.comparison = comparisonAsText(plan.comparison, tables);
    return background;
}

Outcome<Summary> runWithProgress(const Request& request, const Context& context, Background& background) {
    // The bar would be drawn in among the rows.
    const bool writesToTerminal = request.job.output.path == standardStream && standardOutputIsTerminal();
    std::optional<ProgressBar> bar;
    if (!writesToTerminal || request.job.isDryRun)
        bar.emplace(*context.progress, request);
    const auto whenPlanned = [&](const PerSide<SharedTable>& tables, const Plan& plan) {
        background = backgroundOf(request.job, tables, plan);
    };
    return runJob(request.job, context,
                  {.jobPath = request.jobPath, .savedOutputs = request.savedOutputs, .whenPlanned = whenPlanned});
}

} // namespace

Exit runCommand(const Request& request, const Context& context) {
    const Job& job = request.job;
    if (request.explains) {
        print(cluster::explain(job, context));
        return Exit::Done;
    }
    Background background;
    const Outcome<Summary> outcome = runWithProgress(request, context, background);
    if (std::holds_alternative<Cancelled>(outcome))
        throw Cancelled();
    if (const auto* failure = std::get_if<Failure>(&outcome)) {
        printNotes(background.notes, request);
        if (!background.comparison.isEmpty())
            printToStandardError(background.comparison + '\n');
        return report(*failure, job);
    }
    const auto& summary = std::get<Summary>(outcome);
    printNotes(summary.notes, request);
    if (!request.quiet && (job.output.path != standardStream || job.isDryRun || !job.totals.isEmpty()))
        printToStandardError(summaryAsText(summary, job));
    else if (const Judgement judgement = judgeRun(job, summary); judgement.verdict != Verdict::Ties)
        printToStandardError(verdictAsText(judgement));
    for (const QString& sentence : request.quiet ? QStringList() : summary.otherFiles)
        printToStandardError(withVisibleControls(sentence));
    return Exit::Done;
}

} // namespace interfile::cli
