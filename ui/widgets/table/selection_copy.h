#pragma once

#include "core/view/selection.h"
#include "ui/tasks/task.h"

namespace interfile {

class RowWindowModel;

/// Reads the selected cells in the background, and puts them on the clipboard as text and as a table.
class SelectionCopy : public QObject {
    Q_OBJECT

public:
    /// Copies where the selection's rows cross its fields, in the view's layout.
    void start(const RowWindowModel& rows, const std::vector<CellRun>& selection);

signals:
    void failed(const QString& reason);

private:
    Task copying_;
};

} // namespace interfile
