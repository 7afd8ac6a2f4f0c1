#include "ui/widgets/keys/segment_chart.h"

#include "core/base/wording.h"
#include "core/index/segment_survey.h"
#include "ui/widgets/common/plot_look.h"
#include "ui/widgets/common/theme.h"

#include <qcustomplot.h>

#include <map>

namespace interfile {
namespace {

QString keyLabel(const Segment::Bound& bound) {
    return bound.label.trimmed().isEmpty() ? SegmentChart::tr("(blank)") : withVisibleControls(bound.label.left(80));
}

} // namespace

SegmentChart::SegmentChart(QWidget* parent)
    : QWidget(parent), readOut_(plainLabel({}, Colour::Muted)), plot_(new QCustomPlot) {
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Chart of the files' ranges"));
    readOut_->setObjectName("segmentReadOut");
    readOut_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->installEventFilter(this);
    plot_->axisRect()->setMinimumMargins({6, 4, 6, 4});
    plot_->yAxis->setVisible(false);
    plot_->yAxis->setRangeReversed(true);
    plot_->xAxis->grid()->setVisible(false);
    plot_->xAxis->setSubTicks(false);
    plot_->xAxis->setTickLength(0, 4);
    // The default format would draw a key such as 1e5 as a power of ten.
    plot_->xAxis->setNumberFormat("f");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    layout->addWidget(readOut_);
}

void SegmentChart::showSegments(const std::vector<Segment>& segments) {
    const std::vector<std::size_t> order = inKeyOrder(segments);
    std::map<std::string_view, const Segment::Bound*> bounds;
    for (const std::size_t at : order) {
        for (const Segment::Bound* bound : {&segments[at].first, &segments[at].last})
            bounds.emplace(bound->encoded, bound);
    }
    std::map<std::string_view, int> steps;
    labels_.clear();
    for (const auto& [encoded, bound] : bounds) {
        steps.emplace(encoded, labels_.size());
        labels_ << keyLabel(*bound);
    }
    QSet<std::size_t> overlapping;
    for (const auto& [one, other] : overlapsIn(segments))
        overlapping << one << other;

    bars_.clear();
    std::vector<int> laneEnds;
    for (const std::size_t at : order) {
        const int first = steps[segments[at].first.encoded];
        auto lane = std::ranges::find_if(laneEnds, [&](int end) { return end < first; });
        if (lane == laneEnds.end())
            lane = laneEnds.insert(lane, 0);
        *lane = steps[segments[at].last.encoded];
        const QRect extent(first, static_cast<int>(lane - laneEnds.begin()), *lane - first + 1, 1);
        bars_.push_back({segments[at], extent, overlapping.contains(at)});
    }
    lanes_ = std::max(1, static_cast<int>(laneEnds.size()));
    picked_ = -1;
    draw();
}

void SegmentChart::showRead(std::optional<QSet<QString>> files) {
    read_ = std::move(files);
    draw();
}

void SegmentChart::draw() {
    plot_->setFixedHeight(fontMetrics().height() * 3 / 2 * (std::min(lanes_, 4) + 1) + 12);
    plot_->setBackground(QApplication::palette().color(QPalette::Base));
    drawAxis();
    plot_->clearItems();
    for (int bar = 0; bar < barCount(); ++bar)
        drawBar(bars_[static_cast<std::size_t>(bar)], bar == picked_);
    readOut_->setText(readOut());
    setTextColour(readOut_, picked_ < 0 ? Colour::Muted : Colour::Text);
    setAccessibleDescription(readOut_->text());
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void SegmentChart::drawAxis() {
    const int steps = static_cast<int>(labels_.size());
    const int labelWidth = fontMetrics().averageCharWidth() * 16;
    const int shown = std::min(steps, std::max(1, plot_->width() * 4 / 5 / labelWidth));
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int label = 0; label < shown; ++label) {
        const int step = (2 * label + 1) * steps / (2 * shown);
        ticker->addTick(step + 0.5, fontMetrics().elidedText(labels_[step], Qt::ElideRight, labelWidth));
    }
    QCPAxis* axis = plot_->xAxis;
    axis->setTicker(ticker);
    axis->setRange(0, std::max(steps, 1));
    axis->setTickLabelFont(font());
    axis->setTickLabelColor(colour(Colour::Muted));
    axis->setTickPen(colour(Colour::Muted));
    axis->setBasePen(colour(Colour::Border));
    plot_->yAxis->setRange(0, lanes_);
}

void SegmentChart::drawBar(const Bar& bar, bool isPicked) {
    const QRectF extent = QRectF(bar.extent).adjusted(0.06, 0.06, -0.06, -0.12);
    QColor tint = colour(bar.overlaps ? Colour::Error : Colour::Secondary);
    auto* box = new QCPItemRect(plot_);
    box->topLeft->setCoords(extent.topLeft());
    box->bottomRight->setCoords(extent.bottomRight());
    const double width = extent.width() / static_cast<double>(labels_.size()) * plot_->width();
    box->setPen(isPicked ? QPen(colour(Colour::Text), 2) : width > 4 || isRead(bar) ? QPen(tint) : QPen(Qt::NoPen));
    tint.setAlpha(isRead(bar) ? 255 : bar.overlaps ? 110 : 40);
    box->setBrush({tint, bar.overlaps ? Qt::BDiagPattern : Qt::SolidPattern});

    const QString name = withVisibleControls(bar.segment.file);
    if (lanes_ > 4 || fontMetrics().horizontalAdvance(name) + 8 > width)
        return;
    auto* caption = new QCPItemText(plot_);
    caption->position->setCoords(extent.center());
    caption->setText(name);
    caption->setFont(font());
    caption->setColor(isRead(bar) ? QApplication::palette().color(QPalette::Base) : colour(Colour::Text));
}

void SegmentChart::pick(int bar) {
    const int picked = bar >= 0 && bar < barCount() ? bar : -1;
    if (std::exchange(picked_, picked) != picked)
        draw();
}

QString SegmentChart::readOut() const {
    if (picked_ < 0) {
        const QString legend = lanes_ > 1 ? tr("Hatched files overlap. ") : read_ ? tr("Solid files are read. ") : "";
        return legend + tr("Point at a file for its range.");
    }
    const Bar& bar = bars_[static_cast<std::size_t>(picked_)];
    const QString fate = bar.overlaps  ? tr(", overlaps")
                         : !read_      ? ""
                         : isRead(bar) ? tr(", read")
                                       : tr(", not opened");
    return tr("%1:  %2 to %3, %4%5")
        .arg(withVisibleControls(bar.segment.file), keyLabel(bar.segment.first), keyLabel(bar.segment.last),
             countedRows(bar.segment.rows), fate);
}

bool SegmentChart::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        const QPointF pointer = static_cast<QMouseEvent*>(event)->position();
        const QPoint at(qFloor(plot_->xAxis->pixelToCoord(pointer.x())),
                        qFloor(plot_->yAxis->pixelToCoord(pointer.y())));
        const auto bar = std::ranges::find_if(bars_, [&](const Bar& one) { return one.extent.contains(at); });
        pick(static_cast<int>(bar - bars_.begin()));
    } else if (event->type() == QEvent::Leave) {
        pick(-1);
    } else if (event->type() == QEvent::Resize) {
        draw();
    }
    return QWidget::eventFilter(watched, event);
}

void SegmentChart::keyPressEvent(QKeyEvent* event) {
    const int step = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    if (step == 0)
        QWidget::keyPressEvent(event);
    else
        pick(std::min(std::max(picked_ + step, 0), barCount() - 1));
}

void SegmentChart::changeEvent(QEvent* event) {
    if (changesLook(*event))
        draw();
    QWidget::changeEvent(event);
}

} // namespace interfile
