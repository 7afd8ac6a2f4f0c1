#pragma once

#include "core/forecast/largest_groups.h"
#include "ui/widgets/common/bar_chart.h"

class QCPBars;

namespace interfile {

/// "Alder, 2025", "(blank)".
QString groupInWords(const QStringList& key);

/// A bar for each of a summary's largest groups, as many as there is room for.
class GroupChart : public BarChart {
    Q_OBJECT

public:
    explicit GroupChart(QWidget* parent = nullptr);

    /// `groups` is the number of all, ranked or not.
    void showRanking(Ranking ranking, std::int64_t groups);
    /// Makes itself as tall as all these bars need, and keeps their order.
    void showAll(Ranking ranking, int width);
    /// From the top: in the summary's order if all are shown, and otherwise the largest first.
    const std::vector<Ranking::Group>& bars() const { return bars_; }

signals:
    void barsChanged();
    void groupChosen(const QStringList& key);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int barCount() const override { return static_cast<int>(bars_.size()); }
    QString barInWords(std::size_t position) const override;
    void choose(std::size_t position) override;
    void colourBars() override;

    void arrange();
    void drawBars();
    QString figureOf(const Ranking::Group& group) const;

    QCPBars* positive_;
    QCPBars* negative_;
    Ranking ranking_;
    std::int64_t groups_ = 0;
    int fewestPlaces_ = 6;
    std::vector<Ranking::Group> bars_;
};

} // namespace interfile
