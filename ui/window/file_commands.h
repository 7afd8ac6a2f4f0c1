#pragma once

#include "core/base/failure.h"
#include "core/job/job.h"
#include "core/table/table.h"
#include "ui/tasks/task.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/window/preferences.h"

#include <QObject>

namespace interfile {

class JobDocument;
class JobRunner;

/// The commands that need a file's name: they ask for it, or make one up, and then act. None waits for its dialog.
class FileCommands : public QObject {
    Q_OBJECT

public:
    /// Keeps the folders of `preferences` up to date.
    FileCommands(JobDocument* document, JobRunner* runner, Preferences& preferences, QWidget* window);

    /// A job without tables takes several at once.
    void chooseTable(Side side);
    /// One whose files are read as one table.
    void chooseFolder(Side side);
    void openTable(Side side, const QString& path);
    /// The same, except that a folder with which a job starts has its files appended.
    void takeTable(Side side, const QString& path);
    void chooseFilesToAppend();
    void chooseFolderToAppend();
    void append(const QStringList& paths, std::optional<Side> side = {});
    /// Asks for the result's name.
    void run();
    /// The same, for a file even if the job's tables are on a cluster.
    void runToFile();
    /// The same, proposing a workbook.
    void runToWorkbook();
    /// Whether the job names a file for its result, and the user has named no other since.
    bool knowsOutput() const;
    /// Puts the job's command line on the clipboard, writing to the file that `run` would propose.
    void copyCommand();
    /// A folder that will not last, and so is never proposed.
    void avoidFolder(const QString& folder) { avoidedFolder_ = folder; }

    void exportRows(const SharedTable& rows, const QString& fileName);

    /// Offers CSV for a table that is too long for a sheet. Without a result it runs the job first, into a free name
    /// beside the workpaper.
    void saveWorkpaper();

    // These need a result.
    /// `ending` stands for the format that is proposed.
    void exportCopy(const QString& ending);
    void showInFolder();

signals:
    /// What was to be opened is an address or a SQLite file.
    void serverChosen(interfile::Side side, const QString& path);
    void firstFilesChosen(const QStringList& paths);
    void commandCopied();

private:
    void runInto(const PathProposal& propose);
    void rememberOutput();
    void askForWorkpaperName();
    void runForWorkpaper(const QString& path);
    void saveAwaitedWorkpaper();
    /// Offers every format of a table.
    void askForTableName(const QString& title, const PathProposal& propose, const PathUse& use);
    /// A name that no file has yet, where the user last saved, or else beside the primary.
    PathProposal proposalOf(const QString& name) const;
    PathProposal outputProposal() const;
    /// `first` and the usual ones, but none whose files are a table of the job.
    QStringList saveFolders(const QString& first = {}) const;

    JobDocument* document_;
    JobRunner* runner_;
    Preferences& preferences_;
    QWidget* window_;
    QString avoidedFolder_;
    /// Named for a run that is under way or has stopped for a question, and so proposed for the next.
    QString unwrittenOutput_;
    QString awaitedWorkpaper_;
    Task copying_;
    Task showing_;
};

} // namespace interfile
