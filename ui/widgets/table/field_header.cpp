#include "ui/widgets/table/field_header.h"

#include "ui/models/row_window_model.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/common/visible_space.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace interfile {
namespace {

constexpr int headerPadding = 8;
constexpr int gap = 6;
constexpr int menuButtonWidth = 22;
constexpr int menuIconSize = 14;

/// "↓", or "↓2" for the second level of several.
QString sortMarkOf(const std::vector<SortLevel>& order, std::size_t field) {
    const auto level = std::ranges::find(order, field, &SortLevel::field);
    if (level == order.end())
        return {};
    return (level->isDescending ? "↓" : "↑") + (order.size() > 1 ? QString::number(level - order.begin() + 1) : "");
}

} // namespace

FieldHeader::FieldHeader(const RowWindowModel* rows, QWidget* parent)
    : QHeaderView(Qt::Horizontal, parent), rows_(rows) {
    setSectionsClickable(true);
    setSectionsMovable(true);
}

QRect FieldHeader::menuButtonOf(int section) const {
    return {sectionViewportPosition(section) + sectionSize(section) - menuButtonWidth, 0, menuButtonWidth, height()};
}

FieldHeader::Caption FieldHeader::captionOf(int section) const {
    const auto field = static_cast<std::size_t>(section);
    const View& view = rows_->view();
    const std::array typeMarks{tr("abc"), tr("123"), tr("date")};
    const int keyPart = rows_->headerData(section, Qt::Horizontal, RowWindowModel::KeyPartRole).toInt();
    return {typeMarks.at(static_cast<std::size_t>(rows_->fieldAt(section).format.type)),
            withVisibleSpace(view.fields[field].shownName()), keyPart > 0 ? tr("key %1").arg(keyPart) : QString(),
            sortMarkOf(view.order, field), !view.fields[field].filter.isEmpty()};
}

QFont FieldHeader::nameFont() const {
    QFont result = font();
    result.setWeight(QFont::DemiBold);
    return result;
}

QFont FieldHeader::markFont() const {
    QFont result = font();
    result.setPointSizeF(result.pointSizeF() * 0.85);
    return result;
}

int FieldHeader::markWidth(const QString& mark) const {
    return mark.isEmpty() ? 0 : QFontMetrics(markFont()).horizontalAdvance(mark) + gap;
}

QSize FieldHeader::sectionSizeFromContents(int section) const {
    if (section >= rows_->columnCount())
        return {};
    const Caption caption = captionOf(section);
    const int marks = markWidth(caption.typeMark) + markWidth(caption.keyMark) + markWidth(caption.sortMark);
    const QFontMetrics metrics(nameFont());
    return {marks + metrics.horizontalAdvance(caption.name) + headerPadding + menuButtonWidth + 2,
            metrics.height() + 12};
}

void FieldHeader::paintSection(QPainter* painter, const QRect& rect, int section) const {
    const Caption caption = captionOf(section);
    painter->fillRect(rect, caption.keyMark.isEmpty() ? palette().window().color() : colour(Colour::KeyTint));
    painter->setPen(colour(Colour::Border));
    painter->drawLine(rect.topRight(), rect.bottomRight());
    painter->drawLine(rect.bottomLeft(), rect.bottomRight());

    QRect picture(0, 0, menuIconSize, menuIconSize);
    picture.moveCenter(rect.adjusted(rect.width() - menuButtonWidth, 0, 0, 0).center());
    (caption.isFiltered ? icon("filter", Colour::Accent) : icon("down", Colour::Muted)).paint(painter, picture);

    QRect room = rect.adjusted(headerPadding, 0, -menuButtonWidth, 0);
    painter->setFont(markFont());
    painter->setPen(colour(Colour::Muted));
    painter->drawText(room, Qt::AlignVCenter | Qt::AlignLeft, caption.typeMark);
    painter->setPen(colour(Colour::Accent));
    for (const QString& mark : {caption.sortMark, caption.keyMark}) {
        painter->drawText(room, Qt::AlignVCenter | Qt::AlignRight, mark);
        room.adjust(0, 0, -markWidth(mark), 0);
    }

    room.adjust(markWidth(caption.typeMark), 0, 0, 0);
    painter->setFont(nameFont());
    painter->setPen(colour(Colour::Text));
    painter->drawText(room, Qt::AlignVCenter,
                      painter->fontMetrics().elidedText(caption.name, Qt::ElideRight, room.width()));
}

QString FieldHeader::toolTipOf(int section) const {
    if (section < 0)
        return {};
    const Field& field = rows_->fieldAt(section);
    const std::array typeNames{tr("Text"), tr("Number"), tr("Date")};
    QStringList type{typeNames.at(static_cast<std::size_t>(field.format.type)), field.formatInWords(),
                     field.isDeclared ? tr("set by you") : tr("guessed from the first rows")};
    type.removeAll(QString());
    return plainToolTip(captionOf(section).name + '\n' + type.join(" · ") + '\n' +
                        tr("Click to sort, with Shift for one more level. Drag to move the field."));
}

bool FieldHeader::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QHeaderView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipOf(logicalIndexAt(help->pos())), this);
    return true;
}

void FieldHeader::mousePressEvent(QMouseEvent* event) {
    const int section = logicalIndexAt(event->pos());
    const int grip = style()->pixelMetric(QStyle::PM_HeaderGripMargin, nullptr, this);
    if (event->button() == Qt::LeftButton && section >= 0 &&
        menuButtonOf(section).adjusted(0, 0, -grip, 0).contains(event->pos()))
        emit menuRequested(section);
    else
        QHeaderView::mousePressEvent(event);
}

void FieldHeader::contextMenuEvent(QContextMenuEvent* event) {
    if (const int section = logicalIndexAt(event->pos()); section >= 0)
        emit menuRequested(section);
}

} // namespace interfile
