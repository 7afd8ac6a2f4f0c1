#pragma once

#include <QWidget>

class QCPItemRect;
class QCustomPlot;

namespace interfile {

/// Lying bars, at the positions 0, 1, 2 and so on from the top. The mouse or the arrow keys pick one, and a click,
/// Enter or Space chooses it.
class BarChart : public QWidget {
    Q_OBJECT

protected:
    explicit BarChart(QWidget* parent);

    QCustomPlot* plot() const { return plot_; }
    std::optional<std::size_t> picked() const { return picked_; }
    /// A position outside the bars picks none.
    void pick(int position);
    /// Takes the theme's colours and the widget's font.
    void applyLook();

    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    virtual int barCount() const = 0;
    /// For the tooltip and for a screen reader.
    virtual QString barInWords(std::size_t position) const = 0;
    virtual void choose(std::size_t position) = 0;
    virtual void colourBars() = 0;

    void choosePicked();

    QCustomPlot* plot_;
    QCPItemRect* highlight_;
    std::optional<std::size_t> picked_;
};

} // namespace interfile
