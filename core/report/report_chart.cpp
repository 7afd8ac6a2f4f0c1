#include "core/base/wording.h"
#include "core/report/report_html.h"

namespace interfile::report {
namespace {

constexpr int width = 680;
constexpr int lineHeight = 18;
constexpr int groupGap = 6;
constexpr int barStart = 250;
constexpr int longestBar = 330;

/// A picture cannot wrap its text. The grids below it have every label in full.
QString shortened(const QString& text, qsizetype longest) {
    return text.size() > longest ? text.left(longest - 1) + u'…' : text;
}

QString label(int left, int top, const QString& text, const char* weight = "normal") {
    constexpr int baseline = 13;
    return QString(R"(<text x="%1" y="%2" font-weight="%3">%4</text>)")
               .arg(QString::number(left), QString::number(top + baseline), weight, escaped(text)) +
           '\n';
}

QString barMarkup(const Chart::Bar& bar, int top, std::int64_t mostRows) {
    constexpr int indent = 18;
    constexpr int shortestBar = 2;
    const double share = static_cast<double>(bar.rows) / static_cast<double>(mostRows);
    const int length = std::max(shortestBar, qRound(share * longestBar));
    return label(indent, top, shortened(bar.label, 38)) +
           QString(R"(<rect x="%1" y="%2" width="%3" height="12" fill="#3b72b9"/>)")
               .arg(barStart)
               .arg(top + 3)
               .arg(length) +
           label(barStart + length + 6, top, grouped(bar.rows));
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

QString chartAsSvg(const Chart& chart) {
    const std::int64_t mostRows = mostRowsOf(chart);
    QString shapes;
    int top = 0;
    for (const Chart::Group& group : chart.groups) {
        shapes += label(6, top, shortened(group.label, 80), "bold");
        for (const Chart::Bar& bar : group.bars)
            shapes += barMarkup(bar, top += lineHeight, mostRows);
        top += lineHeight + groupGap;
    }
    return QString(R"(<svg viewBox="0 0 %1 %2" role="img" aria-label="%3">)"
                   R"(<g font-family="sans-serif" font-size="12" fill="#1c2330">%4</g></svg>)")
        .arg(QString::number(width), QString::number(top), escaped(QObject::tr("A bar for the rows of each outcome")),
             shapes);
}

} // namespace interfile::report
