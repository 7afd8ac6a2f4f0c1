#pragma once

#include <QWidget>

class QAction;
class QTabBar;

namespace interfile {

class JobDocument;

/// The job's steps in a row, each with how it stands. A click shows one. Hidden while there is only one.
class StepBar : public QWidget {
    Q_OBJECT

public:
    StepBar(JobDocument* document, QAction* add, QAction* remove, QWidget* parent = nullptr);

private:
    void showSteps();

    JobDocument* document_;
    QTabBar* steps_;
};

} // namespace interfile
