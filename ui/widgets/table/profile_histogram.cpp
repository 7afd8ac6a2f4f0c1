#include "ui/widgets/table/profile_histogram.h"

#include "core/base/wording.h"
#include "ui/widgets/common/plot_look.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/common/visible_space.h"

#include <qcustomplot.h>

namespace interfile {

ProfileHistogram::ProfileHistogram(QWidget* parent)
    : QWidget(parent), plot_(new QCustomPlot), bars_(new QCPBars(plot_->yAxis, plot_->xAxis)) {
    setAccessibleName(tr("Histogram"));
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->xAxis->setVisible(false);
    plot_->yAxis2->setVisible(true);
    for (QCPAxis* axis : {plot_->yAxis, plot_->yAxis2}) {
        axis->setRangeReversed(true);
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->grid()->setVisible(false);
        // The default format would draw a value such as 1e5 as a power of ten.
        axis->setNumberFormat("f");
    }
    plot_->axisRect()->setMinimumMargins({8, 6, 8, 6});
    bars_->setWidth(0.78);
    bars_->setPen(Qt::NoPen);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    applyTheme();
}

void ProfileHistogram::showBars(const std::vector<FieldProfile::Bar>& bars) {
    // Few bars stay slim, and a few rows still look different from none.
    constexpr double fewestPlaces = 12;
    constexpr double shortestShare = 0.01;
    const auto labels = QSharedPointer<QCPAxisTickerText>::create();
    const auto counts = QSharedPointer<QCPAxisTickerText>::create();
    double longest = 1;
    for (const FieldProfile::Bar& bar : bars)
        longest = std::max(longest, static_cast<double>(bar.count));

    QStringList spoken;
    double place = 0;
    bars_->data()->clear();
    for (const auto& [label, count] : bars) {
        bars_->addData(place, count > 0 ? std::max(static_cast<double>(count) / longest, shortestShare) : 0);
        labels->addTick(place, fontMetrics().elidedText(withVisibleSpace(label), Qt::ElideRight,
                                                        40 * fontMetrics().averageCharWidth()));
        counts->addTick(place++, grouped(count));
        spoken << tr("%1: %2").arg(label, countedRows(count));
    }
    plot_->xAxis->setRange(0, 1);
    plot_->yAxis->setTicker(labels);
    plot_->yAxis2->setTicker(counts);
    for (QCPAxis* axis : {plot_->yAxis, plot_->yAxis2})
        axis->setRange(-0.5, std::max(place, fewestPlaces) - 0.5);
    plot_->setMinimumHeight(static_cast<int>(place + 1) * fontMetrics().height());
    setAccessibleDescription(spoken.join("; "));
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void ProfileHistogram::applyTheme() {
    plot_->setBackground(QApplication::palette().color(QPalette::Base));
    bars_->setBrush(colour(Colour::Accent));
    plot_->yAxis->setTickLabelColor(colour(Colour::Text));
    plot_->yAxis2->setTickLabelColor(colour(Colour::Muted));
    for (QCPAxis* axis : {plot_->yAxis, plot_->yAxis2})
        axis->setTickLabelFont(font());
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void ProfileHistogram::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (changesLook(*event))
        applyTheme();
}

} // namespace interfile
