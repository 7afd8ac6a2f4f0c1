#pragma once

#include "core/report/report_content.h"

#include <functional>

namespace interfile::report {

/// Plain text as markup that shows just that text, with a symbol for each control character.
QString escaped(const QString& text);

/// The content as markup that a browser and a QTextDocument both understand. They differ in how they take a chart.
QString htmlBody(const Content& content, const std::function<QString(const Chart&)>& chartMarkup);

/// The rules for that markup that both understand, with sizes in points.
QString commonStyle();

/// A whole page for a browser.
QString htmlPage(const Content& content);

} // namespace interfile::report
