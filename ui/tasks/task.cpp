#include "ui/tasks/task.h"

#include <QCoreApplication>

namespace interfile {

void Task::abandon() {
    cancel();
    finished_.reset();
}

void Task::launch(std::function<void(const Context&)> work, std::function<void()> finished) {
    abandon();
    stop_ = {};
    progress_ = std::make_shared<Progress>();
    finished_ = std::make_shared<std::function<void()>>(std::move(finished));
    const auto deliver = [awaited = std::weak_ptr(finished_)] {
        if (const auto call = awaited.lock())
            std::exchange(*call, {})();
    };
    const auto ended = [deliver] { QMetaObject::invokeMethod(qApp, deliver, Qt::QueuedConnection); };
    Scheduler::instance().submit({priority_, std::move(work), ended, progress_, stop_});
}

} // namespace interfile
