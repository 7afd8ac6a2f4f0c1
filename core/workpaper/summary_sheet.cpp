#include "core/workpaper/summary_sheet.h"

#include "core/base/wording.h"
#include "core/formats/xlsx/output_column.h"
#include "core/report/report_sections.h"

#include <cmath>
#include <numeric>

namespace interfile::workpaper {
namespace {

using report::Grid;
using xlsx::CellLook;

/// In characters. No grid of a report has more columns, and each of the last three holds any amount.
constexpr std::array<double, 5> columnWidths{36, 15, 20, 20, 20};
constexpr std::size_t allColumns = columnWidths.size();
/// In points, of A4 and of Letter, once the sheet is shrunk to their width.
constexpr double pageHeight = 810;

constexpr std::uint32_t headingInk = 0x1f4e8c;
constexpr std::uint32_t mutedInk = 0x566070;
constexpr std::uint32_t headFill = 0xeef1f6;
constexpr CellLook bodyLook{.size = 10, .wraps = true};
constexpr CellLook lineLook{.size = 10, .lines = CellLook::Lines::Below, .wraps = true};
constexpr CellLook codeLook{.size = 9, .hasFixedFont = true, .wraps = true};

/// One or more of the sheet's columns in one row.
struct Piece {
    report::Cell cell;
    CellLook look;
    std::size_t columns = allColumns;
    /// The sheet that it leads to, if any.
    QString link;
};

/// Spreadsheets do not fit a row to its merged cells, so this errs on the high side.
double heightOf(const QString& text, const CellLook& look, double width) {
    const double widthOfCharacter = look.size / 11.0 * (look.hasFixedFont ? 1.2 : look.isBold ? 1.0 : 0.87);
    const double room = (width - 2 * look.indent) / widthOfCharacter;
    double lines = 0;
    for (const QString& line : text.split('\n')) {
        // East Asian characters are twice as wide.
        const auto length =
            line.size() + std::ranges::count_if(line, [](QChar one) { return one.unicode() >= 0x2e80; });
        lines += std::max(1.0, std::ceil(static_cast<double>(length) / room));
    }
    return lines * look.size * 1.3 + 2.5;
}

/// Within what a cell holds, however it is spelled there.
QString shownText(const QString& text) {
    constexpr qsizetype longest = 4000;
    QStringList lines = (text.size() > longest ? text.left(longest) + u'…' : text).split('\n');
    std::ranges::transform(lines, lines.begin(), withVisibleControls);
    return lines.join('\n');
}

/// A figure of the report as a real number, unless a spreadsheet would lose digits of it.
std::optional<xlsx::ShownValue> valueOfFigure(const report::Cell& cell) {
    if (cell.exact.isEmpty())
        return std::nullopt;
    xlsx::OutputColumn column({.format = {FieldType::Number, {NumberFormat::Mark::Point}}, .isDeclared = true});
    const std::string exact = cell.exact.toStdString();
    column.see(exact, 0);
    auto value = column.valueOf(exact);
    if (value)
        value->format.insert(0, "#,##");
    return value;
}

/// How many of the sheet's columns each of the grid's takes. The spare ones go to its widest text, unless that is
/// the label of figures, which then stay in line with those of other grids.
std::vector<std::size_t> spansOf(const Grid& grid) {
    std::vector<std::size_t> spans(grid.columns.size(), 1);
    const auto widest = std::ranges::max_element(grid.columns, {}, &Grid::Column::width);
    if (widest != grid.columns.begin() && spans.size() < allColumns)
        spans[static_cast<std::size_t>(widest - grid.columns.begin())] += allColumns - spans.size();
    return spans;
}

CellLook lookOfCell(const Grid& grid, const Grid::Row& row, std::size_t column) {
    CellLook look = lineLook;
    look.alignsRight = grid.columns[column].isNumeric;
    look.isBold = row.kind == Grid::Row::Kind::Total;
    const bool followsFigure = column > 0 && grid.columns[column - 1].isNumeric && !look.alignsRight;
    look.indent = (row.kind == Grid::Row::Kind::Part && column == 0) || followsFigure ? 1 : 0;
    return look;
}

std::uint32_t fillOf(Verdict verdict) {
    if (verdict == Verdict::Ties)
        return 0xe9f5ec;
    return verdict == Verdict::Attention ? 0xfff3d6 : 0xfbe9e7;
}

/// About how much of a block should stand on the page on which it starts, in points.
double leadOf(const report::Block& block) {
    constexpr std::size_t mostRowsKeptTogether = 14;
    const auto* grid = std::get_if<Grid>(&block);
    return 18 * (grid != nullptr ? static_cast<double>(std::min(grid->rows.size(), mostRowsKeptTogether) + 2) : 10);
}

class SummarySheet {
public:
    explicit SummarySheet(xlsx::DraftWorkbook& workbook)
        : draft_(workbook.startSheet({QObject::tr("Summary"), {columnWidths.begin(), columnWidths.end()}})) {}

    void addTop(const report::Content& report) {
        addText(report.title, {.size = 18, .isBold = true, .wraps = true});
        addText(report.subject, {.size = 12, .wraps = true});
        addText(report.origin, {.size = 10, .ink = mutedInk, .wraps = true});
        addGap();
        const std::uint32_t fill = fillOf(report.judgement.verdict);
        addText(report.judgement.title(), {.size = 13, .isBold = true, .fill = fill, .wraps = true});
        for (const QString& sentence : report.judgement.reasons + QStringList{report.outcome})
            addText(sentence, {.size = 10, .fill = fill, .wraps = true});
    }

    void addContents(std::span<const ContentsLine> contents, std::span<const LegendLine> legend) {
        addHeading(QObject::tr("Sheets"));
        const Grid grid{{{QObject::tr("Sheet")}, {QObject::tr("Rows"), 0, true}, {QObject::tr("Contents"), 1}}};
        addColumnHeads(grid);
        for (const auto& [title, hasSheet, rows, meaning] : contents) {
            std::vector<Piece> pieces = piecesOf(grid, {{{title}, report::countCell(rows), {meaning}}});
            pieces.front().link = hasSheet ? title : QString();
            pieces.front().look.ink = hasSheet ? headingInk : mutedInk;
            addRow(pieces);
        }
        for (const auto& [look, sample, meaning] : legend) {
            addGap(4);
            addRow({{{sample}, look, 1}, {{meaning}, {.size = 10, .indent = 1, .wraps = true}, allColumns - 1}});
        }
    }

    void addSection(const report::Section& section) {
        makeRoom(leadOf(section.blocks.front()) + 30);
        addHeading(section.heading);
        for (const report::Block& block : section.blocks) {
            if (const auto* paragraph = std::get_if<report::Paragraph>(&block)) {
                addText(paragraph->text, bodyLook);
            } else if (const auto* grid = std::get_if<Grid>(&block)) {
                if (&block != &section.blocks.front()) {
                    addGap();
                    makeRoom(leadOf(block));
                }
                addGrid(*grid);
            }
        }
    }

private:
    /// Starts a page unless this one has so many points left.
    void makeRoom(double points) {
        if (filled_ > 0 && filled_ + points > pageHeight) {
            draft_.breakPage(row_);
            filled_ = 0;
        }
    }

    void endRow(double points) {
        makeRoom(points);
        filled_ += points;
        draft_.setHeight(row_++, points);
    }

    void addGap(double points = 8) { endRow(points); }
    void addText(const QString& text, const CellLook& look) { addRow({{{text}, look}}); }

    void addHeading(const QString& text) {
        addGap(12);
        addText(text, {.size = 12, .isBold = true, .ink = headingInk, .wraps = true});
    }

    static std::vector<Piece> piecesOf(const Grid& grid, const Grid::Row& row) {
        const std::vector<std::size_t> spans = spansOf(grid);
        std::vector<Piece> pieces;
        pieces.reserve(row.cells.size());
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            pieces.push_back({row.cells[column], lookOfCell(grid, row, column), spans[column]});
        return pieces;
    }

    void addColumnHeads(const Grid& grid) {
        Grid::Row heads;
        for (const Grid::Column& column : grid.columns)
            heads.cells.push_back({column.heading});
        if (std::ranges::all_of(heads.cells, &QString::isEmpty, &report::Cell::text))
            return;
        std::vector<Piece> pieces = piecesOf(grid, heads);
        for (Piece& piece : pieces) {
            piece.look.isBold = true;
            piece.look.fill = headFill;
        }
        addRow(pieces);
    }

    void addGrid(const Grid& grid) {
        constexpr double roomToSign = 30;
        addColumnHeads(grid);
        for (const Grid::Row& row : grid.rows) {
            // A numbered list, whose numbers would stand far from their text.
            if (grid.columns.front().isNumeric) {
                addText(row.cells.front().text + ". " + row.cells.back().text, lineLook);
                continue;
            }
            std::vector<Piece> pieces = piecesOf(grid, row);
            const auto coded = std::ranges::find_if(row.cells, [](const auto& cell) { return !cell.code.isEmpty(); });
            for (Piece& piece : coded == row.cells.end() ? std::span<Piece>() : std::span(pieces))
                piece.look.lines = CellLook::Lines::None;
            addRow(pieces, row.kind == Grid::Row::Kind::Blank ? roomToSign : 0);
            if (coded != row.cells.end())
                addCode(coded->code, coded != row.cells.begin());
        }
    }

    /// In a cell of its own, so that a hash can be copied.
    void addCode(const QString& code, bool isIndented) {
        CellLook look = codeLook;
        look.lines = lineLook.lines;
        if (isIndented)
            addRow({{{}, look, 1}, {{code}, look, allColumns - 1}});
        else
            addText(code, look);
    }

    void addRow(const std::vector<Piece>& pieces, double height = 0) {
        std::size_t column = 0;
        for (const Piece& piece : pieces) {
            const auto widths = std::span(columnWidths).subspan(column, piece.columns);
            const double width = std::accumulate(widths.begin(), widths.end(), 0.0);
            height = std::max(height, heightOf(shownText(piece.cell.text), piece.look, width));
            addPiece(piece, std::exchange(column, column + piece.columns));
        }
        endRow(height);
    }

    void addPiece(const Piece& piece, std::size_t column) {
        const xlsx::CellPlace place{row_, column};
        if (const auto value = valueOfFigure(piece.cell))
            draft_.setNumber(place, value->number, value->format, piece.look);
        else if (!piece.link.isEmpty())
            draft_.setLink(place, piece.cell.text, piece.link, piece.look);
        else
            draft_.setText(place, shownText(piece.cell.text).toStdString(), piece.look);
        draft_.merge(place, piece.columns, piece.look);
    }

    xlsx::DraftSheet& draft_;
    std::size_t row_ = 0;
    /// Of the present page, in points.
    double filled_ = 0;
};

} // namespace

void writeSummarySheet(xlsx::DraftWorkbook& draft, const report::Content& report,
                       std::span<const ContentsLine> contents, std::span<const LegendLine> legend) {
    SummarySheet sheet(draft);
    sheet.addTop(report);
    sheet.addContents(contents, legend);
    for (const report::Section& section : report.sections)
        sheet.addSection(section);
}

} // namespace interfile::workpaper
