#pragma once

#include "core/combine/change_marks.h"
#include "ui/tasks/task.h"

#include <QCache>
#include <QTimer>

#include <map>
#include <set>

namespace interfile {

/// The old values in the rows of an update's result that were looked at last. Others are fetched in the background when
/// they are asked for.
class MarkCache : public QObject {
    Q_OBJECT

public:
    explicit MarkCache(QObject* parent = nullptr);

    /// Null for none.
    void setMarks(std::shared_ptr<const ChangeMarks> marks);

    /// Lasts until the return to the event loop. Null for a cell that is unchanged, or not fetched yet: ask again after
    /// `loaded`.
    const QString* oldValue(std::int64_t row, std::size_t field);

signals:
    void loaded();
    /// No more marks are fetched after this.
    void failed(const interfile::Failure& failure);

private:
    /// Old values by row and field.
    using Page = std::map<std::pair<std::int64_t, std::size_t>, QString>;

    void fetch();

    std::shared_ptr<const ChangeMarks> marks_;
    QCache<std::int64_t, Page> pages_;
    std::set<std::int64_t> wanted_;
    QTimer soon_;
    Task fetching_;
};

} // namespace interfile
