#include "ui/window/file_drops.h"

#include "ui/document/job_document.h"
#include "ui/widgets/common/dropped_files.h"
#include "ui/window/job_files.h"
#include "ui/window/workspace.h"

#include <QDropEvent>
#include <QMainWindow>
#include <QStatusBar>

namespace interfile {
namespace {

QString dropInWords(const QStringList& paths, std::optional<Side> first) {
    if (!first)
        return FileDrops::tr("Drop two tables at once, or drop on the table that is to be replaced.");
    if (paths.size() > 1)
        return FileDrops::tr("Drop to open both tables.");
    if (JobFiles::isJob(paths.first()))
        return FileDrops::tr("Drop to open the job.");
    return first == Side::Primary ? FileDrops::tr("Drop to open as the primary.")
                                  : FileDrops::tr("Drop to open as the secondary.");
}

} // namespace

FileDrops::FileDrops(const JobDocument* document, const Workspace* workspace, QMainWindow* window)
    : QObject(window), document_(document), workspace_(workspace), window_(window) {
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

bool FileDrops::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave)
        window_->statusBar()->clearMessage();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    auto* drag = static_cast<QDropEvent*>(event);
    const QStringList paths = localFilesIn(*drag);
    if (paths.isEmpty())
        return false;
    const std::optional<Side> first = firstSide(paths, *drag);
    const bool appends = areMany(paths) && (first || document_->step().gathers() || document_->job().steps.size() == 1);
    if (type == QEvent::Drop && (first || appends))
        take(paths, first);
    else
        window_->statusBar()->showMessage(appends ? tr("Drop to append these tables.") : dropInWords(paths, first));
    acceptAsCopy(drag);
    return true;
}

bool FileDrops::areMany(const QStringList& paths) const {
    // Two tables in place of both would cut a step off from those before it.
    const qsizetype most = document_->job().steps.size() > 1 ? 1 : std::ssize(document_->step().sides());
    return std::ranges::none_of(paths, JobFiles::isJob) && (document_->step().gathers() || paths.size() > most);
}

std::optional<Side> FileDrops::firstSide(const QStringList& paths, const QDropEvent& event) const {
    if (std::ranges::any_of(paths, JobFiles::isJob))
        return paths.size() == 1 ? std::optional(Side::Primary) : std::nullopt;
    if (paths.size() > 1 && !areMany(paths))
        return Side::Primary;
    if (const auto side = workspace_->sideAt(window_->mapToGlobal(event.position().toPoint())))
        return side;
    for (const Side side : document_->step().sides()) {
        if (document_->step().tables[side].path.isEmpty())
            return side;
    }
    return {};
}

void FileDrops::take(const QStringList& paths, std::optional<Side> first) {
    window_->statusBar()->clearMessage();
    if (areMany(paths)) {
        emit droppedMany(paths, first);
        return;
    }
    emit dropped(*first, paths.first());
    if (paths.size() > 1)
        emit dropped(Side::Secondary, paths.last());
}

} // namespace interfile
