#pragma once

#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace interfile {

/// That of a plain list.
class RoomyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// A list with columns and without branches. Its header shows unless all of `columns` are empty.
QTreeWidget* plainList(const QString& objectName, const QString& accessibleName, const QStringList& columns);

} // namespace interfile
