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
    : BarChart(parent), positive_(new QCPBars(plot()->yAxis, plot()->xAxis)),
      negative_(new QCPBars(plot()->yAxis, plot()->xAxis)) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Chart of the groups"));
    plot()->setCursor(Qt::PointingHandCursor);
    plot()->axisRect()->setMinimumMargins({0, 2, 0, 2});
    // The names stand on the left, and the figures in a column on the right.
    for (QCPAxis* axis : {plot()->yAxis, plot()->yAxis2}) {
        axis->setVisible(true);
        axis->setTickLabelPadding(8);
        axis->setBasePen(Qt::NoPen);
    }
    for (QCPBars* bars : {positive_, negative_})
        bars->setWidth(0.66);
    applyLook();
}

void GroupChart::showRanking(Ranking ranking, std::int64_t groups) {
    ranking_ = std::move(ranking);
    groups_ = groups;
    pick(-1);
    arrange();
}

void GroupChart::showAll(Ranking ranking, int width) {
    fewestPlaces_ = 1;
    setFixedSize(width, static_cast<int>(ranking.groups.size()) * (fontMetrics().height() + 3) + 4);
    showRanking(std::move(ranking), 0);
}

void GroupChart::arrange() {
    const int room = std::max(height() / (fontMetrics().height() + 3), 1);
    const std::int64_t pickedRow = picked() ? bars_[*picked()].row : -1;
    bars_ = ranking_.groups;
    bars_.resize(std::min(bars_.size(), static_cast<std::size_t>(room)));
    if (std::ssize(bars_) == groups_)
        std::ranges::sort(bars_, {}, &Ranking::Group::row);
    drawBars();
    pick(static_cast<int>(std::ranges::find(bars_, pickedRow, &Ranking::Group::row) - bars_.begin()));
    emit barsChanged();
}

void GroupChart::drawBars() {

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
    plot()->xAxis->setRange(range.size() > 0 ? range : QCPRange(0, 1));
    plot()->yAxis->setTicker(names);
    plot()->yAxis2->setTicker(figures);
    for (QCPAxis* axis : {plot()->yAxis, plot()->yAxis2})
        axis->setRange(-0.5, std::max<double>(position, fewestPlaces_) - 0.5);
}

QString GroupChart::figureOf(const Ranking::Group& group) const {
    const auto places = [](const Ranking::Group& one) { return one.figure.scale; };
    return amountInWords(group.figure, std::ranges::max(bars_, {}, places).figure);
}

void GroupChart::colourBars() {
    for (QCPAxis* axis : {plot()->yAxis, plot()->yAxis2})
        axis->setTickPen(Qt::NoPen);
    for (const auto& [bars, meaning] : {std::pair(positive_, Colour::Primary), {negative_, Colour::Secondary}}) {
        bars->setPen(colour(meaning));
        bars->setBrush(translucent(meaning, 215));
    }
}

QString GroupChart::barInWords(std::size_t position) const {
    return tr("%1: %2").arg(groupInWords(bars_[position].key), figureOf(bars_[position]));
}

void GroupChart::choose(std::size_t position) {
    emit groupChosen(QStringList(bars_[position].key));
}

void GroupChart::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

} // namespace interfile
