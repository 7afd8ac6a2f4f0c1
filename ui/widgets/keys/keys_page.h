#pragma once

#include "core/table/table.h"
#include "ui/widgets/keys/match_chart.h"

#include <QWidget>

class QLabel;
class QStackedLayout;
class QTabWidget;

namespace interfile {

class CensusRowsView;
class JobDocument;
class KeyChart;
class MatchChart;
class MessageView;
class SegmentsCard;
class TableView;
struct RowGroup;

/// What can be known of the keys before the run: which rows match, where the keys lie, and what would match more.
class KeysPage : public QWidget {
    Q_OBJECT

public:
    KeysPage(JobDocument* document, QWidget* parent = nullptr);

    /// The rows behind a bar. Null unless they are in sight.
    TableView* shownRows() const;

    /// Not while a run is under way.
    void allowExport(bool isAllowed);

signals:
    void reviewRequested();
    /// The user wants to see this line of a table's file.
    void lineRequested(interfile::Side side, qint64 line);
    /// The rows behind a bar, and a name for their file.
    void exportRequested(const interfile::SharedTable& rows, const QString& fileName);

private:
    QWidget* createEmptyState();
    QWidget* createFindings();
    QLayout* createCharts();
    QWidget* createAdvice();
    QWidget* createDetails();
    QWidget* createSurveys();
    QWidget* createSegments();
    void showKeys();
    void showForecast();
    void showGroup(RowGroup group);
    QString whatIsMissing() const;
    QString verdictInWords() const;

    JobDocument* document_;
    QStackedLayout* pages_;
    QLabel* missing_;
    QLabel* verdict_;
    MatchChart* matches_;
    QLabel* relationship_;
    QLabel* rangeTitle_;
    KeyChart* range_;
    MessageView* warnings_;
    QTabWidget* details_;
    CensusRowsView* rows_;
    RowGroup shownGroup_ = MatchChart::groups.front();
    SegmentsCard* segments_;
};

} // namespace interfile
