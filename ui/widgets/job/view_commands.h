#pragma once

#include "core/job/edits.h"
#include "core/view/keeping.h"
#include "core/view/view.h"

#include <QObject>

class QMenu;

namespace interfile {

class JobDocument;
class TableView;

/// What a grid can do to the job whose table it shows: keep its view, summarize by a field, and add a field.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    /// For the grid of that side of the step that is shown, or else of its result. The grid owns it.
    ViewCommands(JobDocument* document, std::optional<Side> side, TableView* grid);

signals:
    /// What an edit has done, for the user.
    void told(const QString& notice);

private:
    /// Tells the user if a filter rests on how the saved result spells its cells.
    bool refusesSpelling(const View& view, const TableInfo& table);
    QStringList fieldsOfResult() const;
    SummarySource summarySource() const { return side_ ? SummarySource::Table : SummarySource::Result; }
    void keep();
    void summarize(const Field& field);
    void addFieldActions(QMenu* menu, const Field& field);
    void addFieldToResult();

    JobDocument* document_;
    std::optional<Side> side_;
    TableView* grid_;
};

} // namespace interfile
