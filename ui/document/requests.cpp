#include "ui/document/requests.h"

#include "core/cluster/cluster.h"
#include "core/formats/open_writer.h"
#include "core/formats/table_types.h"
#include "core/names/unasked_search.h"
#include "core/operations/operations.h"
#include "core/plan/opening.h"
#include "core/review/name_review.h"
#include "core/review/reconciliation_review.h"

namespace interfile {

namespace {

bool areTypedAlike(const Fields& left, const Fields& right) {
    return std::ranges::equal(left, right, [](const Field& one, const Field& other) {
        return one.format == other.format && one.rivalDates == other.rivalDates &&
               one.sample.isWhole == other.sample.isWhole && one.sample.hasValues == other.sample.hasValues;
    });
}

bool haveSameTypes(const SharedTable& left, const SharedTable& right) {
    return areTypedAlike(left->info.fields, right->info.fields) &&
           std::ranges::equal(left->fieldsOfFiles, right->fieldsOfFiles, areTypedAlike) &&
           std::ranges::equal(left->parts, right->parts, haveSameTypes);
}

PerSide<Key> keysOf(const NameSeeking& request) {
    return {resolveKey(request.key, request.tables.primary->info),
            resolveKey(request.key, request.tables.secondary->info)};
}

Context within(const Resources& resources, Context context) {
    context.resources = resources;
    return context;
}

} // namespace

Step plainStep(Traits::Tables tables) {
    return {*std::ranges::find(allOperations(), tables, [](const AnyOperation& one) { return one->traits().tables; })};
}

Opening::Opening(const Step& whole, Side side)
    : step(whole.gathers() ? plainStep(Traits::Tables::Any) : plainStep()), side(side) {
    // Tables that will stay on their cluster may be far too large to fetch.
    step.tables[side] = cluster::staysOnCluster(whole) ? cluster::previewOf(whole.tables[side]) : whole.tables[side];
    step.morePaths = whole.morePaths;
    // So that all is worked out again when such a file changes.
    if (side == Side::Primary)
        step.decisionPaths = whole.decisionPaths;
    step.fileOptions = whole.fileOptions;
    // A type that is declared for a field holds for those that are paired with it.
    if (whole.gathers() && !step.tables[side].options.fields.empty())
        step.structure.map = whole.structure.map;
    // What a saved job expects can only overrule a way of reading that was chosen.
    if (step.tables[side].options != ReadOptions() || !step.fileOptions.empty())
        step.expected[side] = whole.expected[side];
}

std::vector<TableSpec> Opening::sources() const {
    std::vector<TableSpec> specs;
    for (const auto& [itsSide, spec] : step.sources()) {
        if (itsSide == side)
            specs.push_back(spec);
    }
    for (const QString& path : step.decisionPaths)
        specs.push_back({path});
    return specs;
}

SharedTable Opening::find(const Opening& request, const Context& context) {
    return openSide(request.step, request.side, within({.tempFolder = request.tempFolder}, context), request.earlier);
}

SharedTable retypedByAllRows(const SharedTable& opened, const Context& context) {
    const SharedTable settled = withSettledTypes(opened, context.stop);
    return haveSameTypes(opened, settled) ? opened : settled;
}

Stage Stage::toPrepare(const Step& whole, const PerSide<SharedTable>& opened) {
    Stage stage{plainStep(), opened};
    Step& step = stage.step;
    step.expected = whole.expected;
    step.conversions = whole.conversions;
    step.structure.asIs = whole.structure.asIs;
    // Only these ask which fields are partners.
    if (whole.gathers() || whole.structure.harmonize || stage.primaryComputes()) {
        step.operation = whole.operation;
        step.structure = whole.structure;
        step.fileOptions = whole.fileOptions;
        for (const KeyPart& part : whole.key)
            step.key.push_back({.field = part.field});
    }
    return stage;
}

Stage Stage::toScope(const Step& whole, const PerSide<SharedTable>& harmonized) {
    Stage stage{whole.traits().takesScope ? plainStep() : Step{whole.operation}, harmonized};
    stage.step.scope = whole.scope;
    stage.step.totals = whole.totals;
    return stage;
}

Stage Stage::toRead(Step whole, const PerSide<SharedTable>& tables, const Resources& resources) {
    whole.presort = {true, true};
    if (!namesWorkbook(whole.output.path))
        whole.output.path = OutputSpec().path;
    whole.changesPath.clear();
    whole.reviewsNames = whole.seeksNames();
    whole.suggestionsPath.clear();
    whole.unmatchedPaths = {};
    return {std::move(whole), tables, resources};
}

bool Stage::preparingReadsRows() const {
    return step.gathers() || step.structure.harmonize || step.conversions != decltype(step.conversions)();
}

bool Stage::primaryComputes() const {
    return std::ranges::count(step.conversions.primary, Conversion::Kind::Compute, &Conversion::kind) > 0;
}

PreparedTables Stage::prepare(const Stage& request, const Context& context) {
    return prepareTables(request.step, request.tables, context);
}

AlignedFiles Stage::align(const Stage& request, const Context& context) {
    return alignFiles(request.step, *request.tables.primary, context);
}

Plan Stage::plan(const Stage& request, const Context& /*context*/) {
    return planStep(request.step, request.tables);
}

Forecast Stage::forecast(const Stage& request, const Context& context) {
    return forecastStep(request.step, request.tables, within(request.resources, context));
}

StepResult Computing::find(const Computing& request, const Context& context) {
    return computeStep(request.stage.step, request.index, request.earlier, within(request.stage.resources, context));
}

Overview Overview::find(const Computing& request, const Context& context) {
    constexpr std::size_t mostBars = 40;
    Overview overview{Computing::find(request, context)};
    const Summary& summary = overview.groups.summary;
    std::size_t firstSum = summary.fields.size();
    for (const auto& sum : summary.summedInResult)
        firstSum = std::min(firstSum, sum->position);
    overview.rankings = largestGroups(*overview.groups.table, firstSum - 1, mostBars, context.stop);
    return overview;
}

Review reviewOfStep(const Computing& request, const Context& context) {
    StepResult result = Computing::find(request, context);
    return reviewOf(std::move(result.summary), *result.table, within(request.stage.resources, context));
}

bool NameSeeking::isInvited(const NameSeeking& request, const Context& context) {
    return invitesSearch(request.tables, keysOf(request), context);
}

std::shared_ptr<const SimilarKeys> NameSeeking::find(const NameSeeking& request, const Context& context) {
    return std::make_shared<SimilarKeys>(request.tables, keysOf(request), request.spellings,
                                         within(request.resources, context));
}

NameDeciding::NameDeciding(const Step& whole, const NameSeeking& seeking, std::shared_ptr<const SimilarKeys> found)
    : stage{{.operation = *whole.operation->withDefaults(),
             .names = whole.names,
             .key = whole.key,
             .decisions = whole.decisions,
             .decisionPaths = whole.decisionPaths,
             .acceptsLikely = whole.acceptsLikely},
            seeking.tables,
            seeking.resources},
      found(std::move(found)) {}

Review NameDeciding::find(const NameDeciding& request, const Context& context) {
    const auto& [step, tables, resources] = request.stage;
    return reviewOfNames(*request.found, step, tables, within(resources, context));
}

OrderSurvey Surveying::find(const Surveying& request, const Context& context) {
    const SharedTable table = request.rows.inScope();
    return surveyOrder(*table, resolveKey(request.key, table->info), context);
}

std::vector<KeySuggestion> Suggesting::find(const Suggesting& request, const Context& context) {
    return suggestKeys(*request.rows.primary.inScope(), *request.rows.secondary.inScope(), request.purpose, context);
}

} // namespace interfile
