#include "ui/widgets/common/plain_list.h"

namespace interfile {

QSize RoomyDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return {QStyledItemDelegate::sizeHint(option, index).width() + 16, option.fontMetrics.height() + 8};
}

QTreeWidget* plainList(const QString& objectName, const QString& accessibleName, const QStringList& columns) {
    auto* list = new QTreeWidget;
    list->setObjectName(objectName);
    list->setAccessibleName(accessibleName);
    list->setHeaderLabels(columns);
    list->setHeaderHidden(columns.join("").isEmpty());
    list->setItemDelegate(new RoomyDelegate(list));
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAllColumnsShowFocus(true);
    return list;
}

} // namespace interfile
