#include "core/run/step_result.h"

#include "core/cluster/row_order.h"
#include "core/plan/settling.h"
#include "core/run/step_writers.h"

namespace interfile {

StepResult computeStep(const Step& step, std::size_t index, EarlierResults earlier, const Context& context) {
    cluster::requireOrderOfScope(step);
    Step listing = step;
    listing.keepsLists = true;
    const BoundStep bound = bindStep(listing, allSettled(openTables(step, context, earlier), context), context);
    const auto file = std::make_shared<ResultFile>(resultInfoOf(bound, index), context);
    StepResult result{std::make_shared<Table>(Table{file->info(), {file}})};
    file->setProducer(
        [&](TableWriter* writer, const std::stop_token&) {
            StepWriters writers(bound, index, nullptr, {}, context);
            writers.destinations.result.push_back(writer);
            writers.destinations.marksChanges = true;
            result.summary = runStep(bound, writers.destinations, context, [] { return true; });
            writers.addTo(result.summary);
        },
        false);
    file->complete(true, context.stop);
    cluster::requireOrderOfRepeats(step, result.summary);
    return result;
}

} // namespace interfile
