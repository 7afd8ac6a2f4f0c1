#pragma once

#include "core/pipeline/pipeline.h"
#include "core/pipeline/summary.h"

namespace interfile {

/// What can be known of a job before it runs.
struct Forecast {
    /// Empty for a job without a usable key.
    std::optional<KeyCensus> census;
    /// The dry run's, or why the real run would stop.
    std::variant<Summary, Failure> outcome;
    /// Keys that a spreadsheet has damaged, cells that it would run, a result too long for a sheet, and values that do
    /// not fit their fields' types. A dry run gives these as notes.
    std::vector<Message> warnings;
};

/// The summary that the real run will give, with the warnings among its notes and, if it matches, the census. Throws
/// what that run would.
Summary dryRun(const Step& step, const PerSide<SharedTable>& tables, const Plan& plan, const Destinations& destinations,
               const Context& context);

/// `tables` are the prepared ones, in scope. Reads them whole, writes nothing and ignores the job's outputs. Presorts
/// are taken as read. Throws Cancelled.
Forecast forecastStep(const Step& step, const PerSide<SharedTable>& tables, const Context& context);

} // namespace interfile
