#pragma once

#include "core/job/job.h"
#include "core/operations/update/update.h"

#include <QAbstractTableModel>

namespace interfile {

/// A draft of an update's mapping: for each of the secondary's fields, the primary's that it goes to, and when.
///
/// A cell of the last two columns is edited as a position in its `ChoicesRole`.
class MappingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Source, Target, Rule, ColumnCount };
    enum Role { ChoicesRole = Qt::UserRole };

    /// Starts from what `step` carries between the two tables.
    MappingModel(const Step& step, const TableInfo& primary, const TableInfo& secondary, QObject* parent = nullptr);

    /// In the order of SetRule.
    static QStringList rulesInWords();

    /// Makes the job carry what the draft says.
    void applyTo(Step& step) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// A field of the primary has one source, so choosing it takes it from any other line.
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

private:
    struct Line {
        QString source;
        /// Empty for a field that is not carried.
        QString target;
        SetRule rule = SetRule::Overwrite;
        bool isKey = false;
    };

    QString textOf(const Line& line, int column) const;
    bool pairsByName() const;

    QList<Line> lines_;
    /// The primary's fields beside its key.
    QStringList targets_;
};

} // namespace interfile
