#include "core/run/step_result.h"

#include "core/cluster/row_order.h"
#include "core/plan/settling.h"
#include "core/run/step_run.h"

namespace interfile {

StepResult computeStep(const Step& step, std::size_t index, EarlierResults earlier, const Context& context) {
    cluster::requireOrderOfScope(step);
    const BoundStep bound = bindStep(step, allSettled(openTables(step, context, earlier), context), context);
    const auto file = std::make_shared<ResultFile>(resultInfoOf(bound, index), context);
    StepResult result{std::make_shared<Table>(Table{file->info(), {file}})};
    file->setProducer(
        [&](TableWriter* writer, const std::stop_token&) {
            result.summary = runStep(bound, {.result = {writer}}, context, [] { return true; });
        },
        false);
    file->complete(true, context.stop);
    cluster::requireOrderOfRepeats(step, result.summary);
    return result;
}

} // namespace interfile
