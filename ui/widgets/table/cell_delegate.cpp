#include "ui/widgets/table/cell_delegate.h"

#include "ui/models/row_window_model.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/common/visible_space.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QTableView>
#include <QToolTip>

namespace interfile {
namespace {

using RowState = RowWindowModel::RowState;

constexpr int padding = 8;

RowState stateOf(const QModelIndex& index) {
    return index.data(RowWindowModel::StateRole).value<RowState>();
}

bool isChanged(const QModelIndex& index) {
    return index.data(RowWindowModel::OldValueRole).isValid();
}

/// The corner says without colour that a cell has changed, as the row's number does for an added one.
void paintChange(QPainter* painter, const QRect& cell, const QModelIndex& index) {
    constexpr int corner = 8;
    const bool isAdded = index.data(RowWindowModel::IsAddedRole).toBool();
    if (!isAdded && !isChanged(index))
        return;
    QColor tint = colour(isAdded ? Colour::Ok : Colour::Secondary);
    if (!isAdded) {
        QPainterPath triangle;
        triangle.addPolygon(
            QPolygon({cell.topLeft(), cell.topLeft() + QPoint(corner, 0), cell.topLeft() + QPoint(0, corner)}));
        painter->fillPath(triangle, tint);
    }
    tint.setAlpha(36);
    painter->fillRect(cell, tint);
}

void paintBackground(QPainter* painter, const QStyleOptionViewItem& option, bool isKey, bool isBad) {
    // The view has painted the selection.
    if (isKey && !isBad && !option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, colour(Colour::KeyTint));
    QColor line = colour(Colour::Border);
    line.setAlpha(140);
    painter->setPen(line);
    painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
    if (isBad)
        return;
    painter->drawLine(option.rect.topRight(), option.rect.bottomRight());
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        painter->setPen(colour(Colour::Accent));
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
}

} // namespace

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->save();
    painter->setClipRect(option.rect, Qt::IntersectClip);
    painter->setFont(option.font);
    const RowState state = stateOf(index);
    paintBackground(painter, option, index.data(RowWindowModel::KeyPartRole).toInt() > 0, state == RowState::Bad);
    paintChange(painter, option.rect, index);

    const QRect room = option.rect.adjusted(padding, 0, -padding, 0);
    const int alignment = index.data(Qt::TextAlignmentRole).toInt();
    const QString text = withVisibleSpace(index.data().toString());
    if (state == RowState::Bad) {
        paintBadRow(painter, option, index);
    } else if (text.isEmpty()) {
        QFont italic = option.font;
        italic.setItalic(true);
        painter->setFont(italic);
        painter->setPen(option.palette.color(QPalette::Disabled, QPalette::Text));
        painter->drawText(room, alignment, state == RowState::Pending ? "…" : tr("blank"));
    } else {
        painter->setPen(colour(Colour::Text));
        painter->drawText(room, alignment, option.fontMetrics.elidedText(text, Qt::ElideRight, room.width()));
    }
    painter->restore();
}

/// Each cell paints its share of one text that runs across the row.
void CellDelegate::paintBadRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
    QRect row = option.rect;
    if (const auto* view = qobject_cast<const QTableView*>(option.widget))
        row.setLeft(-view->horizontalHeader()->offset());
    const QString text = withVisibleSpace(index.siblingAtColumn(0).data().toString());
    painter->setPen(colour(Colour::Error));
    painter->drawText(row.adjusted(padding, 0, 0, 0), Qt::AlignVCenter, tr("Bad row: %1").arg(text));
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QString text = stateOf(index) == RowState::Good ? withVisibleSpace(index.data().toString()) : QString();
    return {option.fontMetrics.horizontalAdvance(text) + 2 * padding + 2, option.fontMetrics.height()};
}

bool CellDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                             const QModelIndex& index) {
    const bool isBad = stateOf(index) == RowState::Bad;
    const QString text = (isBad ? index.siblingAtColumn(0) : index).data().toString();
    const QString shown = withVisibleSpace(text);
    QString tip;
    if (isBad || sizeHint(option, index).width() > option.rect.width())
        tip = shown;
    else if (shown != text && text.size() <= longestShownText)
        tip = tr("%1\nSymbols stand for spaces and other characters that cannot be seen.").arg(shown);
    if (isChanged(index)) {
        const QString old = withVisibleSpace(index.data(RowWindowModel::OldValueRole).toString());
        tip = tr("Was: %1\nNow: %2").arg(old.isEmpty() ? tr("blank") : old, text.isEmpty() ? tr("blank") : shown);
    }
    QToolTip::showText(event->globalPos(), plainToolTip(tip), view);
    return true;
}

} // namespace interfile
