#include "ui/widgets/keys/match_chart.h"

#include "core/base/wording.h"
#include "ui/widgets/common/plot_look.h"

#include <qcustomplot.h>

namespace interfile {

QString RowGroup::name(const Step& step) const {
    return (fate == Fate::Matched ? MatchChart::tr("%1, matched") : MatchChart::tr("%1 only")).arg(step.titleOf(side));
}

std::int64_t RowGroup::rowsIn(const KeyCensus& census) const {
    return fate == Fate::Matched ? census.matched[side] : census.unmatched[side];
}

MatchChart::MatchChart(QWidget* parent) : BarChart(parent) {
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Chart of matched and unmatched rows"));
    plot()->axisRect()->setMinimumMargins({});
    plot()->yAxis->setRange(-0.5, groups.size() - 0.5);
    addBars();
    applyLook();
    showCensus(nullptr);
}

void MatchChart::addBars() {

    for (std::size_t position = 0; position < groups.size(); ++position) {

        const Bar bar = bars_.at(position) = {new QCPBars(plot()->yAxis, plot()->xAxis), new QCPItemText(plot())};
        bar.shape->setWidth(0.62);
        bar.count->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        bar.count->setPadding({6, 0, 0, 0});
    }
    showNames({});
}

void MatchChart::showNames(const Step& step) {
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    names_.clear();
    for (const RowGroup group : groups) {
        names_ << group.name(step);
        ticks->addTick(static_cast<double>(names_.size() - 1), names_.back());
    }
    plot()->yAxis->setTicker(ticks);
    plot()->replot(QCustomPlot::rpQueuedReplot);
}

void MatchChart::colourBars() {
    plot()->yAxis->setBasePen(colour(Colour::Border));
    for (std::size_t position = 0; position < groups.size(); ++position) {
        const auto [side, fate] = groups.at(position);
        const Bar& bar = bars_.at(position);
        bar.shape->setPen(colour(colourOf(side)));
        bar.shape->setBrush(translucent(colourOf(side), fate == Fate::Matched ? 215 : 50));
        bar.count->setFont(font());
        bar.count->setColor(colour(Colour::Text));
    }
}

void MatchChart::showCensus(const KeyCensus* census) {
    constexpr double roomForCounts = 1.55;
    hasCensus_ = census != nullptr;
    const auto rowsOf = [census](RowGroup group) { return census ? group.rowsIn(*census) : 0; };
    double longest = 1;
    for (const RowGroup group : groups)
        longest = std::max(longest, static_cast<double>(rowsOf(group)));
    for (std::size_t position = 0; position < groups.size(); ++position) {
        const std::int64_t rows = rowsOf(groups.at(position));
        // Beside millions of rows, a few must still look different from none.
        const double length = rows > 0 ? std::max(static_cast<double>(rows), longest / 50) : 0;
        const Bar& bar = bars_.at(position);
        bar.shape->setData({static_cast<double>(position)}, {length});
        bar.shape->setVisible(rows > 0);
        bar.count->position->setCoords(length, static_cast<double>(position));
        bar.count->setText(census ? grouped(rows) : "…");
    }
    plot()->xAxis->setRange(0, longest * roomForCounts);
    plot()->setCursor(census ? Qt::PointingHandCursor : Qt::ArrowCursor);
    pick(picked() ? static_cast<int>(*picked()) : -1);
}

QString MatchChart::barInWords(std::size_t position) const {
    return tr("%1: %2").arg(names_.at(static_cast<qsizetype>(position)), bars_.at(position).count->text());
}

void MatchChart::choose(std::size_t position) {
    if (hasCensus_)
        emit groupChosen(groups.at(position));
}

} // namespace interfile
