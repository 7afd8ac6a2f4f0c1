#include "ui/widgets/keys/group_chart.h"

#include "core/base/wording.h"
#include "core/table/row_text.h"
#include "ui/widgets/common/amounts.h"
#include "ui/widgets/common/plot_look.h"

#include <qcustomplot.h>

namespace interfile {

QString groupInWords(const QStringList& key) {
    QStringList parts;
    for (const QString& cell : key)
        parts << (isBlank(cell.toStdString()) ? GroupChart::tr("(blank)") : withVisibleControls(cell));
    return parts.join(", ");
}

GroupChart::GroupChart(QWidget* parent)
    : QWidget(parent), plot_(new QCustomPlot), highlight_(new QCPItemRect(plot_)),
      positive_(new QCPBars(plot_->yAxis, plot_->xAxis)), negative_(new QCPBars(plot_->yAxis, plot_->xAxis)) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Chart of the groups"));
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->setCursor(Qt::PointingHandCursor);
    plot_->installEventFilter(this);
    plot_->axisRect()->setMinimumMargins({0, 2, 0, 2});
    plot_->xAxis->setVisible(false);
    // The names stand on the left, and the figures in a column on the right.
    for (QCPAxis* axis : {plot_->yAxis, plot_->yAxis2}) {
        axis->setVisible(true);
        axis->setRangeReversed(true);
        axis->setTickLength(0);
        axis->setTickLabelPadding(8);
        axis->setSubTicks(false);
        axis->setBasePen(Qt::NoPen);
        axis->grid()->setVisible(false);
    }
    highlight_->setLayer("grid");
    highlight_->setClipToAxisRect(false);
    highlight_->setPen(Qt::NoPen);
    for (QCPItemPosition* corner : highlight_->positions())
        corner->setTypeX(QCPItemPosition::ptViewportRatio);
    for (QCPBars* bars : {positive_, negative_})
        bars->setWidth(0.66);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    applyColours();
}

void GroupChart::showRanking(Ranking ranking, std::int64_t groups) {
    ranking_ = std::move(ranking);
    groups_ = groups;
    picked_ = -1;
    arrange();
}

void GroupChart::arrange() {
    const int room = std::max(height() / (fontMetrics().height() + 3), 1);
    const std::int64_t pickedRow = picked_ < 0 ? -1 : bars_[static_cast<std::size_t>(picked_)].row;
    bars_ = ranking_.groups;
    bars_.resize(std::min(bars_.size(), static_cast<std::size_t>(room)));
    if (std::ssize(bars_) == groups_)
        std::ranges::sort(bars_, {}, &Ranking::Group::row);
    drawBars();
    pick(static_cast<int>(std::ranges::find(bars_, pickedRow, &Ranking::Group::row) - bars_.begin()));
    emit barsChanged();
}

void GroupChart::drawBars() {
    constexpr int fewestPlaces = 6;
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    const auto figures = QSharedPointer<QCPAxisTickerText>::create();
    positive_->data()->clear();
    negative_->data()->clear();
    QCPRange range(0, 0);
    double position = 0;
    for (const Ranking::Group& group : bars_) {
        const double length = toQString(plainText(group.figure)).toDouble();
        (length < 0 ? negative_ : positive_)->addData(position, length);
        range.expand(length);
        names->addTick(position, fontMetrics().elidedText(groupInWords(group.key), Qt::ElideRight, width() / 3));
        figures->addTick(position++, figureOf(group));
    }
    plot_->xAxis->setRange(range.size() > 0 ? range : QCPRange(0, 1));
    plot_->yAxis->setTicker(names);
    plot_->yAxis2->setTicker(figures);
    for (QCPAxis* axis : {plot_->yAxis, plot_->yAxis2})
        axis->setRange(-0.5, std::max<double>(position, fewestPlaces) - 0.5);
}

QString GroupChart::figureOf(const Ranking::Group& group) const {
    const auto places = [](const Ranking::Group& one) { return one.figure.scale; };
    return amountInWords(group.figure, std::ranges::max(bars_, {}, places).figure);
}

void GroupChart::applyColours() {
    applyThemeTo(plot_, font());
    for (QCPAxis* axis : {plot_->yAxis, plot_->yAxis2}) {
        axis->setTickPen(Qt::NoPen);
        axis->setTickLabelFont(font());
        axis->setTickLabelColor(colour(Colour::Text));
    }
    highlight_->setBrush(translucent(Colour::Text, 28));
    for (const auto& [bars, meaning] : {std::pair(positive_, Colour::Primary), {negative_, Colour::Secondary}}) {
        bars->setPen(colour(meaning));
        bars->setBrush(translucent(meaning, 215));
    }
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void GroupChart::pick(int position) {
    picked_ = position >= 0 && position < std::ssize(bars_) ? position : -1;
    highlight_->setVisible(picked_ >= 0);
    highlight_->topLeft->setCoords(0, position - 0.5);
    highlight_->bottomRight->setCoords(1, position + 0.5);
    const Ranking::Group* group = picked_ < 0 ? nullptr : &bars_[static_cast<std::size_t>(picked_)];
    setAccessibleDescription(group ? tr("%1: %2").arg(groupInWords(group->key), figureOf(*group)) : QString());
    plot_->setToolTip(group ? plainToolTip(accessibleDescription()) : QString());
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void GroupChart::choosePicked() {
    if (picked_ >= 0)
        emit groupChosen(QStringList(bars_[static_cast<std::size_t>(picked_)].key));
}

bool GroupChart::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonPress)
        pick(qRound(plot_->yAxis->pixelToCoord(static_cast<QMouseEvent*>(event)->position().y())));
    else if (event->type() == QEvent::MouseButtonRelease)
        choosePicked();
    else if (event->type() == QEvent::Leave && !hasFocus())
        pick(-1);
    return QWidget::eventFilter(watched, event);
}

void GroupChart::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down)
        pick(std::min(picked_ + 1, static_cast<int>(bars_.size()) - 1));
    else if (event->key() == Qt::Key_Up)
        pick(std::max(picked_ - 1, 0));
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        choosePicked();
    else
        QWidget::keyPressEvent(event);
}

void GroupChart::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        pick(std::max(picked_, 0));
}

void GroupChart::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void GroupChart::changeEvent(QEvent* event) {
    if (changesLook(*event))
        applyColours();
    QWidget::changeEvent(event);
}

} // namespace interfile
