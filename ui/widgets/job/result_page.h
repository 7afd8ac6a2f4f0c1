#pragma once

#include "core/run/step_result.h"
#include "ui/document/run_result.h"
#include "ui/tasks/task.h"

#include <QWidget>

class QAction;
class QLabel;
class QVBoxLayout;

namespace interfile {

class MessageView;
class ReconciliationView;
class StatusLine;
class TableView;

/// The file that the last run wrote: its rows, marked after an update, its reconciliation, and the run's notes.
class ResultPage : public QWidget {
    Q_OBJECT

public:
    /// Each of `actions` gets a button beside the file's name.
    explicit ResultPage(const QList<QAction*>& actions, QWidget* parent = nullptr);

    void showResult(const RunResult& result);
    /// Of a step before the last, which only later steps read. Null if it has none yet.
    void showStepResult(std::size_t index, const StepResult* result);
    /// Lets go of the result's file.
    void clear();
    /// Says why the result may not be what the job would give now. An empty reason takes that back.
    void setOutdated(const QString& reason);
    TableView* view() const { return view_; }
    /// For the fixes and the places that the user picks there.
    MessageView* notes() const { return notes_; }

private:
    QLayout* createHeader(const QList<QAction*>& actions);
    QWidget* createOutdatedBox();
    QWidget* createEvidence();
    QWidget* createNotes();
    QWidget* createReviewBar();
    void showRows(const Outcome<SharedTable>& outcome, const Summary& summary);
    void showLegend();

    QLabel* name_;
    QLabel* details_;
    QVBoxLayout* evidence_;
    ReconciliationView* reconciliation_ = nullptr;
    MessageView* notes_;
    MessageView* failure_;
    TableView* view_;
    QLabel* legend_;
    QWidget* review_;
    StatusLine* outdated_;
    Task opening_;
};

} // namespace interfile
