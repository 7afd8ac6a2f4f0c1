#include "ui/widgets/common/bar_chart.h"

#include "ui/widgets/common/plot_look.h"

#include <qcustomplot.h>

namespace interfile {

BarChart::BarChart(QWidget* parent) : QWidget(parent), plot_(new QCustomPlot), highlight_(new QCPItemRect(plot_)) {
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->installEventFilter(this);
    plot_->xAxis->setVisible(false);
    for (QCPAxis* axis : {plot_->yAxis, plot_->yAxis2}) {
        axis->setRangeReversed(true);
        axis->setTickLength(0);
        axis->setSubTicks(false);
        axis->grid()->setVisible(false);
    }
    highlight_->setLayer("grid");
    highlight_->setClipToAxisRect(false);
    highlight_->setPen(Qt::NoPen);
    highlight_->setVisible(false);
    for (QCPItemPosition* corner : highlight_->positions())
        corner->setTypeX(QCPItemPosition::ptViewportRatio);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
}

void BarChart::applyLook() {
    applyThemeTo(plot_, font());
    for (QCPAxis* axis : {plot_->yAxis, plot_->yAxis2})
        axis->setTickLabelColor(colour(Colour::Text));
    highlight_->setBrush(translucent(Colour::Text, 28));
    colourBars();
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void BarChart::pick(int position) {
    picked_ = position >= 0 && position < barCount() ? std::optional(static_cast<std::size_t>(position)) : std::nullopt;
    highlight_->setVisible(picked_.has_value());
    highlight_->topLeft->setCoords(0, position - 0.5);
    highlight_->bottomRight->setCoords(1, position + 0.5);
    setAccessibleDescription(picked_ ? barInWords(*picked_) : QString());
    plot_->setToolTip(picked_ ? plainToolTip(accessibleDescription()) : QString());
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void BarChart::choosePicked() {
    if (picked_)
        choose(*picked_);
}

bool BarChart::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonPress)
        pick(qRound(plot_->yAxis->pixelToCoord(static_cast<QMouseEvent*>(event)->position().y())));
    else if (event->type() == QEvent::MouseButtonRelease)
        choosePicked();
    else if (event->type() == QEvent::Leave && !hasFocus())
        pick(-1);
    return QWidget::eventFilter(watched, event);
}

void BarChart::keyPressEvent(QKeyEvent* event) {
    const int position = picked_ ? static_cast<int>(*picked_) : -1;
    if (event->key() == Qt::Key_Down)
        pick(std::min(position + 1, barCount() - 1));
    else if (event->key() == Qt::Key_Up)
        pick(std::max(position - 1, 0));
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        choosePicked();
    else
        QWidget::keyPressEvent(event);
}

void BarChart::focusInEvent(QFocusEvent* event) {
    if (!picked_ && (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason))
        pick(0);
}

void BarChart::focusOutEvent(QFocusEvent* /*event*/) {
    pick(-1);
}

void BarChart::changeEvent(QEvent* event) {
    if (changesLook(*event))
        applyLook();
    QWidget::changeEvent(event);
}

} // namespace interfile
