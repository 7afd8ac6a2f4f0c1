#pragma once

#include "ui/document/saved_files.h"
#include "ui/tasks/task.h"
#include "ui/window/preferences.h"

class QAction;
class QMenu;

namespace interfile {

class JobDocument;
class JobRunner;

/// The job's own file, the recent jobs and the saved report, with their commands. It asks its own questions, shows its
/// own failures, keeps its actions enabled or not, and does all file work in the background.
class JobFiles : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* open = nullptr;
        QMenu* recent = nullptr;
        QAction* save = nullptr;
        QAction* saveAs = nullptr;
        /// Takes the tables as they are now, whatever fields the job was saved with.
        QAction* forgetFields = nullptr;
        QAction* saveReport = nullptr;
    };

    /// Keeps the recent jobs of `preferences` up to date.
    JobFiles(JobDocument* document, JobRunner* runner, Preferences& preferences, QWidget* window);

    /// By its name alone.
    static bool isJob(const QString& path);

    const Actions& actions() const { return actions_; }
    /// Both are empty for a job that has no file.
    const QString& path() const { return path_; }
    QString name() const;
    bool isModified() const;
    /// Whether it is modified, and has a file, settings or steps. Tables alone are opened again faster than a job.
    bool isWorthSaving() const;
    /// The latest first.
    const QStringList& recentJobs() const { return preferences_.recentJobs; }

    /// Offers to save the present job first, and then asks for any of the new job's tables that has moved.
    void open(const QString& path);
    /// Offers to save the job if it is worth it, and calls `next` unless the user cancels or saving fails.
    void whenSavedOrGivenUp(const std::function<void()>& next);
    /// The same. What the document holds after `next` has no file, and is not modified.
    void leaveJob(const std::function<void()>& next);

signals:
    /// The document is about to get another job, which has nothing to do with its last.
    void jobReplaced();
    /// The path, whether the job is modified, or the recent jobs.
    void stateChanged();
    /// A sentence for the status bar.
    void finished(const QString& message);

private:
    using Next = std::function<void()>;

    void leaveFile();
    void createActions();
    void showState();
    void listRecentJobs();
    void adopt(const QString& path);

    void load(const QString& path);
    void findFiles(std::vector<MovedFile> moved, const QString& folder);
    void save(const Next& next);
    void saveAs(const Next& next);
    void write(const QString& path, const Next& next);
    void saveReport();
    QString jobFolder() const;

    JobDocument* document_;
    JobRunner* runner_;
    Preferences& preferences_;
    QWidget* window_;
    Actions actions_;
    QString path_;
    /// Tells a save that ends late that the document holds another job by now.
    int filesLeft_ = 0;
    Task loading_;
    Task saving_;
    Task reporting_;
};

} // namespace interfile
