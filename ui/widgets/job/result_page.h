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
class AccountsView;
class ResultTabs;
class StatusLine;
class TableView;

/// The file that the last run wrote: its rows and its lists, its accounts, and the run's notes.
class ResultPage : public QWidget {
    Q_OBJECT

public:
    /// Each of `actions` gets a button beside the file's name.
    explicit ResultPage(const QList<QAction*>& actions, QWidget* parent = nullptr);

    void showResult(const RunResult& result);
    /// Of a step before the last, which only later steps read. Null if it has none yet.
    void showStepResult(std::size_t index, const StepResult* result);
    /// The same without a heading, for a look at any step's before it is run.
    void showUnsaved(const StepResult* result, const QString& stem);
    /// Lets go of the result's file.
    void clear();
    /// Says why the result may not be what the job would give now. An empty reason takes that back.
    void setOutdated(const QString& reason);
    /// The commands that export the run's result, as against a list or the result of an earlier step.
    void setResultExports(QAction* asCsv, QAction* asWorkbook) { exports_ = {{".csv", asCsv}, {".xlsx", asWorkbook}}; }

    /// That of the tab in view.
    TableView* view() const;
    ResultTabs* tabs() const { return tabs_; }
    /// For the fixes and the places that the user picks there.
    MessageView* notes() const { return notes_; }

signals:
    void exportRequested(const interfile::SharedTable& rows, const QString& fileName);

private:
    QLayout* createHeader(const QList<QAction*>& actions);
    QWidget* createOutdatedBox();
    QWidget* createEvidence();
    QWidget* createNotes();
    void showNotes(const std::vector<Message>& notes);
    void showEvidence(const JobSummary* summary);
    void showRows(const Outcome<SharedTable>& outcome);
    void exportShown(const QString& ending);

    QLabel* name_;
    QLabel* details_;
    QVBoxLayout* evidence_;
    AccountsView* accounts_ = nullptr;
    /// Those that come with a fix stay in sight, and the others follow the accounts.
    MessageView* notes_;
    MessageView* plainNotes_;
    MessageView* failure_;
    ResultTabs* tabs_;
    StatusLine* outdated_;
    std::map<QString, QAction*> exports_;
    /// What the name of an export starts with.
    QString stem_;
    Task opening_;
};

} // namespace interfile
