#pragma once

#include "core/review/review.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSplitter;
class QTreeWidget;
class QTreeWidgetItem;

namespace interfile {

/// The suggested matches one by one: both sides, what differs, and the other candidates. A decision takes one key.
class SuggestionView : public QWidget {
    Q_OBJECT

public:
    explicit SuggestionView(QWidget* parent = nullptr);

    /// `review` must last until the next call. Null shows none.
    void showReview(const Review* review);

signals:
    void decided(const QString& undoText, const std::vector<interfile::Decision>& decisions);

private:
    QLayout* createButtons();
    QPushButton* createButton(const char* name, const QString& text, const QString& key, void (SuggestionView::*act)());
    const Suggestion* current() const;
    const ReviewedRow* chosenCandidate() const;
    void showCurrent();
    void addRow(const QString& role, const ReviewedRow& row);
    void showButtons();

    void accept();
    void reject();
    void acceptCandidate();
    void acceptLikely();
    void rejectRest();
    using Choice = std::function<bool(const QTreeWidgetItem&, const Suggestion&)>;
    /// They leave the list at once, so that the next can be decided while the step is worked out again.
    std::vector<const Suggestion*> take(const Choice& isTaken);
    /// Or the current one, unless several are selected.
    std::vector<const Suggestion*> takeSelected();

    const Review* review_ = nullptr;
    QLabel* none_;
    QWidget* body_;
    QTreeWidget* list_;
    QLabel* reason_;
    QTreeWidget* rows_;
    QSplitter* splitter_ = nullptr;
    std::optional<bool> isSizedForNames_;
    QPushButton* accept_ = nullptr;
    QPushButton* reject_ = nullptr;
    QPushButton* acceptCandidate_ = nullptr;
    QPushButton* acceptLikely_ = nullptr;
    QPushButton* rejectRest_ = nullptr;
    /// In the list, which it keeps from one review to the next.
    int place_ = 0;
};

} // namespace interfile
