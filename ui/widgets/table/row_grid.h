#pragma once

#include "core/browse/cell_search.h"
#include "ui/widgets/table/grid_selection.h"

#include <QTableView>

namespace interfile {

class FieldHeader;

/// A grid that scrolls through a whole view by moving its model's window before the visible rows reach an edge. Rows
/// are named by their number in the view, from 0. Its columns follow the view's layout.
class RowGrid : public QTableView {
    Q_OBJECT

public:
    explicit RowGrid(RowWindowModel* rows, QWidget* parent = nullptr);

    /// Spans all rows, where the grid's own would span the window. It is for the grid's owner to lay out.
    QScrollBar* tableScrollBar() const { return tableBar_; }
    FieldHeader* fieldHeader() const { return header_; }

    qint64 topRow() const;
    std::optional<CellPosition> currentCell() const;
    /// Scrolls to a counted cell and makes it the current one. The first that is shown stands for a hidden one.
    void showCell(CellPosition cell);
    /// In all rows of the view, however many there will be.
    void selectField(int column);
    void selectAll() override;
    /// Those that are shown, also beyond the window.
    std::vector<CellRun> selectedCells() const { return selection_.cells(); }

signals:
    void currentCellChanged();
    void selectedCellsChanged();

protected:
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void connectModel();
    int pageRows() const;
    qint64 rowsPerStep() const;
    QModelIndex indexOf(CellPosition cell) const;
    void scrollToRow(qint64 row);
    std::optional<CellPosition> edgeFor(const QKeyEvent& event) const;
    void extendTo(CellPosition cell);
    void showSelection(const QModelIndex& current);
    void setTopRow(qint64 row);
    void moveWindowAround(qint64 row);
    void startAtTop();
    void followOwnScrollBar();
    void updateTableScrollBar();
    void followLayout();
    void takeLayout();
    void fitRowNumbers();
    void fitColumnsOnce();
    void widenForHeaders();

    RowWindowModel* rows_;
    FieldHeader* header_;
    QScrollBar* tableBar_;
    mutable GridSelection selection_;
    // Each is set while the grid itself changes what the user otherwise does.
    bool isScrolling_ = false;
    bool isSelecting_ = false;
    bool isMovingColumns_ = false;
    bool columnsAreFitted_ = false;
};

} // namespace interfile
