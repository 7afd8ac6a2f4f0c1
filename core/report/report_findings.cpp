#include "core/base/wording.h"
#include "core/report/report_sections.h"

namespace interfile::report {
namespace {

/// More would not fit across a printed page. The others go in further grids.
constexpr qsizetype columnsInAGrid = 4;

Grid gridOfStatement(const Statement& statement, qsizetype first) {
    constexpr int figureWidth = 17;
    const QStringList headings = statement.columns.mid(first, columnsInAGrid);
    Grid grid{{{statement.title, 100 - figureWidth * static_cast<int>(headings.size())}}};
    for (const QString& heading : headings)
        grid.columns.push_back({heading, figureWidth, true});
    for (const auto& [label, figures, isTotal] : statement.lines) {
        grid.rows.push_back({{{label}}, isTotal ? Grid::Row::Kind::Total : Grid::Row::Kind::Part});
        for (const auto& figure : std::span(figures).subspan(static_cast<std::size_t>(first), grid.columns.size() - 1))
            grid.rows.back().cells.push_back(amountCell(figure));
    }
    return grid;
}

Grid gridOfChanges(const ChangeCounts& changes) {
    Grid grid{{{QObject::tr("Changes by field"), 83}, {QObject::tr("Cells"), 17, true}}};
    for (const auto& [name, cells] : changes.fields)
        grid.rows.push_back({{{name}, countCell(cells)}, Grid::Row::Kind::Part});
    return grid;
}

} // namespace

Section findingsSection(const Summary& summary) {
    Section section{QObject::tr("Findings")};
    for (const Statement& statement : summary.statements) {
        for (qsizetype first = 0; first < statement.columns.size(); first += columnsInAGrid)
            section.blocks.emplace_back(gridOfStatement(statement, first));
    }
    if (summary.changes && !summary.changes->fields.empty())
        section.blocks.emplace_back(gridOfChanges(*summary.changes));
    return section;
}

} // namespace interfile::report
