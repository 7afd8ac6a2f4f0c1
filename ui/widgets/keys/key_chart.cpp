#include "ui/widgets/keys/key_chart.h"

#include "core/base/wording.h"
#include "ui/widgets/common/plot_look.h"

#include <qcustomplot.h>

namespace interfile {
namespace {

/// Whole rows, counted away from the axis in both directions.
class RowTicker : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override {
        return std::max(1.0, std::floor(QCPAxisTicker::getTickStep(range)));
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return grouped(std::llround(std::abs(tick)));
    }
};

double direction(Side side) {
    return side == Side::Primary ? 1 : -1;
}

} // namespace

KeyChart::KeyChart(QWidget* parent)
    : QWidget(parent), readOut_(plainLabel()), plot_(new QCustomPlot), highlight_(new QCPItemRect(plot_)) {
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Chart of both tables' keys"));
    readOut_->setObjectName("readOut");
    readOut_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    readOut_->setWordWrap(true);
    readOut_->setAlignment(Qt::AlignTop);
    readOut_->setFixedHeight(2 * fontMetrics().lineSpacing());
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->setMinimumHeight(120);
    plot_->installEventFilter(this);
    highlight_->setLayer("grid");
    highlight_->setPen(Qt::NoPen);
    for (QCPItemPosition* corner : highlight_->positions())
        corner->setTypeY(QCPItemPosition::ptAxisRectRatio);
    setUpAxes();
    for (const Side side : bothSides)
        addSide(side);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(plot_, 1);
    layout->addWidget(readOut_);
    applyColours();
    pick(-1);
}

void KeyChart::setUpAxes() {
    plot_->yAxis->setTicker(QSharedPointer<RowTicker>::create());
    plot_->yAxis->ticker()->setTickCount(3);
    plot_->yAxis->setLabel(tr("Rows"));
    plot_->yAxis->setTickLength(0);
    plot_->xAxis->setTickLength(0, 4);
    plot_->xAxis->setOffset(5);
    plot_->xAxis->grid()->setVisible(false);
    // The default format would draw a key such as 1e5 as a power of ten.
    plot_->xAxis->setNumberFormat("f");
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis}) {
        axis->setSubTicks(false);
        axis->setBasePen(Qt::NoPen);
    }
}

void KeyChart::addSide(Side side) {
    const bool isAbove = side == Side::Primary;
    bars_[side] = new QCPBars(plot_->xAxis, plot_->yAxis);
    bars_[side]->setWidth(0.82);
    bars_[side]->setPen(Qt::NoPen);

    QCPItemText* caption = captions_[side] = new QCPItemText(plot_);

    caption->position->setType(QCPItemPosition::ptAxisRectRatio);
    caption->position->setCoords(0.005, isAbove ? 0 : 1);
    caption->setPositionAlignment(Qt::AlignLeft | (isAbove ? Qt::AlignTop : Qt::AlignBottom));
}

void KeyChart::showNames(const Step& step) {
    for (const Side side : bothSides) {
        names_[side] = step.inWords(side);
        captions_[side]->setText((side == Side::Primary ? "▲ " : "▼ ") + step.titleOf(side));
    }
}

void KeyChart::applyColours() {
    applyThemeTo(plot_, font());
    plot_->yAxis->grid()->setPen(translucent(Colour::Border, 140));
    plot_->yAxis->grid()->setZeroLinePen(colour(Colour::Muted));
    highlight_->setBrush(translucent(Colour::Text, 45));
    for (const Side side : bothSides) {
        bars_[side]->setBrush(translucent(colourOf(side), 205));
        captions_[side]->setFont(font());
        captions_[side]->setColor(colour(colourOf(side)));
        captions_[side]->setBrush(QApplication::palette().base());
    }
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void KeyChart::showDistribution(KeyDistribution distribution) {
    constexpr double roomForCaptions = 1.65;
    distribution_ = std::move(distribution);
    double tallest = 1;
    for (const KeyBin& bin : distribution_.bins)
        tallest = std::max({tallest, bin.rows.primary, bin.rows.secondary});
    // Beside one very frequent key, a few rows must still look different from none.
    const double shortest = tallest / 30;
    for (const Side side : bothSides) {
        bars_[side]->data()->clear();
        double position = 0;
        for (const KeyBin& bin : distribution_.bins)
            bars_[side]->addData(position++,
                                 bin.rows[side] > 0 ? direction(side) * std::max(bin.rows[side], shortest) : 0);
    }
    plot_->xAxis->setRange(-0.6, binCount() - 0.4);
    plot_->yAxis->setRange(-tallest * roomForCaptions, tallest * roomForCaptions);
    labelKeyAxis();
    pick(-1);
}

void KeyChart::labelKeyAxis() {
    const int labelWidth = fontMetrics().averageCharWidth() * 14;
    const int mostLabels = std::clamp(plot_->width() * 3 / 4 / labelWidth, 1, std::max(1, binCount()));
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int label = 0; label < std::min(mostLabels, binCount()); ++label) {
        const int bin = (2 * label + 1) * binCount() / (2 * mostLabels);
        const QString& key = distribution_.bins[static_cast<std::size_t>(bin)].firstKey;
        ticker->addTick(bin, fontMetrics().elidedText(key, Qt::ElideRight, labelWidth));
    }
    plot_->xAxis->setTicker(ticker);
}

void KeyChart::pick(int bin) {
    picked_ = bin >= 0 && bin < binCount() ? bin : -1;
    highlight_->setVisible(picked_ >= 0);
    highlight_->topLeft->setCoords(picked_ - 0.5, 0);
    highlight_->bottomRight->setCoords(picked_ + 0.5, 1);
    readOut_->setText(readOut());
    setTextColour(readOut_, picked_ < 0 ? Colour::Muted : Colour::Text);
    setAccessibleDescription(readOut_->text());
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

QString KeyChart::readOut() const {
    if (picked_ < 0) {
        return distribution_.isExact ? tr("Every row is counted. Point at a bar for its keys.")
                                     : tr("Estimated from evenly spread rows. Point at a bar for its keys.");
    }
    const KeyBin& bin = distribution_.bins[static_cast<std::size_t>(picked_)];
    const auto rows = [&](Side side) {
        const QString count = countedRows(std::llround(bin.rows[side]));
        return distribution_.isExact ? count : tr("about %1").arg(count);
    };
    const QString keys = bin.firstKey == bin.lastKey ? bin.firstKey : tr("%1 to %2").arg(bin.firstKey, bin.lastKey);
    return tr("%1:  %2 in %4, %3 in %5")
        .arg(keys, rows(Side::Primary), rows(Side::Secondary), names_.primary, names_.secondary);
}

bool KeyChart::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseMove)
        pick(qRound(plot_->xAxis->pixelToCoord(static_cast<QMouseEvent*>(event)->position().x())));
    else if (event->type() == QEvent::Leave)
        pick(-1);
    else if (event->type() == QEvent::Resize)
        labelKeyAxis();
    return QWidget::eventFilter(watched, event);
}

void KeyChart::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Right)
        pick(std::min(picked_ + 1, binCount() - 1));
    else if (event->key() == Qt::Key_Left)
        pick(std::max(picked_ - 1, 0));
    else
        QWidget::keyPressEvent(event);
}

void KeyChart::changeEvent(QEvent* event) {
    if (changesLook(*event))
        applyColours();
    QWidget::changeEvent(event);
}

} // namespace interfile
