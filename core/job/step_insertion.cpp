#include "core/job/step_insertion.h"

namespace interfile {
namespace {

/// Whatever reads the result at `firstMoved`, or a later one, reads the next instead.
void insertAt(Job& job, std::size_t index, const Step& step, std::size_t firstMoved) {
    for (Step& later : std::span(job.steps).subspan(index)) {
        for (QString* path : later.tablePaths()) {
            if (const auto read = stepIn(*path); read && *read >= firstMoved)
                *path = pathOfResult(*read + 1);
        }
    }
    job.steps.insert(job.steps.begin() + static_cast<std::ptrdiff_t>(index), step);
}

} // namespace

void insertStepBefore(Job& job, std::size_t index, Side side, const Step& step) {
    insertAt(job, index, step, index);
    Step& reader = job.steps.at(index + 1);
    reader.tables[side] = {pathOfResult(index)};
    reader.expected[side].clear();
}

void insertStepAfter(Job& job, std::size_t index, Step step) {
    step.tables.primary = {pathOfResult(index)};
    if (index + 1 == job.steps.size())
        step.output = std::exchange(job.output(), {});
    insertAt(job, index + 1, step, index);
}

} // namespace interfile
