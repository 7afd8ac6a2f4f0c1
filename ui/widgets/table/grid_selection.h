#pragma once

#include "core/browse/cell_search.h"
#include "core/view/selection.h"
#include "ui/models/row_window_model.h"

#include <QItemSelection>

namespace interfile {

/// What is selected in a whole view. Qt's own selection is only the part of it that lies in the model's window.
class GridSelection {
public:
    /// `rows` must outlive it.
    explicit GridSelection(const RowWindowModel* rows) : rows_(rows) {}

    /// The cell from which Shift extends.
    CellPosition anchor;

    /// From the anchor to `corner`, as the fields are laid out.
    void selectTo(CellPosition corner);
    void selectWhole(std::size_t firstField, std::size_t lastField);
    /// Follows a change that the user has made in the window.
    void take(const QItemSelection& inWindow);
    /// For when the rows are others.
    void keepWholeFields();
    void clear() { areas_.clear(); }

    bool isEmpty() const { return areas_.empty(); }
    QItemSelection inWindow() const;
    /// Without those of hidden fields.
    std::vector<CellRun> cells() const;

private:
    /// All four bounds are included. Fields count as in the table.
    struct Area {
        qint64 firstRow = 0;
        qint64 lastRow = CellRun::toTheEnd;
        std::size_t firstField = 0;
        std::size_t lastField = 0;
    };

    /// Invalid if none of it is.
    QItemSelectionRange partInWindow(const Area& area) const;
    Area areaOf(const QItemSelectionRange& range) const;

    const RowWindowModel* rows_;
    std::vector<Area> areas_;
};

} // namespace interfile
