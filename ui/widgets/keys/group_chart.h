#pragma once

#include "core/forecast/largest_groups.h"

#include <QWidget>

class QCPBars;
class QCPItemRect;
class QCustomPlot;

namespace interfile {

/// "Alder, 2025", "(blank)".
QString groupInWords(const QStringList& key);

/// A bar for each of a summary's largest groups, as many as there is room for. A click chooses one, and so do the arrow
/// keys with Enter or Space.
class GroupChart : public QWidget {
    Q_OBJECT

public:
    explicit GroupChart(QWidget* parent = nullptr);

    /// `groups` is the number of all, ranked or not.
    void showRanking(Ranking ranking, std::int64_t groups);
    /// From the top: in the summary's order if all are shown, and otherwise the largest first.
    const std::vector<Ranking::Group>& bars() const { return bars_; }

signals:
    void barsChanged();
    void groupChosen(const QStringList& key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void arrange();
    void drawBars();
    void applyColours();
    /// A position outside the bars picks none.
    void pick(int position);
    void choosePicked();
    QString figureOf(const Ranking::Group& group) const;

    QCustomPlot* plot_;
    QCPItemRect* highlight_;
    QCPBars* positive_;
    QCPBars* negative_;
    Ranking ranking_;
    std::int64_t groups_ = 0;
    std::vector<Ranking::Group> bars_;
    int picked_ = -1;
};

} // namespace interfile
