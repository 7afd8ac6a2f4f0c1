#include "core/run/step_run.h"

#include "core/forecast/census.h"
#include "core/pipeline/match_notes.h"
#include "core/plan/settling.h"

namespace interfile {
namespace {

BoundStep boundAsItStands(const Step& step, const PerSide<SharedTable>& opened, const Context& context,
                          const PlanWatcher& watch) {
    BoundStep bound{step, opened, prepareTables(step, opened, context)};
    bound.plan = planStep(step, bound.prepared.scoped);
    if (watch)
        watch(bound.prepared.scoped, bound.plan);
    refuseProblems(bound.plan);
    return bound;
}

} // namespace

BoundStep bindStep(const Step& step, const PerSide<SharedTable>& opened, const Context& context,
                   const PlanWatcher& watch) {
    const PerSide<SharedTable> settled = settledFor(step, opened, context);
    try {
        return boundAsItStands(step, settled, context, watch);
    } catch (const Failure& failure) {
        if (failure.kind() != Failure::Kind::Data)
            throw;
        // A doubt or a conflict that the first rows raise may be settled by the later ones.
        return boundAsItStands(step, allSettled(settled, context), context, watch);
    }
}

void judgeAgain(BoundStep& bound, Summary& summary, const Context& context, const PlanWatcher& watch) {
    const auto mayBeMisjudged = [&](Side side) {
        const bool isSpared = side == Side::Secondary && summary.rowsSpared > 0;
        return summary.tables[side]->hasLateValues && !isSpared &&
               mustBeJudgedAgain(bound.step, side, summary.infos[side]);
    };
    if (std::ranges::none_of(bound.step.sides(), mayBeMisjudged))
        return;
    bound = boundAsItStands(bound.step, allSettled(bound.opened, context), context, watch);
    addNewNotes(summary, bound.plan.notes);
}

TableInfo resultInfoOf(const BoundStep& bound, std::size_t index) {
    const TableInfo& primary = bound.prepared.scoped.primary->info;
    TableInfo info{.place = {.table = nameOfResult(index)}, .path = pathOfResult(index), .fields = bound.plan.fields};
    if (bound.step.output.dialect == OutputDialect::Primary)
        info.dialect = primary.dialect;
    for (const Side side : bound.step.sides()) {
        const TableInfo& table = bound.prepared.scoped[side]->info;
        info.size += table.size;
        info.dialect.mayHaveDecimalCommas |= !table.dialect.pointIsDecimalMark();
    }
    info.answers = primary.answers;
    for (Field& field : info.fields) {
        field = {.name = field.name,
                 .format = field.format,
                 .isDeclared = field.isDeclared,
                 .rivalDates = field.rivalDates,
                 .sample = field.sample,
                 .mixed = field.mixed == Field::Mixed::Nowhere ? field.mixed : Field::Mixed::InEarlierStep};
        field.sample.isOpen = false;
    }
    return info;
}

Summary runStep(const BoundStep& bound, const Destinations& destinations, const Context& context,
                const std::function<bool()>& canReadAgain) {
    const auto& [step, opened, prepared, plan] = bound;
    Summary summary = Pipeline(step, prepared.scoped, plan, destinations, context).run();

    // Seeking hints would read the rows that a link has just spared.
    if (matchedNothing(summary) && !hasCensus(step))
        summary.notes.push_back(nothingMatchedNote(step, {}));
    else if (matchedNothing(summary) && summary.segments.empty() && summary.rowsSpared == 0 && canReadAgain())
        summary.notes.push_back(nothingMatchedNote(step, takeCensus(step, prepared.scoped, plan.keys, context).hints));
    else if (matchedNothing(summary))
        summary.notes.push_back({.text = QObject::tr("No row matched. A forecast says which key options would help.")});
    return summary;
}

void addNewNotes(Summary& summary, const std::vector<Message>& notes) {
    std::ranges::copy_if(notes, std::back_inserter(summary.notes),
                         [&](const Message& note) { return std::ranges::count(summary.notes, note) == 0; });
}

} // namespace interfile
