#include "ui/tasks/task.h"

#include <QCoreApplication>
#include <QThread>
#include <QThreadPool>

namespace interfile {
namespace {

constexpr QStringView threadName = u"interfile-task";

/// Qt's global pool also works for the GUI thread, which waits for it.
QThreadPool& unattendedPool() {
    static QThreadPool pool;
    return pool;
}

} // namespace

void Task::abandon() {
    cancel();
    ++generation_;
    running_ = false;
}

void Task::launch(std::function<void(const Context&)> work, std::function<void()> finished) {
    abandon();
    stop_ = {};
    progress_ = std::make_shared<Progress>();
    running_ = true;

    QThread* thread = QThread::create(std::move(work), Context{.stop = stop_.get_token(), .progress = progress_});
    thread->setObjectName(threadName);
    thread->setParent(QCoreApplication::instance());
    connect(thread, &QThread::finished, this, [this, generation = generation_, finished = std::move(finished)] {
        if (generation != generation_)
            return;
        running_ = false;
        finished();
    });
    connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
}

void Task::startUnattended(std::function<void()> work) {
    unattendedPool().start(std::move(work));
}

void Task::waitForAll() {
    for (QThread* thread : QCoreApplication::instance()->findChildren<QThread*>(threadName.toString()))
        thread->wait();
    unattendedPool().waitForDone();
}

} // namespace interfile
