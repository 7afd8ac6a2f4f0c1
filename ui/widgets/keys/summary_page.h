#pragma once

#include "ui/document/job_document.h"

#include <QWidget>

class QLabel;

namespace interfile {

class FieldBox;
class GroupChart;
class StatusLine;
class TableView;

/// A summary before it is saved: its groups as a grid and as a chart, and below them the rows of the one that is
/// chosen.
class SummaryPage : public QWidget {
    Q_OBJECT

public:
    explicit SummaryPage(const JobDocument* document, QWidget* parent = nullptr);

    TableView* groups() const { return groups_; }
    /// The grid that Copy and Find mean. Null while there is none in sight.
    TableView* shownRows() const;

private:
    QWidget* createGroups();
    QWidget* createChart();
    QWidget* createRows();
    void showOverview();
    void showStatus();
    void showRanking();
    void showCaption();
    /// `cells` start the group's row.
    void showGroup(const QStringList& cells);
    void showRowsTitle();

    const JobDocument* document_;
    Finding<Overview> shown_;
    StatusLine* status_;
    QWidget* body_ = nullptr;
    QLabel* groupsTitle_;
    TableView* groups_;
    FieldBox* measure_;
    QLabel* caption_;
    GroupChart* chart_;
    QLabel* rowsTitle_;
    TableView* rows_;
    /// The chart's field, if the user has chosen one.
    QString chosenMeasure_;
    /// Empty until one is chosen.
    QString chosenGroup_;
};

} // namespace interfile
