#include "ui/document/temporary_folder.h"

#include "core/base/failure.h"
#include "ui/tasks/scheduler.h"

#include <QCoreApplication>
#include <QThread>

namespace interfile {

TemporaryFolder::TemporaryFolder(const Resources& resources)
    : folder_((resources.tempFolder.isEmpty() ? QDir::tempPath() : resources.tempFolder) + "/interfile-XXXXXX") {
    if (!folder_.isValid()) {
        throw Failure(Failure::Kind::System,
                      Message{.text = QObject::tr("No temporary folder can be made: %1").arg(folder_.errorString()),
                              .fixes = {{Fix::Action::ChooseTempFolder}}});
    }
}

TemporaryFolder::~TemporaryFolder() {
    const QCoreApplication* application = QCoreApplication::instance();
    if (!application || application->thread() != QThread::currentThread())
        return;
    folder_.setAutoRemove(false);
    Scheduler::instance().submit({.act = [path = path()](const Context&) { QDir(path).removeRecursively(); }});
}

} // namespace interfile
