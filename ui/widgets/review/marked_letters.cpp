#include "ui/widgets/review/marked_letters.h"

#include "ui/widgets/common/plain_list.h"
#include "ui/widgets/common/theme.h"

#include <QBitArray>
#include <QPainter>
#include <QTextLayout>

namespace interfile {
namespace {

class MarkingDelegate final : public RoomyDelegate {
public:
    using RoomyDelegate::RoomyDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& given, const QModelIndex& index) const override {
        const QBitArray marks = index.data(marksRole).toBitArray();
        if (marks.count(true) == 0) {
            RoomyDelegate::paint(painter, given, index);
            return;
        }
        QStyleOptionViewItem option = given;
        initStyleOption(&option, index);
        const QStyle* style = option.widget->style();
        const int margin = style->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, option.widget) + 1;
        const QRect room =
            style->subElementRect(QStyle::SE_ItemViewItemText, &option, option.widget).adjusted(margin, 0, -margin, 0);
        QTextLayout layout(std::exchange(option.text, {}), option.font);
        style->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);

        layout.setFormats(formatsOf(marks));
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setClipRect(room);
        painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text));
        layout.draw(painter, QPointF(room.left(), room.top() + (room.height() - line.height()) / 2));
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& given, const QModelIndex& index) const override {
        QStyleOptionViewItem option = given;
        option.font.setBold(option.font.bold() || index.data(marksRole).toBitArray().count(true) > 0);
        return RoomyDelegate::sizeHint(option, index);
    }

private:
    static QList<QTextLayout::FormatRange> formatsOf(const QBitArray& marks) {
        QColor tint = colour(Colour::Note);
        tint.setAlphaF(0.3F);
        QTextCharFormat marked;
        marked.setFontWeight(QFont::Bold);
        marked.setFontUnderline(true);
        marked.setBackground(tint);
        QList<QTextLayout::FormatRange> formats;
        for (int place = 0; place < marks.size(); ++place) {
            if (marks.at(place) && place > 0 && marks.at(place - 1))
                ++formats.back().length;
            else if (marks.at(place))
                formats.append({place, 1, marked});
        }
        return formats;
    }
};

} // namespace

void showMarkedLetters(QTreeWidget* list) {
    list->setItemDelegate(new MarkingDelegate(list));
}

} // namespace interfile
