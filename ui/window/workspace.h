#pragma once

#include "core/job/job.h"
#include "core/run/step_result.h"
#include "core/table/table.h"
#include "ui/tasks/derived.h"

#include <QWidget>

class QStackedWidget;
class QTabWidget;

namespace interfile {

class AdviceBar;
class FilesPane;
class JobDocument;
class JobPanel;
class JobRunner;
class KeysPage;
class OpenQuestions;
class ResultPage;
class ReviewPage;
class SummaryPage;
class TablePane;
class TableView;
class WindowActions;

/// The tabs with the tables, a look at what will come of them, and the result, the open question above them, and the
/// job's panel beside them.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// In the order of the tabs.
    enum Page { Tables, Keys, Reviewing, Result };

    Workspace(JobDocument* document, JobRunner* runner, OpenQuestions* questions, const WindowActions& actions,
              const QList<QAction*>& resultActions, QWidget* parent = nullptr);

    JobPanel* jobPanel() const { return jobPanel_; }
    FilesPane* filesPane() const { return files_; }
    TablePane* pane(Side side) const { return panes_[side]; }
    /// Carries out the commands that choose a page, or copy or seek among its rows.
    void answer(const WindowActions& actions);
    /// The page of the manual about what is in view.
    QString manualPage() const;

    bool hasPage(int page) const;
    void showPage(int page);
    /// Above the tabs, until the user closes it. An empty text hides it.
    void showAdvice(const QString& text);
    /// Above the tabs too, until the user closes it or changes the job.
    void showNotice(const QString& text);

    /// The rows that Copy and Find mean: the result's or a bar's while they are in sight, and otherwise the table that
    /// had the focus last. Brings them into view.
    TableView* activeRows();
    /// The table that is shown at this position on the screen, unless it is a lone one that may yet get a partner.
    std::optional<Side> sideAt(QPoint position) const;

signals:
    void openRequested(interfile::Side side);
    void exportRequested(const interfile::SharedTable& rows, const QString& fileName);

private:
    QWidget* createTablesPage(OpenQuestions* questions);
    QWidget* createCorner(const WindowActions& actions);
    void connectResult(JobRunner* runner);
    void connectViews();
    void connectNotes(ResultPage* page);
    void showStep();
    void showOutlook();
    /// The review of a reconciliation, and otherwise the second tab.
    void showMatches();
    void followEdit();
    void showLine(Side side, qint64 line);
    /// Whether the job still has the table that a message of an earlier run is about.
    bool stillHas(const Place& place) const;

    JobDocument* document_;
    const JobRunner* runner_;
    const OpenQuestions* questions_;
    AdviceBar* advice_;
    AdviceBar* notice_;
    QTabWidget* tabs_;
    FilesPane* files_;
    PerSide<TablePane*> panes_;
    KeysPage* keys_;
    SummaryPage* summary_;
    ResultPage* differences_;
    /// The second tab, with one of these three.
    QStackedWidget* outlooks_;
    ReviewPage* review_;
    /// The run's, which is the last step's, and that of any other.
    ResultPage* result_;
    ResultPage* stepResult_;
    QStackedWidget* results_;
    JobPanel* jobPanel_;
    /// For the operations whose outcome is handed on as a workpaper, until there is a result with that button.
    QWidget* earlyWorkpaper_ = nullptr;
    /// As the document had it when the last run started, and when the run that gave the result did.
    Job started_;
    Job ofResult_;
    /// As they were last shown.
    QStringList tables_;
    bool hasSummary_ = false;
    /// Whether the last step has a new summary, differences or review, which is to come into view when that step is
    /// shown.
    bool awaitsSummary_ = false;
    std::pair<std::size_t, Finding<StepResult>> shownResult_;
    Finding<StepResult> shownDifferences_;
    Side activeSide_ = Side::Primary;
};

} // namespace interfile
