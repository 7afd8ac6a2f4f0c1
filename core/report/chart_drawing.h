#pragma once

#include "core/report/report_content.h"

#include <QRect>

namespace interfile::report {

/// A chart laid out in pixels, for a web page and a PDF alike. Each bar has its label and its count beside it.
struct ChartDrawing {
    struct Label {
        /// The left end of its baseline.
        QPoint start;
        QString text;
        bool isBold = false;
    };

    static constexpr int fontSize = 12;
    static constexpr auto ink = "#1c2330";
    static constexpr auto barColour = "#3b72b9";

    explicit ChartDrawing(const Chart& chart);

    QSize size;
    std::vector<Label> labels;
    std::vector<QRect> bars;
};

} // namespace interfile::report
