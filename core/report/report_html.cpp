#include "core/report/report_html.h"

#include "core/base/wording.h"
#include "core/report/chart_drawing.h"

namespace interfile::report {
namespace {

constexpr QStringView sharedRules = uR"(
body { color: #1c2330; font-size: 9.5pt; }
h1 { font-size: 19pt; font-weight: 600; margin: 0; }
h2 { font-size: 11.5pt; font-weight: 600; color: #1f4e8c; margin: 20px 0 4px 0; }
p { margin: 4px 0; }
.subject { font-size: 12pt; }
.origin { color: #566070; }
table { border-collapse: collapse; margin: 6px 0 8px 0; }
th { font-weight: 600; background-color: #eef1f6; padding: 3px 6px; }
td { padding: 3px 6px; border-bottom: 1px solid #dde1e8; vertical-align: top; }
td[align=right] { white-space: nowrap; }
td.part { padding-left: 18px; }
td.total { font-weight: 600; }
td.blank { padding-top: 18px; }
td.ties { background-color: #e9f5ec; border-bottom: none; padding: 9px 12px; font-size: 10.5pt; }
td.attention { background-color: #fff3d6; border-bottom: none; padding: 9px 12px; font-size: 10.5pt; font-weight: 600; }
td.differs { background-color: #fbe9e7; border-bottom: none; padding: 9px 12px; font-size: 10.5pt; font-weight: 600; }
td.verbatim { background-color: #f5f6f9; border-bottom: none; padding: 8px; }
code { font-family: "DejaVu Sans Mono", Consolas, Menlo, monospace; font-size: 7.5pt; white-space: pre-wrap; }
)";

constexpr QStringView browserRules = uR"(
@page { margin: 16mm; }
html { background: #fff; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { font-family: system-ui, "Segoe UI", sans-serif; line-height: 1.35; max-width: 180mm; margin: 0 auto; }
body { overflow-wrap: anywhere; font-variant-numeric: tabular-nums; }
svg { width: 100%; height: auto; }
h2 { break-after: avoid; }
tr, svg, table.short { break-inside: avoid; }
@media screen { body { padding: 32px 16px; } }
@media screen and (min-width: 1000px) { body { zoom: 1.2; } }
)";

QString element(const QString& name, const QString& markup, const QString& attributes = {}) {
    return '<' + name + attributes + '>' + markup + "</" + name + '>';
}

QString attribute(const QString& name, const QString& value) {
    return value.isEmpty() ? QString() : ' ' + name + "=\"" + escaped(value) + '"';
}

/// Keeps its line breaks and tabs, so that it can be copied.
QString code(const QString& text) {
    QString markup;
    for (const QChar character : text)
        markup += character == '\n' || character == '\t' ? QString(character) : escaped(character);
    return element("code", markup);
}

QString table(const QString& rows, bool isShort = true) {
    return element("table", '\n' + rows, attribute("width", "100%") + attribute("class", isShort ? "short" : "")) +
           '\n';
}

QString box(const QString& style, const QString& markup) {
    return table(element("tr", element("td", markup, attribute("class", style))));
}

QString layoutOf(const Grid::Column& column) {
    return attribute("width", QString::number(column.width) + '%') +
           attribute("align", column.isNumeric ? "right" : "left");
}

QString styleOf(Grid::Row::Kind kind, std::size_t column) {
    using enum Grid::Row::Kind;
    if (kind == Total || kind == Blank)
        return kind == Total ? "total" : "blank";
    return kind == Part && column == 0 ? "part" : "";
}

QString rowMarkup(const Grid::Row& row, const std::vector<Grid::Column>& columns) {
    QString cells;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const Cell& cell = row.cells[column];
        cells += element("td", escaped(cell.text) + (cell.code.isEmpty() ? QString() : "<br/>" + code(cell.code)),
                         layoutOf(columns.at(column)) + attribute("class", styleOf(row.kind, column)) +
                             attribute("data-value", cell.exact));
    }
    return element("tr", cells) + '\n';
}

QString gridMarkup(const Grid& grid) {
    constexpr std::size_t mostRowsKeptTogether = 12;
    QString rows;
    if (std::ranges::any_of(grid.columns, [](const Grid::Column& column) { return !column.heading.isEmpty(); })) {
        for (const Grid::Column& column : grid.columns)
            rows += element("th", escaped(column.heading), layoutOf(column));
        rows = element("thead", element("tr", rows)) + '\n';
    }
    for (const Grid::Row& row : grid.rows)
        rows += rowMarkup(row, grid.columns);
    return table(rows, grid.rows.size() <= mostRowsKeptTogether);
}

QString paragraph(const QString& text, const QString& style = {}) {
    return element("p", escaped(text), attribute("class", style)) + '\n';
}

QString blockMarkup(const Block& block, const std::function<QString(const Chart&)>& chartMarkup) {
    if (const auto* grid = std::get_if<Grid>(&block))
        return gridMarkup(*grid);
    if (const auto* chart = std::get_if<Chart>(&block))
        return element("p", chartMarkup(*chart)) + '\n';
    if (const auto* verbatim = std::get_if<Verbatim>(&block))
        return box("verbatim", code(verbatim->text));
    return paragraph(std::get<Paragraph>(block).text);
}

QString chartAsSvg(const Chart& chart) {
    const ChartDrawing drawing(chart);
    QString shapes;
    for (const QRect& bar : drawing.bars) {
        shapes += QString(R"(<rect x="%1" y="%2" width="%3" height="%4" fill="%5"/>)")
                      .arg(bar.x())
                      .arg(bar.y())
                      .arg(bar.width())
                      .arg(bar.height())
                      .arg(ChartDrawing::barColour);
    }
    for (const auto& [start, text, isBold] : drawing.labels) {
        shapes += QString(R"(<text x="%1" y="%2" font-weight="%3">%4</text>)")
                      .arg(QString::number(start.x()), QString::number(start.y()), isBold ? "bold" : "normal",
                           escaped(text)) +
                  '\n';
    }
    return QString(R"(<svg viewBox="0 0 %1 %2" role="img" aria-label="%3">)"
                   R"(<g font-family="sans-serif" font-size="%4" fill="%5">%6</g></svg>)")
        .arg(QString::number(drawing.size.width()), QString::number(drawing.size.height()),
             escaped(QObject::tr("A bar for the rows of each outcome")), QString::number(ChartDrawing::fontSize),
             ChartDrawing::ink, shapes);
}

} // namespace

QString escaped(const QString& text) {
    return withVisibleControls(text).toHtmlEscaped();
}

QString htmlBody(const Content& content, const std::function<QString(const Chart&)>& chartMarkup) {
    QString body = element("h1", escaped(content.title)) + '\n' + paragraph(content.subject, "subject") +
                   paragraph(content.origin, "origin") +
                   box(spell(content.judgement.verdict),
                       escaped(content.judgement.inWords()) + "<br/>" + escaped(content.outcome));
    for (const Section& section : content.sections) {
        body += element("h2", escaped(section.heading)) + '\n';
        for (const Block& block : section.blocks)
            body += blockMarkup(block, chartMarkup);
    }
    return element("body", '\n' + body);
}

QString commonStyle() {
    return sharedRules.toString();
}

QString htmlPage(const Content& content) {
    const QString head = R"(
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"/>
)" + element("title", escaped(content.title + ": " + content.subject)) +
                         element("style", commonStyle() + browserRules.toString());
    return "<!DOCTYPE html>\n" +
           element("html", element("head", head) + '\n' + htmlBody(content, chartAsSvg), attribute("lang", "en")) +
           '\n';
}

} // namespace interfile::report
