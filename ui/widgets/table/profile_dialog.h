#pragma once

#include "core/structure/profile.h"
#include "ui/tasks/task.h"

#include <QDialog>
#include <QTimer>

class QProgressBar;
class QTreeWidget;

namespace interfile {

class JobDocument;
class ProfileView;
class StatusLine;

/// All fields of one side's table, profiled over all of its rows in the background, and again whenever it is read in
/// another way. The window stays usable beside it. While hidden it does no work, and keeps finished profiles.
class ProfileDialog : public QDialog {
    Q_OBJECT

public:
    ProfileDialog(JobDocument* document, Side side, QWidget* parent = nullptr);

    /// Leaves the choice as it is for a name that the table lacks.
    void showField(const QString& name);

signals:
    void lineChosen(qint64 line);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setUpFields();
    void followTable();
    /// Null stops the work and empties the dialog.
    void profileTable(SharedTable table);
    void listFields();
    void startProfiling();
    void showProgress();
    void showOutcome(Outcome<std::vector<FieldProfile>> outcome);
    void showCurrentField();

    JobDocument* document_;
    Side side_;
    SharedTable table_;
    /// Empty until they are there.
    std::vector<FieldProfile> profiles_;
    QString currentName_;

    QTreeWidget* fields_;
    ProfileView* view_;
    StatusLine* status_;
    QProgressBar* bar_;
    ProgressMeter meter_;
    QTimer timer_;
    Task profiling_{Priority::Pass};
};

} // namespace interfile
