#pragma once

#include "core/base/failure.h"
#include "ui/tasks/scheduler.h"

#include <QObject>

namespace interfile {

/// Has the scheduler do core work, and hands the outcome to the GUI thread. This is the only bridge between the two,
/// and no call on it waits.
///
/// The latest request wins: starting again, or destroying the task, stops the earlier work and drops its outcome. So
/// work must own all that it uses, as values or shared pointers, and never touch a widget or a model.
class Task : public QObject {
    Q_OBJECT

public:
    explicit Task(Priority priority = Priority::Awaited) : priority_(priority) {}
    ~Task() override { abandon(); }

    /// Calls `work(const Context&)` in the background and then `finished(Outcome<Result>)` on this thread. Work returns
    /// its result, or throws Failure or Cancelled.
    template <typename Work, typename Finished>
    void start(Work work, Finished finished) {
        using Result = std::invoke_result_t<Work, const Context&>;
        auto outcome = std::make_shared<Outcome<Result>>(Cancelled());
        launch([work = std::move(work),
                outcome](const Context& context) { *outcome = attempt([&] { return work(context); }); },
               [finished = std::move(finished), outcome] { finished(std::move(*outcome)); });
    }

    /// Asks the work to stop. Its outcome still arrives, and is a result if the work got to its end first.
    void cancel() { stop_.request_stop(); }
    /// Stops the work and drops its outcome.
    void abandon();

    bool isRunning() const { return finished_ && *finished_; }
    /// Of the latest work. Read it on a timer.
    const Progress& progress() const { return *progress_; }
    std::shared_ptr<const Progress> sharedProgress() const { return progress_; }

private:
    void launch(std::function<void(const Context&)> work, std::function<void()> finished);

    Priority priority_;
    std::stop_source stop_;
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
    std::shared_ptr<std::function<void()>> finished_;
};

} // namespace interfile
