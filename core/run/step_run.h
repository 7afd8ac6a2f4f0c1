#pragma once

#include "core/pipeline/pipeline.h"
#include "core/plan/prepare.h"
#include "core/run/result_file.h"

namespace interfile {

using PlanWatcher = std::function<void(const PerSide<SharedTable>&, const Plan&)>;

/// A step with its tables, and a plan that has no problems.
struct BoundStep {
    Step step;
    PerSide<SharedTable> opened;
    PreparedTables prepared;
    Plan plan;
};

/// Settles the types that the step rests on, prepares its tables and plans it. `watch`, if given, sees each plan before
/// its problems are thrown. Throws Failure or Cancelled.
BoundStep bindStep(const Step& step, const PerSide<SharedTable>& opened, const Context& context,
                   const PlanWatcher& watch = {});

/// After the run: binds the step again if late values may have made its plan wrong, and throws what that shows.
void judgeAgain(BoundStep& bound, Summary& summary, const Context& context, const PlanWatcher& watch = {});

/// What the steps after it know of the result of the step at `index`. Its size is an estimate.
TableInfo resultInfoOf(const BoundStep& bound, std::size_t index);

/// Runs the step on this computer. If nothing matches and it `canReadAgain`, it seeks the key options that would help.
Summary runStep(const BoundStep& bound, const Destinations& destinations, const Context& context,
                const std::function<bool()>& canReadAgain);

void addNewNotes(Summary& summary, const std::vector<Message>& notes);

} // namespace interfile
