#pragma once

#include "ui/models/row_window_model.h"

class QDialog;
class QMenu;

namespace interfile {

/// The changes that a user makes to a grid's view, from its header, its menus and its keys. A field is named by its
/// position in the table.
class ViewEditor : public QObject {
    Q_OBJECT

public:
    /// Its dialogs open over `grid`, which also owns it.
    ViewEditor(RowWindowModel* rows, QWidget* grid);

    /// Ascending, then descending, then not at all. With `addsLevel`, within the order so far.
    void cycleOrder(std::size_t field, bool addsLevel);
    void askForFilter(std::size_t field);
    void askForName(std::size_t field);
    /// Past the neighbour that is shown, if there is one.
    void move(std::size_t field, bool toLeft);

    void addSortActions(QMenu* menu, std::size_t field);
    /// `cell` is the value to offer as a filter, if any.
    void addFilterActions(QMenu* menu, std::size_t field, const std::optional<QString>& cell);
    void addLayoutActions(QMenu* menu, std::size_t field);

private:
    void change(const std::function<void(View&)>& edit);
    void sortBy(SortLevel level, bool addsLevel);
    void addHiddenFields(QMenu* menu);
    /// It is closed if the grid gets another table meanwhile.
    void open(QDialog* dialog);

    RowWindowModel* rows_;
    QWidget* grid_;
};

} // namespace interfile
