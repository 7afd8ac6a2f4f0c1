#pragma once

#include "core/job/job.h"
#include "ui/tasks/task.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace interfile {

class JobDocument;
class MessageView;

/// `job`, whose tables are on one cluster, with its result there too: in the table that it names, or beside the
/// primary.
Job writingToCluster(Job job);

/// Asks by which field a cluster's table is ordered, and edits the document.
void askForRowOrder(JobDocument* document, Side side, QWidget* parent);

/// Stands in for the file dialog when a job runs on its cluster: names the result's table and shows the SQL, or why
/// there is none. It is accepted with the document's job ready to run, there or, if the user so chose, locally.
class ClusterDialog : public QDialog {
    Q_OBJECT

public:
    explicit ClusterDialog(JobDocument* document, QWidget* parent = nullptr);

    /// The document's, with the table that was chosen here.
    Job job() const;

private:
    QLayout* createForm();
    QLayout* createButtons();
    void follow();
    void translate();
    void applyFix(const Fix& fix, const Place& place);

    JobDocument* document_;
    Task task_;
    QTimer delay_;
    QLineEdit* table_;
    QCheckBox* replace_;
    PerSide<QComboBox*> order_;
    MessageView* messages_;
    QPlainTextEdit* sql_;
    QPushButton* run_;
};

} // namespace interfile
