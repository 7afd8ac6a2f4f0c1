#include "core/report/chart_drawing.h"

#include "core/base/wording.h"

namespace interfile::report {
namespace {

constexpr int width = 680;
constexpr int lineHeight = 18;
constexpr int groupGap = 6;
constexpr int barStart = 250;
constexpr int shortestBar = 2;
constexpr int longestBar = 330;
constexpr int barHeight = 12;
constexpr int baseline = 13;
constexpr int labelIndent = 18;

/// A picture cannot wrap its text. The grids below it have every label in full.
QString shortened(const QString& text, qsizetype longest) {
    return text.size() > longest ? text.left(longest - 1) + u'…' : text;
}

std::int64_t mostRowsOf(const Chart& chart) {
    std::int64_t most = 1;
    for (const Chart::Group& group : chart.groups) {
        for (const Chart::Bar& bar : group.bars)
            most = std::max(most, bar.rows);
    }
    return most;
}

} // namespace

ChartDrawing::ChartDrawing(const Chart& chart) {
    const auto mostRows = static_cast<double>(mostRowsOf(chart));
    int top = 0;
    for (const Chart::Group& group : chart.groups) {
        labels.push_back({{6, top + baseline}, shortened(group.label, 80), true});
        for (const Chart::Bar& bar : group.bars) {
            top += lineHeight;
            const int length = std::max(shortestBar, qRound(static_cast<double>(bar.rows) / mostRows * longestBar));
            labels.push_back({{labelIndent, top + baseline}, shortened(bar.label, 38)});
            bars.emplace_back(barStart, top + 3, length, barHeight);
            labels.push_back({{barStart + length + 6, top + baseline}, grouped(bar.rows)});
        }
        top += lineHeight + groupGap;
    }
    size = {width, top};
}

} // namespace interfile::report
