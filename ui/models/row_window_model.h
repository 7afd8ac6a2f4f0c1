#pragma once

#include "core/view/view.h"
#include "ui/models/block_cache.h"
#include "ui/models/mark_cache.h"
#include "ui/models/row_counter.h"
#include "ui/models/update_changes.h"

#include <QAbstractTableModel>

namespace interfile {

/// A movable window on the rows of a table's view, which it counts, filters and sorts in the background.
///
/// Qt's views number rows with an `int` and keep memory for each, so the model has at most `windowRows` of them; its
/// row 0 is the view's `firstRow`. Its columns are the table's fields, in the table's order. No call reads a file. A
/// cell that has not been fetched is Pending until `dataChanged`.
class RowWindowModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int defaultWindowRows = 250'000;

    enum Role {
        StateRole = Qt::UserRole, ///< A cell's RowState.
        KeyPartRole,              ///< For a cell or a field's header: its part of the key from 1, or 0.
        OldValueRole,             ///< For a cell that an update changed: its text before. Otherwise invalid.
        IsAddedRole,              ///< For a cell: whether an update added its row.
    };

    enum class RowState { Pending, Good, Bad };
    Q_ENUM(RowState)

    explicit RowWindowModel(QObject* parent = nullptr, int windowRows = defaultWindowRows);

    /// The view carries over to another reading of the same table, even by way of null.
    void setTable(SharedTable table);
    /// The rows in the window stay until the first of the new view are there. One that cannot be had leaves all rows in
    /// the table's order, and a `viewFailure`.
    void setView(View view);
    /// For later views.
    void setResources(const Resources& resources) { resources_ = resources; }
    void setKeyFields(const QStringList& names);
    /// For the result of an update. Lasts until the next table.
    void markChanges(const UpdateChanges& changes);
    const std::optional<UpdateChanges>& changes() const { return changes_; }
    /// Moves the window as near to that row as it can go and stay full.
    void moveWindow(qint64 firstRow);

    // Of the whole table.
    const SharedTable& table() const { return table_; }
    const RowIndex::Tally& tally() const { return all_.tally(); }
    bool isCounting() const { return all_.isCounting(); }
    /// Why some rows cannot be shown, if so.
    const std::optional<Failure>& failure() const { return all_.failure() ? all_.failure() : readingFailure_; }
    const Field& fieldAt(int column) const { return table_->info.fields[static_cast<std::size_t>(column)]; }

    // Of the view.
    const View& view() const { return view_; }
    const Resources& resources() const { return resources_; }
    const std::optional<Failure>& viewFailure() const { return viewFailure_; }
    /// Stopped for a view of all rows in the table's order.
    const RowCounter& arranged() const { return arranged_; }
    /// Whether the window still has the rows of an earlier view.
    bool awaitsView() const { return shown_ != counterOfView().index(); }
    /// That of the rows in the window. Null without a table.
    std::shared_ptr<const RowIndex> rowIndex() const { return shown_; }
    /// So far, while `hasMoreRows`.
    qint64 viewedRows() const { return viewedRows_; }
    bool hasMoreRows() const { return counterOfView().isCounting(); }
    qint64 firstRow() const { return firstRow_; }

    // For a row of the window, once it is fetched.
    std::optional<qint64> lineOf(int row) const;
    /// In the table, from 0.
    std::optional<qint64> positionOf(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rowsInWindow_; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

signals:
    /// A count, whether it is going on, or a failure.
    void countChanged();
    void viewChanged();
    /// Between these two, the rows of another view take the window.
    void rearranging();
    void rearranged();

private:
    const RowCounter& counterOfView() const { return arranged_.index() ? arranged_ : all_; }
    const RowBlock* blockOf(int row) const;
    int keyPartOf(int column) const;
    bool isAdded(int row) const;
    QVariant oldValue(const QModelIndex& cell) const;
    QString changeInWords(const QModelIndex& cell) const;
    QVariant fieldData(int column, int role) const;
    void arrange();
    void giveUpView(const Failure& failure);
    void followCount();
    void show(std::shared_ptr<const RowIndex> index);
    void resizeWindow();
    void announceCells();

    int windowRows_;
    qint64 firstRow_ = 0;
    int rowsInWindow_ = 0;
    qint64 viewedRows_ = 0;
    SharedTable table_;
    View view_;
    /// Of the last table that was not null.
    QString viewedPath_;
    Resources resources_;
    RowCounter all_;
    RowCounter arranged_;
    std::shared_ptr<const RowIndex> shown_;
    std::optional<Failure> readingFailure_;
    std::optional<Failure> viewFailure_;
    QStringList keyFields_;
    mutable BlockCache cache_;
    mutable MarkCache marks_;
    std::optional<UpdateChanges> changes_;
};

} // namespace interfile
