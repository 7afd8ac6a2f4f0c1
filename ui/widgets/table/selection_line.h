#pragma once

#include "core/view/selection.h"
#include "ui/tasks/task.h"

#include <QLabel>
#include <QPointer>
#include <QTimer>

namespace interfile {

class TableView;

/// The count, the exact sum and the mean of what is selected in the grid of its window that had the focus last.
class SelectionLine : public QLabel {
    Q_OBJECT

public:
    explicit SelectionLine(QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(QWidget* focus);
    void forget();
    void showText(const QString& text);
    void recount();

    QPointer<TableView> view_;
    QTimer soon_;
    Task summing_{Priority::Awaited};
};

/// "14 cells · Sum 18,204.10 · Mean ≈ 1,300.2929".
QString selectionInWords(const SelectionFigures& figures);

} // namespace interfile
