#pragma once

#include "core/view/field_values.h"
#include "core/view/filter.h"

#include <QAbstractListModel>

namespace interfile {

/// A field's values, each with a tick that says whether its rows pass a filter.
class ValueChoice : public QAbstractListModel {
    Q_OBJECT

public:
    /// Starts with the ticks of `filter`.
    explicit ValueChoice(const Filter& filter, QObject* parent = nullptr);

    void setValues(FieldValues values);
    /// Lists only the values that hold this text, or that lack it.
    void narrow(const QString& part, bool lacksPart);
    /// For those that are not listed too.
    void tickAll(bool isTicked);
    Qt::CheckState stateOfAll() const;
    /// `filter` with these ticks.
    Filter appliedTo(Filter filter) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void ticksChanged();

private:
    const FieldValues::Value& valueAt(const QModelIndex& index) const;

    FieldValues all_;
    std::vector<std::size_t> listed_;
    /// The values whose tick differs from that of all others.
    std::set<QString> exceptions_;
    bool othersAreTicked_;
};

} // namespace interfile
