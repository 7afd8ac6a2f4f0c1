#include "ui/widgets/expression/trial_runner.h"

#include "core/expression/language.h"
#include "core/plan/file_alignment.h"
#include "core/table/field_names.h"
#include "ui/document/job_document.h"

#include <ranges>

namespace interfile {
namespace {

constexpr std::int64_t firstRows = 2'000;

/// Errs towards yes.
bool buildsOn(const Conversion& later, const Conversion& earlier) {
    const auto mentions = [&](const QString& name) { return later.expression.contains(name, Qt::CaseInsensitive); };
    return isSameName(later.field, earlier.field) || mentions(earlier.field) ||
           mentions(fieldInExpression(earlier.field));
}

} // namespace

TableStage TableStage::of(const JobDocument& document, Side side, std::size_t count) {
    std::vector<Conversion> conversions = document.step().conversions[side];
    conversions.resize(std::min(count, conversions.size()));
    TableStage stage{side, document.opened(side), document.step().expected[side], std::move(conversions)};
    const Step& step = document.step();
    if (step.gathers()) {
        // An expression may read a field that the result leaves out.
        stage.fileRules = step.structure;
        stage.fileRules.kept = step.structure.kept == KeptFields::Position ? KeptFields::Position : KeptFields::Union;
        stage.fileOptions = step.fileOptions;
    } else if (stage.opened->info.isFolder) {
        stage.fileRules = {.asIs = step.structure.asIs, .harmonize = step.structure.harmonize};
    }
    return stage;
}

SharedTable TableStage::prepare(const Context& context) const {
    Step step = plainStep();
    step.structure = fileRules;
    step.fileOptions = fileOptions;
    step.expected[side] = expected;
    step.conversions[side] = conversions;
    // A conversion may be what settles a question, so those do not stand in the way.
    if (!opened->parts.empty())
        return alignFiles(step, *opened, context).table;
    PerSide<SharedTable> tables;
    tables[side] = opened;
    return prepareTables(step, tables, context).converted[side];
}

TrialRequest::TrialRequest(TableStage before, Conversion tried)
    : stage(std::move(before)), conversion(std::move(tried)) {
    std::vector<Conversion> needed{conversion};
    for (const Conversion& earlier : std::views::reverse(stage.conversions)) {
        if (std::ranges::any_of(needed, [&](const Conversion& later) { return buildsOn(later, earlier); }))
            needed.push_back(earlier);
    }
    stage.conversions.assign(needed.rbegin(), needed.rend() - 1);
}

void TrialRunner::request(const std::vector<TrialRequest>& requests) {
    for (Entry& entry : entries_)
        entry.isWanted = false;
    for (const TrialRequest& request : requests) {
        const auto known = std::ranges::find(entries_, request, &Entry::request);
        (known == entries_.end() ? entries_.emplace_back(Entry{request}) : *known).isWanted = true;
    }
    const auto isWorthFinishing = [](const Entry& entry) { return entry.isRunning && entry.isWanted; };
    const auto isWaiting = [](const Entry& entry) { return !entry.isRunning && entry.isUntried(); };
    if (std::ranges::none_of(entries_, isWorthFinishing) || std::ranges::any_of(entries_, isWaiting))
        startNextPass();
}

TrialResult TrialRunner::resultOf(const TrialRequest& request) const {
    const auto entry = std::ranges::find(entries_, request, &Entry::request);
    return entry == entries_.end() ? TrialResult() : entry->result;
}

void TrialRunner::startNextPass() {
    pass_.abandon();
    const bool isWhole = std::ranges::none_of(entries_, &Entry::isUntried);
    const auto isDue = isWhole ? &Entry::isUnfinished : &Entry::isUntried;
    const auto first = std::ranges::find_if(entries_, isDue);
    std::vector<Conversion> conversions;
    for (Entry& entry : entries_) {
        entry.isRunning = (entry.*isDue)() && entry.request.stage == first->request.stage &&
                          (&entry == &*first || !(entry.runsAlone || first->runsAlone));
        if (entry.isRunning)
            conversions.push_back(entry.request.conversion);
    }
    if (conversions.empty())
        return;
    pass_.start(
        [stage = first->request.stage, conversions, isWhole](const Context& context) {
            return tryConversions(*stage.prepare(context), conversions, context,
                                  isWhole ? std::nullopt : std::optional(firstRows));
        },
        [this, isWhole](const Outcome<std::vector<ConversionTrial>>& outcome) { finishPass(outcome, isWhole); });
}

void TrialRunner::finishPass(const Outcome<std::vector<ConversionTrial>>& outcome, bool isWhole) {
    const bool wasShared = std::ranges::count(entries_, true, &Entry::isRunning) > 1;
    const auto* trials = std::get_if<std::vector<ConversionTrial>>(&outcome);
    const auto* failure = std::get_if<Failure>(&outcome);
    std::size_t next = 0;
    for (Entry& entry : entries_) {
        if (!entry.isRunning)
            continue;
        if (trials)
            entry.result = {trials->at(next++), isWhole, {}};
        else if (wasShared)
            entry.runsAlone = true;
        else if (failure)
            entry.result.errors = failure->messages();
    }
    startNextPass();
    emit resultsChanged();
}

} // namespace interfile
