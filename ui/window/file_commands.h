#pragma once

#include "core/base/failure.h"
#include "core/job/job.h"
#include "core/table/table.h"
#include "ui/document/temporary_folder.h"
#include "ui/window/preferences.h"

#include <QObject>

class QFileDialog;

namespace interfile {

class JobDocument;
class JobRunner;
struct Sample;

/// The commands that need a file's name: they ask for it, or make one up, and then act. None waits for its dialog.
class FileCommands : public QObject {
    Q_OBJECT

public:
    /// Keeps the folders of `preferences` up to date.
    FileCommands(JobDocument* document, JobRunner* runner, Preferences& preferences, QWidget* window);

    void chooseTable(Side side);
    /// One whose files are read as one table.
    void chooseFolder(Side side);
    void openTable(Side side, const QString& path);
    void run();
    /// In a temporary folder, which goes with this object. An operation's sample runs at once.
    void openSample(const Sample& sample);
    /// The command line for the job, writing to the file that `run` would propose.
    QString command() const;
    bool isTemporary(const QString& path) const;

    void exportRows(const SharedTable& rows, const QString& fileName);

    // These need a result.
    void exportCopy();
    void showInFolder() const;
    void useAsPrimary();

signals:
    /// What was to be opened is an address or a SQLite file.
    void serverChosen(interfile::Side side, const QString& path);
    void sampleFailed(const interfile::Failure& failure);

private:
    void runToFile();
    QFileDialog* createOpenDialog(Side side, const QString& title);
    QFileDialog* createSaveDialog(const QString& title, const QString& proposal);
    /// Offers every format of a table.
    QFileDialog* createTableDialog(const QString& title, const QString& proposal);
    QString saveFolder() const;
    QString proposedOutput() const;

    JobDocument* document_;
    JobRunner* runner_;
    Preferences& preferences_;
    QWidget* window_;
    std::optional<TemporaryFolder> sampleFolder_;
    /// Named for a run that is under way or has stopped for a question, and so proposed for the next.
    QString unwrittenOutput_;
};

} // namespace interfile
