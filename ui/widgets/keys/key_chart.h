#pragma once

#include "core/job/step.h"
#include "ui/models/key_distribution.h"

#include <QWidget>

class QCPBars;
class QCPItemRect;
class QCPItemText;
class QCustomPlot;
class QLabel;

namespace interfile {

/// The primary's rows above an axis of keys, and the secondary's below it. The pointer or the arrow keys pick a bar,
/// whose keys and rows are then read out.
class KeyChart : public QWidget {
    Q_OBJECT

public:
    explicit KeyChart(QWidget* parent = nullptr);

    /// They show with the next distribution.
    void showNames(const Step& step);
    void showDistribution(KeyDistribution distribution);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void setUpAxes();
    void addSide(Side side);
    void applyColours();
    void labelKeyAxis();
    /// A position outside the bins picks none.
    void pick(int bin);
    QString readOut() const;
    int binCount() const { return static_cast<int>(distribution_.bins.size()); }

    KeyDistribution distribution_;
    int picked_ = -1;
    PerSide<QString> names_;
    QLabel* readOut_;
    QCustomPlot* plot_;
    QCPItemRect* highlight_;
    PerSide<QCPBars*> bars_;
    PerSide<QCPItemText*> captions_;
};

} // namespace interfile
