#pragma once

#include "core/review/hand_match.h"
#include "core/review/review.h"
#include "ui/tasks/task.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace interfile {

class StatusLine;
class TableView;

/// The rows with a selected cell, up to one more than a match by hand may have.
PickedRows pickedIn(const TableView& view);

/// The open rows of both tables, among which the user selects some to match by hand.
class OpenItemsView : public QWidget {
    Q_OBJECT

public:
    explicit OpenItemsView(QWidget* parent = nullptr);

    /// `review` must last until the next call. Null shows none.
    void showReview(const Review* review, const Resources& resources);
    /// The one that had the focus last.
    TableView* activeRows() const;

signals:
    void decided(const QString& undoText, const std::vector<interfile::Decision>& decisions);

private:
    void weighSelection();
    void showMatch(const std::optional<HandMatch>& match);
    void showSums(const HandMatch& match);
    void showNames(const HandMatch& match);

    const Review* review_ = nullptr;
    PerSide<QLabel*> titles_;
    PerSide<TableView*> rows_;
    StatusLine* status_;
    QPushButton* match_;
    std::vector<Decision> acceptances_;
    Task weighing_;
};

} // namespace interfile
