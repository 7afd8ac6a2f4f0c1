#include "ui/document/derivation.h"

#include "core/cluster/cluster.h"
#include "core/job/edits.h"

namespace interfile {

namespace {

bool looksAlike(const TableInfo& left, const TableInfo& right) {
    const auto readsAlike = [](const Field& one, const Field& other) {
        return one.name == other.name && one.format == other.format && one.rivalDates == other.rivalDates &&
               one.expression == other.expression;
    };
    return left.conversions == right.conversions && left.notes == right.notes &&
           std::ranges::equal(left.fields, right.fields, readsAlike);
}

/// Another table would send its view back to the first row, and have it counted and surveyed again.
SharedTable tableToShow(const Findings& found, const Findings& before, Side side) {
    SharedTable table = found.prepared.harmonized[side] ? found.prepared.harmonized[side] : found.opened[side];
    if (!table || found.opened[side] != before.opened[side])
        return table;
    const Stage stage = Stage::toPrepare(found.step, {});
    const bool pairsMatter = side == Side::Secondary && stage.primaryComputes() &&
                             (before.preparing.isPending() || stage != Stage::toPrepare(before.step, {}));
    const bool stays =
        found.preparing.isPending() || (!pairsMatter && looksAlike(table->info, before.shown[side]->info));
    return stays ? before.shown[side] : table;
}

/// Gathered files have rows only once they are aligned.
SharedTable stackToShow(const Findings& found, const Findings& before, Side side) {
    if (!found.opened[side] || found.awaitsTables())
        return found.opened[side] == before.opened[side] ? before.shown[side] : nullptr;
    if (found.prepared.harmonized[side])
        return found.prepared.harmonized[side];
    return found.alignment.value() ? found.alignment.value()->table : nullptr;
}

/// Null for those that `step` does not read, so that they are no part of its requests.
std::vector<SharedTable> resultsReadBy(const Step& step, std::span<const Findings> earlier) {
    std::vector<SharedTable> tables;
    for (const std::size_t index : step.stepsRead()) {
        if (index < earlier.size() && earlier[index].result.value()) {
            tables.resize(std::max(tables.size(), index + 1));
            tables[index] = earlier[index].result.value()->table;
        }
    }
    return tables;
}

Step withAllFields(Step step) {
    chooseFields(step, {}, {});
    step.output = {};
    return step;
}

/// What `cache` makes of `step`, which stands for that of `found`, once nothing is in its way.
template <typename Value>
Finding<Value> computed(Derived<Computing, Value>& cache, const Step& step, const Findings& found,
                        std::span<const Findings> earlier, const Resources& resources) {
    if (!found.plan.value() || !found.plan.value()->problems.empty())
        return found.awaitsTables() ? Finding<Value>::pending() : Finding<Value>();
    return cache.of({Stage::toRead(step, found.opened, resources), earlier.size(), resultsReadBy(step, earlier)});
}

} // namespace

Derivation::Derivation(const std::function<void()>& arrived)
    : files_(Priority::Awaited, fileStatesOf, arrived), opened_(Priority::Awaited, Opening::find, arrived),
      retyped_(Priority::Foresight, retypedByAllRows, arrived), aligned_(Priority::Awaited, Stage::align, arrived),
      prepared_(Priority::Awaited, Stage::prepare, arrived), plans_(Priority::Awaited, Stage::plan, arrived),
      surveys_(Priority::Foresight, Surveying::find, arrived),
      suggestions_(Priority::Awaited, Suggesting::find, arrived),
      forecasts_(Priority::Foresight, Stage::forecast, arrived),
      results_(Priority::Foresight, Computing::find, arrived), overviews_(Priority::Foresight, Overview::find, arrived),
      reviews_(Priority::Foresight, reviewOfStep, arrived),
      invitations_(Priority::Foresight, NameSeeking::isInvited, arrived),
      similarKeys_(Priority::Foresight, NameSeeking::find, arrived),
      nameReviews_(Priority::Awaited, NameDeciding::find, arrived) {
    looks_.callOnTimeout([this] { files_.recheck(); });
    looks_.start(pauseBetweenLooks);
}

std::vector<Findings> Derivation::of(const Job& job, std::span<const Findings> before) {
    std::vector<Findings> all;
    for (std::size_t index = 0; index < job.steps.size(); ++index) {
        Findings found{job.stepToRun(index)};
        openTables(found, all, job.resources.tempFolder);
        prepare(found, index < before.size() ? before[index] : Findings{found.step});
        const Traits traits = found.step.traits();
        const bool isLocal = !cluster::staysOnCluster(found.step);
        if (index + 1 < job.steps.size() || (traits.compares() && isLocal))
            found.result = computed(results_, found.step, found, all, job.resources);
        if (traits.groups && isLocal)
            found.overview = computed(overviews_, withAllFields(found.step), found, all, job.resources);
        if (traits.reconciles && isLocal)
            found.review = computed(reviews_, withAllFields(found.step), found, all, job.resources);
        examine(found, job.resources);
        if (found.step.hasNameKey() && isLocal)
            found.review = reviewNames(found, job.resources);
        all.push_back(std::move(found));
    }
    [](auto&... caches) { (caches.sweep(), ...); }(files_, opened_, retyped_, aligned_, prepared_, plans_, forecasts_,
                                                   results_, overviews_, reviews_, invitations_, similarKeys_,
                                                   nameReviews_);
    // Tables that are being prepared often turn out to have the rows that they had.
    if (std::ranges::none_of(all, [](const Findings& found) { return found.preparing.isPending(); })) {
        surveys_.sweep();
        suggestions_.sweep();
    }
    return all;
}

void Derivation::forgetTables() {
    files_.clear();
    opened_.clear();
}

void Derivation::openTables(Findings& found, std::span<const Findings> earlier, const QString& tempFolder) {
    for (const Side side : found.step.sides()) {
        found.opening[side] = open(found, side, earlier, tempFolder);
        if (const SharedTable* table = found.opening[side].value()) {
            // A table that cannot be read to its end says why in its own pane.
            const Finding retyped = retyped_.of(*table);
            found.opened[side] = retyped.value() ? *retyped.value() : *table;
        }
    }
}

Finding<SharedTable> Derivation::open(Findings& found, Side side, std::span<const Findings> earlier,
                                      const QString& tempFolder) {
    if (found.step.tables[side].path.isEmpty())
        return {};
    Opening request(found.step, side);
    const Finding files = files_.of(request.sources());
    for (const std::size_t index : request.step.stepsRead()) {
        if (index < earlier.size() && !earlier[index].result.value())
            return earlier[index].result.isPending() ? Finding<SharedTable>::pending() : Finding<SharedTable>();
    }
    if (files.isPending())
        return Finding<SharedTable>::pending();
    request.earlier = resultsReadBy(request.step, earlier);
    request.files = found.files[side] = files.value() ? *files.value() : FileStates();
    request.tempFolder = tempFolder;
    return opened_.of(request);
}

void Derivation::prepare(Findings& found, const Findings& before) {
    if (found.opened.primary || found.opened.secondary) {
        const Stage stage = Stage::toPrepare(found.step, found.opened);
        found.preparing = prepared_.of(stage, !stage.preparingReadsRows());
        if (found.step.gathers())
            found.alignment = aligned_.of(stage);
    }
    if (found.preparing.value())
        found.prepared = *found.preparing.value();
    if (found.preparing.value() && found.step.scope != Scope()) {
        found.preparing = prepared_.of(Stage::toScope(found.step, found.prepared.harmonized), true);
        found.prepared.scoped = found.preparing.value() ? found.preparing.value()->scoped : PerSide<SharedTable>();
    }
    for (const Side side : bothSides)
        found.shown[side] = found.step.gathers() ? stackToShow(found, before, side) : tableToShow(found, before, side);
    if (std::ranges::all_of(found.step.sides(), [&](Side side) { return found.prepared.scoped[side] != nullptr; }))
        found.plan = plans_.of({found.step, found.prepared.scoped}, true);
}

Finding<Review> Derivation::reviewNames(const Findings& found, const Resources& resources) {
    const Plan* plan = found.plan.value();
    if (!plan || plan->keys.primary.empty() || plan->keys.secondary.empty())
        return found.awaitsTables() ? Finding<Review>::pending() : Finding<Review>();
    const NameSeeking seeking{found.prepared.scoped, found.step.key, spellingsIn(found.step), resources};
    const Finding isInvited = invitations_.of(seeking);
    if (!found.step.seeksNames() && !(isInvited.value() && *isInvited.value()))
        return isInvited.isPending() ? Finding<Review>::pending() : Finding<Review>();
    const Finding keys = similarKeys_.of(seeking);
    if (keys.value())
        return nameReviews_.of({found.step, seeking, *keys.value()});
    return keys.failure() ? Finding<Review>(Failure(*keys.failure())) : Finding<Review>::pending(keys.progress());
}

void Derivation::examine(Findings& found, const Resources& resources) {
    const Step& step = found.step;
    for (const Side side : step.key.empty() ? std::span<const Side>() : step.sides()) {
        const SharedTable table = found.prepared.scoped[side];
        if (table && std::holds_alternative<Key>(attempt([&] { return resolveKey(step.key, table->info); })))
            found.survey[side] = surveys_.of({found.rows(side), step.key});
        else if (!table && found.awaitsTables())
            found.survey[side] = Finding<OrderSurvey>::pending();
    }
    const Plan* plan = found.plan.value();
    if (plan && step.sides().size() == bothSides.size() && !step.traits().reconciles) {
        found.suggestions = suggestions_.of({{found.rows(Side::Primary), found.rows(Side::Secondary)},
                                             step.matches() ? Purpose::Matching : Purpose::Stacking});
    }
    const auto lacksKey = [&](Side side) {
        return (step.lacksCriteria() || !step.key.empty()) && plan->keys[side].empty();
    };
    if (plan && std::ranges::none_of(step.sides(), lacksKey) && !cluster::staysOnCluster(step))
        found.forecast = forecasts_.of(Stage::toRead(step, found.prepared.scoped, resources));
}

} // namespace interfile
