#pragma once

#include "core/review/review.h"
#include "ui/tasks/derived.h"

#include <QTimer>
#include <QWidget>

class QPushButton;
class QScrollArea;
class QTabWidget;

namespace interfile {

class DecisionList;
class JobDocument;
class MatchedView;
class OpenItemsView;
class StatusLine;
class SuggestionView;
class TableView;

/// A step's suggested matches, what is left to match by hand, the decisions so far, and a reconciliation's
/// matches and totals.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPage(JobDocument* document, QWidget* parent = nullptr);

    /// The grid that Copy and Find mean. Null while there is none in sight.
    TableView* shownRows() const;

signals:
    void exportRequested(const interfile::SharedTable& rows, const QString& fileName);

private:
    void follow();
    void showReview();
    void showStatements();
    void showStatus();
    void showProgress();
    void unmatch(const std::vector<Decision>& rejections);
    void decide(const QString& undoText, const std::vector<Decision>& decisions);

    JobDocument* document_;
    /// It stays while the step is worked out again for a decision, which names its rows by their content.
    Finding<Review> shown_;
    Step shownStep_;
    ProgressMeter meter_;
    QTimer progressTimer_;
    StatusLine* status_;
    QPushButton* seek_;
    QTabWidget* tabs_;
    SuggestionView* suggestions_;
    OpenItemsView* openItems_;
    DecisionList* decisions_;
    MatchedView* matched_;
    QScrollArea* statements_;
};

} // namespace interfile
