#include "core/job/job.h"

#include "core/io/file_system.h"
#include "core/job/options.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

bool converts(const Step& step, const QString& field) {
    return std::ranges::any_of(step.sides(), [&](Side side) {
        return std::ranges::any_of(step.conversions[side],
                                   [&](const Conversion& conversion) { return isSameName(conversion.field, field); });
    });
}

} // namespace

Step Job::stepToRun(std::size_t index) const {
    Step step = steps.at(index);
    if (steps.size() == 1)
        return step;
    step.runsLocally = step.sharesTotals = true;
    if (index + 1 < steps.size() && step.output.path == standardStream)
        step.output.path.clear();
    step.totals.clear();
    for (std::size_t asking = 0; asking < steps.size(); ++asking) {
        for (const QString& total : steps[asking].totals) {
            // Before it is converted, the field may hold no numbers at all.
            const auto between = std::span(steps).subspan(index + 1, std::max(asking, index) - index);
            const bool isMadeLater =
                std::ranges::any_of(between, [&](const Step& one) { return converts(one, total); });
            if (!isMadeLater && std::ranges::none_of(step.totals, std::bind_front(isSameName, total)))
                step.totals << total;
        }
    }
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
