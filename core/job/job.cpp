#include "core/job/job.h"

#include "core/io/file_system.h"
#include "core/job/options.h"
#include "core/job/saved_format.h"
#include "core/job/shared_totals.h"

namespace interfile {

Step Job::stepToRun(std::size_t index) const {
    Step step = steps.at(index);
    for (const Step& earlier : std::span(steps).first(index + 1)) {
        for (const Side side : bothSides) {
            for (const ExpectedField& field : earlier.expected[side]) {
                if (field.format == anyFormat)
                    step.mayBeGone << field.name;
            }
        }
    }
    if (steps.size() == 1)
        return step;
    step.runsLocally = step.sharesTotals = true;
    if (index + 1 < steps.size() && step.output.path == standardStream)
        step.output.path.clear();
    step.totals = totalsSharedWith(steps, index);
    return step;
}

std::size_t Job::readersOf(std::size_t index) const {
    std::size_t readers = 0;
    for (const Step& later : std::span(steps).subspan(index + 1))
        readers += static_cast<std::size_t>(std::ranges::count(later.stepsRead(), index));
    return readers;
}

bool Job::isUnused(std::size_t index) const {
    Step step = steps.at(index);
    const auto namesOutput = [](const Option& option) {
        return option.group == Option::Group::Writing && option.value.isPath && option.isGiven() &&
               option.name != "rejects";
    };
    return index + 1 < steps.size() && readersOf(index) == 0 && std::ranges::none_of(optionsOf(step), namesOutput);
}

} // namespace interfile
