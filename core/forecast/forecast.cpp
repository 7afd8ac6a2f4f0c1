#include "core/forecast/forecast.h"

#include "core/base/wording.h"
#include "core/forecast/cell_watch.h"
#include "core/formats/open_writer.h"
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
    if (step.matches())
        summary.census = takeCensus(step, tables, plan.keys, context);
    if (matchedNothing(summary))
        summary.notes.push_back(nothingMatchedNote(summary.census->hints));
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
        if (!plan.keys.primary.empty() && !plan.keys.secondary.empty())
            forecast.census = takeCensus(step, tables, plan.keys, context);
        refuseProblems(plan);
        forecast.outcome = rehearse(presorted, tables, plan, {}, context, forecast.warnings);
    } catch (const Failure& failure) {
        forecast.outcome = failure;
    }
    return forecast;
}

} // namespace interfile
