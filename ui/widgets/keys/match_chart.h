#pragma once

#include "core/forecast/census.h"
#include "core/job/step.h"
#include "ui/widgets/common/bar_chart.h"

class QCPBars;
class QCPItemText;

namespace interfile {

/// One table's matched rows, or its unmatched ones.
struct RowGroup {
    Side side = Side::Primary;
    Fate fate = Fate::Matched;

    /// "Primary only".
    QString name(const Step& step) const;
    std::int64_t rowsIn(const KeyCensus& census) const;
    bool operator==(const RowGroup&) const = default;
};

/// A bar for each table's matched and unmatched rows.
class MatchChart : public BarChart {
    Q_OBJECT

public:
    /// From the top.
    static constexpr std::array<RowGroup, 4> groups{{{Side::Primary, Fate::Unmatched},
                                                     {Side::Primary, Fate::Matched},
                                                     {Side::Secondary, Fate::Matched},
                                                     {Side::Secondary, Fate::Unmatched}}};

    explicit MatchChart(QWidget* parent = nullptr);

    void showNames(const Step& step);
    /// Null while it is not known.
    void showCensus(const KeyCensus* census);

signals:
    void groupChosen(interfile::RowGroup group);

private:
    struct Bar {
        QCPBars* shape = nullptr;
        QCPItemText* count = nullptr;
    };

    int barCount() const override { return groups.size(); }
    QString barInWords(std::size_t position) const override;
    void choose(std::size_t position) override;
    void colourBars() override;

    void addBars();

    std::array<Bar, groups.size()> bars_;
    bool hasCensus_ = false;
    QStringList names_;
};

} // namespace interfile
