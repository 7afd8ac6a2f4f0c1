#pragma once

#include "core/report/report_content.h"

#include <functional>

namespace interfile::report {

/// Plain text as markup that shows just that text, with a symbol for each control character.
QString escaped(const QString& text);

/// One `svg` element, which stands in a page or alone. Each bar has its label and its count beside it.
QString chartAsSvg(const Chart& chart);

/// The content as markup that a browser and a QTextDocument both understand. They differ in how they take a chart.
QString htmlBody(const Content& content, const std::function<QString(const Chart&)>& chartMarkup);

/// The rules for that markup that both understand, with sizes in points.
QString commonStyle();

/// A whole page for a browser.
QString htmlPage(const Content& content);

} // namespace interfile::report
