#pragma once

#include "core/pipeline/summary.h"
#include "core/plan/plan.h"
#include "core/table/table_writer.h"

namespace interfile {

/// Where the rows of a run go. All may be null, which makes it a dry run.
struct Destinations {
    TableWriter* result = nullptr;
    TableWriter* changes = nullptr;
    PerSide<TableWriter*> unmatched;
    TableWriter* rejects = nullptr;
    bool marksChanges = false;
    /// Gives each table a last stage that looks on.
    std::function<SharedTable(const SharedTable&)> observe;
};

/// Reads, combines and writes as a plan without problems says, and proves that the accounts tie. Each table is read on
/// a thread of its own, the calling thread combines them, and others write. Throws Failure or Cancelled.
Summary runPipeline(const Step& step, const PerSide<SharedTable>& tables, const Plan& plan,
                    const Destinations& destinations, const Context& context);

} // namespace interfile
