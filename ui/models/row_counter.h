#pragma once

#include "core/browse/row_index.h"
#include "ui/tasks/task.h"

#include <QElapsedTimer>
#include <QTimer>

namespace interfile {

/// Builds one RowIndex at a time in the background, and follows its tally.
class RowCounter : public QObject {
    Q_OBJECT

public:
    explicit RowCounter(QObject* parent = nullptr);
    ~RowCounter() override { stop(); }

    /// Drops the earlier index. No signal comes before the return to the event loop.
    void start(std::shared_ptr<RowIndex> index, const Resources& resources);
    void stop();

    /// Null when stopped.
    const std::shared_ptr<const RowIndex>& index() const { return index_; }
    const RowIndex::Tally& tally() const { return tally_; }
    bool isCounting() const { return building_.isRunning(); }
    /// Why it ended early, if it did.
    const std::optional<Failure>& failure() const { return failure_; }
    const Progress& progress() const { return building_.progress(); }

signals:
    /// A few times a second, and at the end.
    void counted();

private:
    void takeTally();

    std::shared_ptr<const RowIndex> index_;
    RowIndex::Tally tally_;
    std::optional<Failure> failure_;
    QTimer looks_;
    QElapsedTimer sinceTold_;
    Task building_{Priority::Pass};
};

/// Lets go of an index on another thread, since closing its temporary file may take a while.
void release(std::shared_ptr<const RowIndex> index);

} // namespace interfile
