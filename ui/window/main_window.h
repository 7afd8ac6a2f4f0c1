#pragma once

#include "ui/document/job_document.h"
#include "ui/document/job_runner.h"
#include "ui/document/open_questions.h"
#include "ui/window/file_commands.h"
#include "ui/window/sample_folder.h"
#include "ui/window/server_commands.h"
#include "ui/window/window_actions.h"

#include <QMainWindow>

class QStackedWidget;

namespace interfile {

class StartPage;
class Workspace;

/// Connects the commands, the pages and the job. It holds no knowledge of tables.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `settings` must outlive the window, and `files`, through which runs read and write, its last run.
    explicit MainWindow(QSettings& settings, FileSystem& files = realFileSystem());
    ~MainWindow() override;

    JobDocument* document() { return &document_; }
    Logins* logins() { return servers_.logins(); }
    /// The first as the primary, the second as the secondary; or more to append; or one saved job.
    void openFiles(const QStringList& paths);

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void connectTables();
    void connectServers();
    void connectJobs();
    void connectSteps();
    void connectRun();
    void connectResult();
    void connectQuestions();
    void connectView();
    void openFile(Side side, const QString& path);
    void openSample(const Sample& sample);
    void openUnpacked(const Sample& sample, const UnpackedSample& unpacked);
    /// Whether Run writes to the job's own file, and so asks nothing.
    bool runsAgain() const { return !jobFiles_.path().isEmpty() && files_.knowsOutput(); }
    void run();
    void showState();
    void showStateOfStep();
    void showStateOfRun();
    void showTitle();
    /// Adds that no file was changed, where that is known.
    void showEnd(const QString& ending);
    void showFailure(const Failure& failure);
    void showExport(const QString& path, const std::vector<Message>& notes);
    void showWizard();
    void stopAndClose();

    QSettings& settings_;
    Preferences preferences_;
    JobDocument document_;
    JobRunner runner_;
    OpenQuestions questions_;
    SampleFolder samples_;
    FileCommands files_;
    ServerCommands servers_;
    JobFiles jobFiles_;
    WindowActions actions_;
    QStackedWidget* stack_;
    StartPage* start_;
    Workspace* workspace_;
};

} // namespace interfile
