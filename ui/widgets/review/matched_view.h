#pragma once

#include "core/review/review.h"
#include "ui/tasks/task.h"

#include <QWidget>

class QPushButton;

namespace interfile {

class StatusLine;
class TableView;

/// The matches of a reconciliation, among which the user selects wrong ones to take apart.
class MatchedView : public QWidget {
    Q_OBJECT

public:
    explicit MatchedView(QWidget* parent = nullptr);

    /// `review` must last until the next call. Null, or one of names, shows none.
    void showReview(const Review* review, const Resources& resources);
    TableView* rows() const { return rows_; }

signals:
    void rejected(const std::vector<interfile::Decision>& rejections);

private:
    void showSelection();
    void unmatch();

    const Review* review_ = nullptr;
    TableView* rows_;
    StatusLine* status_;
    QPushButton* unmatch_;
    Task finding_;
};

} // namespace interfile
