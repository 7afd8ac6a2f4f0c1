#pragma once

#include "ui/document/findings.h"

#include <QAbstractTableModel>

namespace interfile {

/// One row for each line of a comparison: the primary's field, the verdict, and the secondary's field.
class ComparisonModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The columns that each side has, in their order.
    enum Aspect { Position, Name, Type, Start, Length, Decimals, Format, Expression, Example, AspectCount };

    static constexpr int verdictColumn = AspectCount;
    static constexpr int columnOf(Side side, Aspect aspect) {
        return (side == Side::Primary ? 0 : verdictColumn + 1) + aspect;
    }

    using QAbstractTableModel::QAbstractTableModel;

    /// `comparison` is of `tables` for `job`, or empty.
    void setComparison(const Findings& found);
    const PerSide<SharedTable>& tables() const { return tables_; }
    /// Whether any line has something to show there.
    bool isUsed(Side side, Aspect aspect) const;
    const Comparison& comparison() const { return comparison_; }
    /// Null if the row has none on that side.
    const Field* field(int row, Side side) const;
    const FieldPair& pair(int row) const { return comparison_[static_cast<std::size_t>(row)]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant verdictData(int row, int role) const;
    QString aspectText(int row, Side side, Aspect aspect) const;
    bool showsDifference(int row, Aspect aspect) const;

    Comparison comparison_;
    PerSide<SharedTable> tables_;
    bool matches_ = false;
    Sources added_;
};

} // namespace interfile
