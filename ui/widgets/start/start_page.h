#pragma once

#include "ui/document/sample.h"

#include <QWidget>

class QMenu;

namespace interfile {

class JobDocument;
class RecentJobs;

/// What the window shows until it has its tables: a drop target for each, the recent jobs and a few samples.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(JobDocument* document, QMenu* allSamples, QWidget* parent = nullptr);

    /// The latest first.
    void showRecentJobs(const QStringList& paths);

signals:
    void openRequested(interfile::Side side);
    void serverRequested(interfile::Side side);
    /// Two files that are dropped together come as the primary and then the secondary.
    void fileDropped(interfile::Side side, const QString& path);
    void sampleRequested(const interfile::Sample& sample);
    void jobChosen(const QString& path);

private:
    QWidget* createTarget(JobDocument* document, Side side);
    QLayout* createSamples(QMenu* all);

    RecentJobs* recentJobs_;
};

} // namespace interfile
