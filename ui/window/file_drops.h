#pragma once

#include "core/base/side.h"

#include <QObject>

#include <optional>

class QDropEvent;
class QMainWindow;

namespace interfile {

class JobDocument;
class Workspace;

/// Takes the files that are dropped on the window, and says in its status bar beforehand what will become of them.
class FileDrops : public QObject {
    Q_OBJECT

public:
    FileDrops(const JobDocument* document, const Workspace* workspace, QMainWindow* window);

signals:
    /// A table or a job. Two files come as the primary and then the secondary.
    void dropped(interfile::Side side, const QString& path);
    /// Tables to append, with the side that is to have them if there is one.
    void droppedMany(const QStringList& paths, std::optional<interfile::Side> side);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Whether they are to be appended.
    bool areMany(const QStringList& paths) const;
    /// Where the first of `paths` goes. Empty if there is no place for it.
    std::optional<Side> firstSide(const QStringList& paths, const QDropEvent& event) const;
    void take(const QStringList& paths, std::optional<Side> first);

    const JobDocument* document_;
    const Workspace* workspace_;
    QMainWindow* window_;
};

} // namespace interfile
