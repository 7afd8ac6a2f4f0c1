// The elements of a sheet must stand in the order of their schema, which is CT_Worksheet in ECMA-376, part 1.

#include "core/formats/xlsx/draft_sheet.h"

#include "core/formats/sheet/cell_name.h"
#include "core/formats/xlsx/cell_text.h"
#include "core/table/row_text.h"

#include <charconv>

namespace interfile::xlsx {
namespace {

using namespace std::string_view_literals;

QString nameOf(CellPlace place) {
    return cellName(place.column, static_cast<std::int64_t>(place.row) + 1);
}

QString columnElements(std::span<const double> widths) {
    // In characters: the five pixels around a cell's text, where a digit has seven.
    constexpr double padding = 0.7109375;
    QString elements;
    for (std::size_t number = 1; const double width : widths) {
        elements += QString(R"(<col min="%1" max="%1" width="%2" customWidth="1"/>)")
                        .arg(number++)
                        .arg(width + padding, 0, 'f', QLocale::FloatingPointShortest);
    }
    return elements;
}

QString elementsAboveRows(const SheetLayout& layout, bool isSelected) {
    const bool isTable = layout.tableRows > 0;
    QString xml = R"(<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>)";
    if (isTable)
        xml += QString(R"(<dimension ref="%1"/>)").arg(rangeOfTable(layout));
    xml += QString(R"(<sheetViews><sheetView showGridLines="%1" tabSelected="%2" workbookViewId="0">)")
               .arg(isTable ? 1 : 0)
               .arg(isSelected ? 1 : 0);
    if (isTable)
        xml +=
            R"(<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/><selection pane="bottomLeft"/>)";
    return xml + R"(</sheetView></sheetViews><sheetFormatPr defaultRowHeight="15"/><cols>)" +
           columnElements(layout.widths) + "</cols>";
}

QString printingElements(const SheetLayout& layout) {
    const QString foot = "&L&8&A&C&8" + layout.remark + "&R&8" + QObject::tr("Page %1 of %2").arg("&P", "&N");
    return QString(R"(<pageMargins left="0.6" right="0.6" top="0.6" bottom="0.8" header="0.3" footer="0.3"/>)"
                   R"(<pageSetup fitToWidth="%1" fitToHeight="0" orientation="%2"/>)"
                   "<headerFooter><oddFooter>%3</oddFooter></headerFooter>")
        .arg(QString::number(layout.pagesAcross), layout.isLandscape ? "landscape" : "portrait", foot.toHtmlEscaped());
}

} // namespace

QString rangeOfTable(const SheetLayout& layout, const QString& mark) {
    return mark + 'A' + mark + "1:" + mark + columnName(layout.widths.size() - 1) + mark +
           QString::number(layout.tableRows);
}

QString quotedSheetName(QString name) {
    return '\'' + name.replace('\'', "''") + '\'';
}

DraftSheet::DraftSheet(SheetLayout layout, bool isSelected, PackageWriter& package, CellStyles& styles)
    : layout_(std::move(layout)), package_(package), styles_(styles) {
    for (std::size_t column = 0; column < layout_.widths.size(); ++column)
        columns_.push_back({R"(<c r=")" + columnName(column).toStdString()});
    package_.write((elementsAboveRows(layout_, isSelected) + "<sheetData>").toStdString());
}

void DraftSheet::setText(CellPlace place, std::string_view text, const CellLook& look) {
    startCell(place, {}, look);
    if (text.empty()) {
        cells_.append("/>"sv);
        return;
    }
    const bool hasOuterSpace = trimmed(text).size() != text.size();
    cells_.append(hasOuterSpace ? R"( t="inlineStr"><is><t xml:space="preserve">)"sv : R"( t="inlineStr"><is><t>)"sv);
    appendAsXml(cells_, text);
    cells_.append("</t></is></c>"sv);
}

void DraftSheet::setNumber(CellPlace place, double number, const std::string& format, const CellLook& look) {
    startCell(place, format, look);
    // Enough for the 15 digits and the 30 places that a cell may have.
    std::array<char, 64> digits{};
    cells_.append("><v>"sv);
    cells_.append({digits.data(),
                   std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed).ptr});
    cells_.append("</v></c>"sv);
}

void DraftSheet::setLink(CellPlace place, const QString& text, const QString& sheet, const CellLook& look) {
    links_ << QString(R"(<hyperlink ref="%1" location="%2!A1" display="%2!A1"/>)")
                  .arg(nameOf(place), quotedSheetName(sheet).toHtmlEscaped());
    setText(place, text.toStdString(), look);
}

void DraftSheet::merge(CellPlace first, std::size_t columns, const CellLook& look) {
    CellPlace last = first;
    for (std::size_t covered = 1; covered < columns; ++covered) {
        ++last.column;
        setText(last, {}, look);
    }
    if (columns > 1)
        merges_ << QString(R"(<mergeCell ref="%1:%2"/>)").arg(nameOf(first), nameOf(last));
}

void DraftSheet::setHeight(std::size_t row, double points) {
    constexpr double highestRow = 409;
    moveTo(row);
    heightAttributes_ = QString(R"( ht="%1" customHeight="1")").arg(std::min(points, highestRow)).toStdString();
}

void DraftSheet::breakPage(std::size_t row) {
    constexpr qsizetype mostBreaks = 1023;
    if (breaks_.size() < mostBreaks)
        breaks_ << QString(R"(<brk id="%1" max="16383" man="1"/>)").arg(row);
}

void DraftSheet::finish() {
    const auto listOf = [](const QString& name, const QString& attributes, const QStringList& elements) {
        return elements.isEmpty() ? QString()
                                  : '<' + name + QString(attributes).replace('#', QString::number(elements.size())) +
                                        '>' + elements.join("") + "</" + name + '>';
    };
    endRow();
    const bool isTable = layout_.tableRows > 0;
    QString xml = "</sheetData>";
    if (isTable)
        xml += QString(R"(<autoFilter ref="%1"/>)").arg(rangeOfTable(layout_));
    xml += listOf("mergeCells", R"( count="#")", merges_) + listOf("hyperlinks", {}, links_) +
           printingElements(layout_) + listOf("rowBreaks", R"( count="#" manualBreakCount="#")", breaks_);
    // A code such as 007 is text on purpose, and a spreadsheet would offer to make a number of it.
    if (isTable)
        xml += R"(<ignoredErrors><ignoredError sqref="A1:XFD1048576" numberStoredAsText="1"/></ignoredErrors>)";
    package_.write(xml.toStdString());
}

void DraftSheet::moveTo(std::size_t row) {
    if (row == row_)
        return;
    endRow();
    row_ = row;
    rowName_ = std::to_string(row + 1);
}

void DraftSheet::endRow() {
    if (cells_.empty() && heightAttributes_.empty())
        return;
    cells_.append("</row>"sv);
    for (const std::string_view piece :
         std::initializer_list<std::string_view>{R"(<row r=")", rowName_, "\"", heightAttributes_, ">", viewOf(cells_)})
        package_.write(piece);
    cells_.clear();
    heightAttributes_.clear();
}

void DraftSheet::startCell(CellPlace place, const std::string& format, const CellLook& look) {
    moveTo(place.row);
    Column& column = columns_.at(place.column);
    if (look != column.look || format != column.format) {
        const std::size_t style = styles_.numberOf(look, format);
        column.look = look;
        column.format = format;
        column.styleAttribute = style == 0 ? "" : R"( s=")" + std::to_string(style) + '"';
    }
    cells_.append(column.start);
    cells_.append(rowName_);
    cells_.push('"');
    cells_.append(column.styleAttribute);
}

} // namespace interfile::xlsx
