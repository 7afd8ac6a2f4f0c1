#pragma once

#include <QScrollArea>
#include <QVBoxLayout>

namespace interfile {

/// Widgets one below another, from the top, with a scroll bar where they outgrow it.
class ScrollingColumn : public QScrollArea {
public:
    explicit ScrollingColumn(QWidget* parent = nullptr) : QScrollArea(parent), column_(new QVBoxLayout(new QWidget)) {
        column_->setContentsMargins({});
        column_->addStretch();
        setWidget(column_->parentWidget());
        setWidgetResizable(true);
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
    }

    void add(QWidget* widget) { column_->insertWidget(column_->count() - 1, widget); }

private:
    QVBoxLayout* column_;
};

} // namespace interfile
