#pragma once

#include <QHeaderView>

namespace interfile {

class RowWindowModel;

/// Each field's name, with marks for its type, its part in the key and in the view's order, and a button for its menu.
class FieldHeader : public QHeaderView {
    Q_OBJECT

public:
    explicit FieldHeader(const RowWindowModel* rows, QWidget* parent = nullptr);

    /// In the viewport.
    QRect menuButtonOf(int section) const;

signals:
    void menuRequested(int section);

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
    QSize sectionSizeFromContents(int section) const override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Caption {
        QString typeMark;
        QString name;
        /// These two are empty for a field outside the key, or the order.
        QString keyMark;
        QString sortMark;
        bool isFiltered = false;
    };

    Caption captionOf(int section) const;
    QString toolTipOf(int section) const;
    QFont nameFont() const;
    QFont markFont() const;
    /// With the gap that parts it from the name.
    int markWidth(const QString& mark) const;

    const RowWindowModel* rows_;
};

} // namespace interfile
