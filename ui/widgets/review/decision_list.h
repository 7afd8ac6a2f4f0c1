#pragma once

#include "ui/tasks/task.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace interfile {

class JobDocument;
class StatusLine;

/// The decisions that the job keeps, to be taken back, and those of a file.
class DecisionList : public QWidget {
    Q_OBJECT

public:
    explicit DecisionList(JobDocument* document, QWidget* parent = nullptr);

signals:
    void exportRequested();

private:
    void showDecisions();
    void showUse();
    void takeBack();
    void import(const QString& path);

    JobDocument* document_;
    QTreeWidget* list_;
    StatusLine* status_;
    QPushButton* takeBack_;
    QPushButton* dropFile_;
    Task importing_;
};

} // namespace interfile
