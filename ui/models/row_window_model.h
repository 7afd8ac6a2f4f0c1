#pragma once

#include "ui/models/block_cache.h"
#include "ui/models/mark_cache.h"
#include "ui/models/update_changes.h"

#include <QAbstractTableModel>

namespace interfile {

/// A movable window on a table's rows, which it counts in the background.
///
/// Qt's views number rows with an `int` and keep memory for each, so the model has at most `windowRows` of them; its
/// row 0 is the table's `firstRow`. No call reads a file. A cell that has not been fetched is Pending until
/// `dataChanged`.
class RowWindowModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int defaultWindowRows = 250'000;

    enum Role {
        StateRole = Qt::UserRole, ///< A cell's RowState.
        KeyPartRole,              ///< For a cell or a field's header: its part of the key from 1, or 0.
        TypeRole,                 ///< For a field's header: its FieldType.
        OldValueRole,             ///< For a cell that an update changed: its text before. Otherwise invalid.
        IsAddedRole,              ///< For a cell: whether an update added its row.
    };

    enum class RowState { Pending, Good, Bad };
    Q_ENUM(RowState)

    explicit RowWindowModel(QObject* parent = nullptr, int windowRows = defaultWindowRows);

    void setTable(SharedTable table);
    void setKeyFields(const QStringList& names);
    /// For the result of an update. Lasts until the next table.
    void markChanges(const UpdateChanges& changes);
    const std::optional<UpdateChanges>& changes() const { return changes_; }
    /// Moves the window as near to that row as it can go and stay full.
    void moveWindow(qint64 firstRow);

    /// Null without a table.
    std::shared_ptr<const RowIndex> rowIndex() const { return index_; }
    const RowIndex::Tally& tally() const { return tally_; }
    bool isCounting() const { return counting_.isRunning(); }
    /// Why some rows cannot be shown, if so.
    const std::optional<Failure>& failure() const { return failure_; }
    const Field& fieldAt(int column) const { return index_->table().info.fields[static_cast<std::size_t>(column)]; }
    qint64 firstRow() const { return firstRow_; }
    /// The file's line for a row of the window, once it is fetched.
    std::optional<qint64> lineOf(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : shownRows_; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

signals:
    /// The tally, `isCounting` or the failure.
    void countChanged();

private:
    int keyPartOf(int column) const;
    bool isAdded(qint64 row) const { return changes_ && row >= changes_->firstAddedRow; }
    QVariant oldValue(qint64 row, int column) const;
    QString changeInWords(qint64 row, int column) const;
    QVariant fieldData(int column, int role) const;
    void startCounting();
    void takeTally();
    void announceCells();

    int windowRows_;
    qint64 firstRow_ = 0;
    int shownRows_ = 0;
    std::shared_ptr<RowIndex> index_;
    RowIndex::Tally tally_;
    std::optional<Failure> failure_;
    QStringList keyFields_;
    mutable BlockCache cache_;
    mutable MarkCache marks_;
    std::optional<UpdateChanges> changes_;
    QTimer tallyTimer_;
    Task counting_{Priority::Pass};
};

} // namespace interfile
