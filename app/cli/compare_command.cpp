#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/proposal_text.h"
#include "app/cli/structure_text.h"
#include "core/base/wording.h"
#include "core/job/fixes.h"
#include "core/plan/opening.h"
#include "core/plan/plan.h"
#include "core/plan/prepare.h"
#include "core/plan/settling.h"

namespace interfile::cli {
namespace {

/// What keeps the tables from being merged. Throws Failure for a wrong call.
std::vector<Message> problemsOf(const Plan& plan, const Step& step) {
    std::vector<Message> problems;
    for (const Problem& problem : plan.problems) {
        if (problem.topic == Problem::Topic::Keys && step.key.empty())
            continue;
        if (problem.kind == Failure::Kind::Request)
            throw Failure(problem.kind, problem.message);
        problems.push_back(problem.message);
    }
    return problems;
}

/// Reads each table to its end, if a proposal would change it.
std::vector<TriedProposal> triedProposals(const PerSide<SharedTable>& tables, const Comparison& comparison,
                                          const Request& request, const Context& context) {
    const ProgressBar bar(*context.progress, request);
    std::vector<TriedProposal> proposals;
    PerSide<std::vector<Conversion>> conversions;
    for (const Proposal& proposal : proposeFixes(tables, comparison, context)) {
        proposals.push_back({proposal});
        if (proposal.conversion)
            conversions[proposal.side].push_back(*proposal.conversion);
    }
    for (const Side side : bothSides) {
        const std::vector<ConversionTrial> trials = tryConversions(*tables[side], conversions[side], context);
        auto next = trials.begin();
        for (auto& [proposal, trial] : proposals) {
            if (proposal.conversion && proposal.side == side)
                trial = *next++;
        }
    }
    return proposals;
}

bool hasVerdict(const Comparison& comparison, FieldPair::Verdict verdict) {
    return std::ranges::count(comparison, verdict, &FieldPair::verdict) > 0;
}

/// The options that take the suggested pairs, keep every field and harmonize, as far as each is needed. Empty unless
/// the tables fit with them.
QString optionsThatLoseNothing(Step step, const PerSide<SharedTable>& opened,
                               const std::vector<PairSuggestion>& suggestions, const Context& context) {
    QStringList options;
    const auto take = [&](const Fix& fix) {
        options << fixAsOption(fix, {}, step);
        applyFix(step, fix, {});
    };
    const auto compare = [&] { return planStep(step, prepareTables(step, opened, context).scoped).comparison; };
    for (const PairSuggestion& suggestion : suggestions)
        take({Fix::Action::PairFields, suggestion.pair.primary, suggestion.pair.secondary});
    if (hasVerdict(compare(), FieldPair::Verdict::Unsettled))
        take({Fix::Action::KeepFields, {}, keptFieldsName(KeptFields::Union)});
    if (hasVerdict(compare(), FieldPair::Verdict::Conflict))
        take({Fix::Action::Harmonize});
    const Comparison comparison = compare();
    return comparison.empty() || std::ranges::any_of(comparison, &FieldPair::stopsRun) ? QString() : options.join(' ');
}

/// All that the command has to say.
struct StructureReview {
    PerSide<SharedTable> tables;
    Comparison comparison;
    std::vector<Message> problems;
    std::vector<Message> notes;
    std::vector<PairSuggestion> suggestions;
    std::vector<TriedProposal> proposals;
    QString allFixes;
};

StructureReview reviewFor(const Request& request, const Context& context) {
    const Step& step = request.step();
    const PerSide<SharedTable> opened = allSettled(openTables(step, context), context);
    const PreparedTables prepared = prepareTables(step, opened, context);
    const Plan plan = planStep(step, prepared.scoped);
    StructureReview review{prepared.scoped, plan.comparison, problemsOf(plan, step),
                           prepared.scoped.primary->info.notes};
    std::ranges::copy(prepared.scoped.secondary->info.notes, std::back_inserter(review.notes));
    std::ranges::copy(plan.notes, std::back_inserter(review.notes));
    if (!step.structure.strict)
        review.suggestions = suggestPairs(prepared.scoped, plan.comparison, context);
    // The map may name a field only once, so one that it keeps apart stays so.
    std::erase_if(review.suggestions, [&](const PairSuggestion& suggestion) {
        return std::ranges::count(step.structure.map, NamedPair{{}, suggestion.pair.secondary}) > 0;
    });
    review.proposals = triedProposals(prepared.harmonized, plan.comparison, request, context);
    if (!review.problems.empty())
        review.allFixes = optionsThatLoseNothing(step, opened, review.suggestions, context);
    return review;
}

QJsonObject reviewAsJson(const StructureReview& review, const Step& step) {
    QJsonObject json{{"mergeable", review.problems.empty()},
                     {"pairs", comparisonAsJson(review.comparison, review.tables, step)},
                     {"suggested_pairs", suggestionsAsJson(review.suggestions, step)},
                     {"proposals", proposalsAsJson(review.proposals, step)},
                     {"problems", messagesAsJson(review.problems, step)},
                     {"notes", messagesAsJson(review.notes, step)}};
    if (!review.allFixes.isEmpty())
        json["all_fixes"] = review.allFixes;
    return json;
}

QString problemsAsText(const StructureReview& review, const Step& step) {
    QStringList lines;
    for (const Message& problem : review.problems)
        lines << withVisibleControls(messageWithOptions(problem, step));
    return lines.join('\n');
}

QString conclusionOf(const StructureReview& review) {
    if (review.problems.empty())
        return QObject::tr("The tables can be merged.");
    if (review.allFixes.isEmpty())
        return QObject::tr("The tables cannot be merged as they are.");
    return QObject::tr("The tables cannot be merged as they are. These options make them fit, and keep every value:") +
           "\n  " + withVisibleControls(review.allFixes);
}

QString reviewAsText(const StructureReview& review, const Step& step) {
    QStringList paragraphs{comparisonAsText(review.comparison, review.tables), problemsAsText(review, step),
                           review.suggestions.empty() ? QString() : suggestionsAsText(review.suggestions, step),
                           proposalsAsText(review.proposals, step), conclusionOf(review)};
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n");
}

} // namespace

Exit compareCommand(const Request& request, const Context& context) {
    const StructureReview review = reviewFor(request, context);
    if (request.json) {
        printJson(reviewAsJson(review, request.step()));
    } else {
        printNotes(review.notes, request);
        print(reviewAsText(review, request.step()));
    }
    return review.problems.empty() ? Exit::Done : Exit::NotAsRequired;
}

} // namespace interfile::cli
