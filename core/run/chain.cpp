#include "core/run/chain.h"

#include "core/base/wording.h"
#include "core/cluster/cluster.h"
#include "core/cluster/row_order.h"
#include "core/forecast/forecast.h"
#include "core/formats/sheet/open_workbooks.h"
#include "core/plan/drift.h"
#include "core/plan/settling.h"
#include "core/report/trail.h"
#include "core/table/field_names.h"
#include "core/workpaper/workpaper.h"

namespace interfile {
namespace {

std::vector<Message> ofStep(std::size_t index, std::vector<Message> messages) {
    for (Message& message : messages)
        message.place.step = message.place.step.value_or(index);
    return messages;
}

/// What needs no file to be seen.
void checkTables(const Job& job) {
    constexpr std::size_t maxSteps = 200;
    if (job.steps.size() > maxSteps)
        throw wrongCall(QObject::tr("A job may have at most %1 steps.").arg(maxSteps));
    qsizetype streams = 0;
    for (std::size_t index = 0; index < job.steps.size(); ++index) {
        const Place place{.step = job.steps.size() > 1 ? std::optional(index) : std::nullopt};
        for (const QString& path : job.steps[index].tablePaths()) {
            streams += path == standardStream ? 1 : 0;
            if (stepIn(path) >= index) {
                throw Failure(Failure::Kind::Request,
                              Message{place, QObject::tr("%1 is not the result of an earlier step.").arg(path)});
            }
        }
    }
    if (streams > 1)
        throw wrongCall(QObject::tr("Only one table can be standard input."));
    if (!job.workpaperPath.isEmpty() && cluster::runsOnCluster(job.stepToRun(0)))
        throw rowsStayOnCluster();
}

/// In a hash table or in a sort, if memory allows.
std::int64_t bytesHeldBy(const BoundStep& bound) {
    const Traits traits = bound.step.traits();
    std::int64_t bytes = 0;
    for (const Side side : bound.step.sides()) {
        const bool isHeld = traits.order == Traits::Order::Checked
                                ? bound.step.presort[side]
                                : traits.order == Traits::Order::Made || traits.groups || traits.seeksLatest ||
                                      traits.reconciles || side == Side::Secondary;
        bytes += isHeld ? bound.prepared.scoped[side]->info.size : 0;
    }
    return bytes;
}

} // namespace

Chain::Chain(const Job& job, const Context& context, const RunExtras& extras)
    : job_(job), context_(context), extras_(extras), members_(job.steps.size()), results_(job.steps.size()) {
    checkTables(job);
    for (std::size_t index = 0; index < members_.size(); ++index) {
        try {
            bind(index);
        } catch (const Failure& failure) {
            if (failure.kind() != Failure::Kind::Data || !hasMissedRows())
                throw;
            needsRows_ = true;
            return;
        }
    }
    needsRows_ = hasMissedRows();
    checkTotalsAreKnown();
}

std::vector<Summary> Chain::run(Outputs& outputs) {
    if (const BoundStep& only = members_.front().bound; cluster::runsOnCluster(only.step)) {
        members_.front().summary =
            cluster::runOnCluster({only.step, only.opened, only.prepared, only.plan}, outputs, context_);
        return conclude();
    }
    const std::vector<Resources> shares = sharesOfBudget();
    for (std::size_t index = 0; index < members_.size(); ++index) {
        Member& member = members_[index];
        if (!member.result || (needsRows_ && !job_.steps[index].stepsRead().empty()))
            bind(index);
        Context context = context_;
        context.resources = shares[index];
        inStep(index, [&] {
            member.writers = std::make_unique<StepWriters>(member.bound, index, &outputs, keepingOf(index), context);
        });
        // A small result is kept, so that a look-up that matches nothing can be explained.
        const bool isLarge = std::cmp_greater(member.result->info().size, 16 * context.resources.batchBytes());
        member.result->setProducer(
            [this, index, context](TableWriter* next, const std::stop_token& stop) mutable {
                context.stop = stop;
                inStep(index, [&] { runMember(index, next, context); });
            },
            isLarge && job_.readersOf(index) == 1 && context.resources.usesThreads());
    }
    checkTotalsAreKnown();
    for (const Member& member : members_ | std::views::reverse)
        member.result->complete(false, context_.stop);
    return conclude();
}

Job Chain::jobToSave() const {
    Job saved = job_;
    for (std::size_t index = 0; Step & step : saved.steps) {
        const PerSide<SharedTable>& tables = members_[index++].bound.prepared.expectable;
        for (const Side side : step.sides()) {
            if (step.expected[side].empty() && !stepIn(tables[side]->info.path))
                step.expected[side] = expectedFieldsOf(tables[side]->info);
        }
    }
    return saved;
}

void Chain::inStep(std::size_t index, const std::function<void()>& work) const {
    try {
        work();
    } catch (const Failure& failure) {
        if (members_.size() == 1)
            throw;
        throw Failure(failure.kind(), ofStep(index, failure.messages()));
    }
}

PlanWatcher Chain::watcherOf(std::size_t index) const {
    return extras_.whenPlanned ? std::bind_front(extras_.whenPlanned, index) : PlanWatcher();
}

void Chain::bind(std::size_t index) {
    inStep(index, [&] {
        Step step = job_.stepToRun(index);
        step.keepsLists = !job_.workpaperPath.isEmpty() || (extras_.keepsTables && !cluster::runsOnCluster(step));
        PerSide<SharedTable>& opened = members_[index].bound.opened;
        cluster::requireOrderOfScope(step);
        if (opened.primary)
            opened = withNewResults(opened, results_);
        else if (cluster::runsOnCluster(step))
            opened = cluster::openPreviews(step, context_);
        else
            opened = openTables(step, context_, results_);
        if (std::ranges::any_of(std::span(job_.steps).subspan(index + 1), restsOnTypes))
            opened = allSettled(opened, context_);
        members_[index].bound = bindStep(step, opened, context_, watcherOf(index));
    });
    const auto file = std::make_shared<ResultFile>(resultInfoOf(members_[index].bound, index), context_);
    members_[index].result = file;
    results_[index] = std::make_shared<Table>(Table{file->info(), {file}});
}

StepWriters::Keeping Chain::keepingOf(std::size_t index) const {
    return {.keepsResult = members_[index].bound.step.keepsLists && index + 1 == members_.size(),
            .isForWorkpaper = !job_.workpaperPath.isEmpty()};
}

bool Chain::hasMissedRows() const {
    return std::ranges::any_of(members_,
                               [](const Member& member) { return member.result && member.result->wasMissed(); });
}

void Chain::checkTotalsAreKnown() const {
    for (std::size_t index = 0; index < members_.size(); ++index) {
        for (const QString& total : job_.steps[index].totals) {
            const auto sumsIt = [&](const Member& member) { return listsName(member.bound.plan.totals, total); };
            if (std::ranges::none_of(members_, sumsIt)) {
                throw Failure(Failure::Kind::Request,
                              unknownFieldMessage(total, members_[index].bound.plan.fields, {.step = index}));
            }
        }
    }
}

/// The steps may all be at work at once. A quarter of what workbooks leave of the budget is shared evenly, and the rest
/// by what each holds.
std::vector<Resources> Chain::sharesOfBudget() const {
    std::vector<double> held;
    held.reserve(members_.size());
    for (const Member& member : members_)
        held.push_back(member.result ? 1 + static_cast<double>(bytesHeldBy(member.bound)) : 0);
    std::ranges::replace(held, 0.0, std::ranges::max(held));
    const double allHeld = std::accumulate(held.begin(), held.end(), 0.0);
    const auto workbooks = context_.workbooks.lock();
    const std::size_t memory = context_.resources.memory - (workbooks ? workbooks->memory() : 0);
    std::vector<Resources> shares(held.size(), context_.resources);
    for (std::size_t index = 0; index < held.size(); ++index) {
        const double share = 0.25 / static_cast<double>(held.size()) + 0.75 * held[index] / allHeld;
        shares[index].memory = static_cast<std::size_t>(share * static_cast<double>(memory));
    }
    return shares;
}

void Chain::runMember(std::size_t index, TableWriter* next, const Context& context) {
    Member& member = members_[index];
    const BoundStep& bound = member.bound;
    Destinations destinations = member.writers->destinations;
    if (next != nullptr)
        destinations.result.push_back(next);
    destinations.onlyTriesCells = job_.isDryRun && next == nullptr && !member.writers->mindsEveryRow();
    const auto canReadAgain = [&] {
        return std::ranges::none_of(bound.step.stepsRead(),
                                    [&](std::size_t read) { return members_[read].result->hasStreamed(); });
    };
    const auto summaryOf = [&](const BoundStep& step) {
        return job_.isDryRun ? dryRun(step.step, step.prepared.scoped, step.plan, destinations, context)
                             : runStep(step, destinations, context, canReadAgain);
    };
    try {
        destinations.stopsAtLateValue = true;
        member.summary = summaryOf(bound);
    } catch (const LateValue&) {
        destinations.stopsAtLateValue = false;
        member.summary = summaryOf(bindStep(bound.step, allSettled(bound.opened, context), context));
        // The tables that the writers keep have the earlier types.
        member.summary.tables.primary->hasLateValues = true;
    }
    member.writers->addTo(member.summary);
}

std::vector<Summary> Chain::conclude() {
    std::vector<Summary> summaries;
    for (std::size_t index = 0; index < members_.size(); ++index) {
        Summary& summary = summaries.emplace_back(std::move(members_[index].summary));
        inStep(index, [&] {
            judgeAgain(members_[index].bound, summary, context_, watcherOf(index));
            cluster::requireOrderOfRepeats(summary.step, summary);
            checkStepsTie(summaries);
        });
        if (job_.isUnused(index))
            summary.notes.push_back({.text = QObject::tr("No later step reads its result, and it writes no file.")});
        if (members_.size() > 1)
            summary.notes = ofStep(index, summary.notes);
    }
    return summaries;
}

} // namespace interfile
