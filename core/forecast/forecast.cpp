#include "core/forecast/forecast.h"

#include "core/base/wording.h"
#include "core/forecast/cell_watch.h"
#include "core/formats/open_writer.h"
#include "core/names/unasked_search.h"
#include "core/pipeline/match_notes.h"
#include "core/pipeline/pipeline.h"

namespace interfile {
namespace {

Message sheetTooShortWarning(const Step& step, std::int64_t rows) {
    const QString consequence = namesWorkbook(step.output.path)
                                    ? QObject::tr("The run will refuse to write it as a workbook.")
                                    : QObject::tr("A spreadsheet would cut the rest off.");
    return {.text = QObject::tr("The result has %1, and a sheet holds %2 below its header. %3")
                        .arg(countedRows(rows), grouped(sheetRows - 1), consequence)};
}

/// Runs the step with each. One that gains no more than the one before it of that option is left out.
std::vector<Gain> gainsOfAlternatives(const Step& step, const PerSide<SharedTable>& tables, const Summary& summary,
                                      const Context& context) {
    const auto [primary, secondary] = summary.tables;
    std::vector<Gain> gains;
    if (!secondary || primary->unmatched == 0 || secondary->unmatched == 0)
        return gains;
    for (const Alternative& alternative : step.operation->alternatives()) {
        Step other = step;
        other.operation.options().take(alternative.option);
        const Summary outcome = Pipeline(other, tables, planStep(other, tables), {}, context).run();
        const std::int64_t rows = primary->unmatched - outcome.tables.primary->unmatched;
        const bool hasRival = !gains.empty() && gains.back().alternative.option.name == alternative.option.name;
        if (rows > (hasRival ? gains.back().rows : 0))
            gains.push_back({alternative, rows});
    }
    // The option that gains most comes first, with its values in their order.
    if (const auto best = std::ranges::max_element(gains, {}, &Gain::rows); best != gains.end()) {
        std::ranges::stable_partition(gains, [name = best->alternative.option.name](const Gain& gain) {
            return gain.alternative.option.name == name;
        });
    }
    return gains;
}

/// The pipeline, with a look at every cell.
Summary rehearse(const Step& step, const PerSide<SharedTable>& tables, const Plan& plan, Destinations destinations,
                 const Context& context, std::vector<Message>& warnings) {
    PerSide<CellWatch> watches;
    const bool guardsFormulas = step.output.dialect == OutputDialect::Excel || namesWorkbook(step.output.path);
    destinations.observe = [&](const SharedTable& table) {
        const Side side = table->info.place.side.value_or(Side::Primary);
        return watches[side].watching(table, plan.keys[side], guardsFormulas ? Sources() : plan.sources[side]);
    };
    Summary summary = Pipeline(step, tables, plan, destinations, context).run();
    for (const Side side : step.sides())
        std::ranges::copy(watches[side].warnings(), std::back_inserter(warnings));
    if (summary.rowsWritten >= sheetRows)
        warnings.push_back(sheetTooShortWarning(step, summary.rowsWritten));
    return summary;
}

} // namespace

Summary dryRun(const Step& step, const PerSide<SharedTable>& tables, const Plan& plan, const Destinations& destinations,
               const Context& context) {
    std::vector<Message> warnings;
    Summary summary = rehearse(step, tables, plan, destinations, context, warnings);
    summary.gains = gainsOfAlternatives(step, tables, summary, context);
    if (step.matches() && hasCensus(step))
        summary.census = takeCensus(step, tables, plan.keys, context, summary.aliases);
    if (step.hasNameKey() && !step.seeksNames() && summary.tables.primary->unmatched > 0 &&
        invitesSearch(tables, plan.keys, context))
        summary.similarNames = decideNames({tables, plan.keys, spellingsIn(step), context}, step, context).waiting;
    if (matchedNothing(summary))
        summary.notes.push_back(nothingMatchedNote(step, summary.census.value_or(KeyCensus()).hints));
    std::ranges::copy(warnings, std::back_inserter(summary.notes));
    return summary;
}

Forecast forecastStep(const Step& step, const PerSide<SharedTable>& tables, const Context& context) {
    Step presorted = step;
    presorted.presort = {true, true};
    // Matches count the same in any order, and are found faster without one.
    if (const Options options = presorted.operation.options(); options.find("order"))
        options.take({"order", "primary"});
    const Plan plan = planStep(presorted, tables);
    Forecast forecast;
    try {
        if (hasCensus(step) && !plan.keys.primary.empty() && !plan.keys.secondary.empty())
            forecast.census = takeCensus(step, tables, plan.keys, context);
        refuseProblems(plan);
        Summary summary = rehearse(presorted, tables, plan, {}, context, forecast.warnings);
        summary.gains = gainsOfAlternatives(presorted, tables, summary, context);
        // The first census stands where the run would stop, and knows of no decision.
        if (summary.aliases)
            forecast.census = takeCensus(step, tables, plan.keys, context, summary.aliases);
        forecast.outcome = std::move(summary);
    } catch (const Failure& failure) {
        forecast.outcome = failure;
    }
    return forecast;
}

} // namespace interfile
