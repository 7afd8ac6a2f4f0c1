#pragma once

#include "core/forecast/census.h"

#include <QWidget>

class QCPBars;
class QCPItemRect;
class QCPItemText;
class QCustomPlot;

namespace interfile {

/// One table's matched rows, or its unmatched ones.
struct RowGroup {
    Side side = Side::Primary;
    Fate fate = Fate::Matched;

    /// "Primary only".
    QString name() const;
    std::int64_t rowsIn(const KeyCensus& census) const;
    bool operator==(const RowGroup&) const = default;
};

/// A bar for each table's matched and unmatched rows. A click chooses one, and so do the arrow keys with Enter or
/// Space.
class MatchChart : public QWidget {
    Q_OBJECT

public:
    /// From the top.
    static constexpr std::array<RowGroup, 4> groups{{{Side::Primary, Fate::Unmatched},
                                                     {Side::Primary, Fate::Matched},
                                                     {Side::Secondary, Fate::Matched},
                                                     {Side::Secondary, Fate::Unmatched}}};

    explicit MatchChart(QWidget* parent = nullptr);

    /// Null while it is not known.
    void showCensus(const KeyCensus* census);

signals:
    void groupChosen(interfile::RowGroup group);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Bar {
        QCPBars* shape = nullptr;
        QCPItemText* count = nullptr;
    };

    void addBars();
    void applyColours();
    /// A position outside the bars picks none.
    void pick(int position);
    void choosePicked();

    QCustomPlot* plot_;
    QCPItemRect* highlight_;
    std::array<Bar, groups.size()> bars_;
    std::optional<std::size_t> picked_;
    bool hasCensus_ = false;
};

} // namespace interfile
