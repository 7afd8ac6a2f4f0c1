#include "ui/document/result_watch.h"

#include "ui/document/job_runner.h"

namespace interfile {
namespace {

constexpr std::chrono::seconds pauseBetweenLooks(1);

QString firstDifference(const FileStates& earlier, const FileStates& now) {
    const auto [before, after] = std::ranges::mismatch(earlier, now);
    if (after != now.end() && !earlier.contains(after->first))
        return after->first;
    return before == earlier.end() ? QString() : before->first;
}

} // namespace

ResultWatch::ResultWatch(const JobRunner* runner, QObject* parent) : QObject(parent), runner_(runner) {
    pause_.setSingleShot(true);
    pause_.setInterval(pauseBetweenLooks);
    connect(&pause_, &QTimer::timeout, this, &ResultWatch::look);
    connect(runner, &JobRunner::succeeded, this, &ResultWatch::restart);
    connect(runner, &JobRunner::resultForgotten, this, &ResultWatch::restart);
}

void ResultWatch::restart() {
    looking_.abandon();
    setChangedFile({});
    pause_.start();
}

void ResultWatch::look() {
    const std::optional<RunResult>& result = runner_->result();
    if (!result)
        return;
    looking_.start([job = result->job, earlier = result->fileStates](
                       const Context& context) { return firstDifference(earlier, fileStatesOf(job, *context.files)); },
                   [this](const Outcome<QString>& outcome) {
                       if (const auto* path = std::get_if<QString>(&outcome))
                           setChangedFile(*path);
                       pause_.start();
                   });
}

void ResultWatch::setChangedFile(const QString& path) {
    if (std::exchange(changedFile_, path) != path)
        emit changed();
}

} // namespace interfile
