#include "core/formats/xlsx/sheet_reader.h"

#include "core/formats/grid/header.h"
#include "core/table/row_text.h"

#include <QObject>

#include <cmath>

namespace interfile::xlsx {
namespace {

constexpr std::size_t letters = 26;

/// Of a cell's name, counting from 1; 0 if it has none.
std::size_t columnNumberIn(std::string_view name) {
    constexpr std::size_t mostLetters = 4;
    std::size_t number = 0;
    for (const char character : name.substr(0, mostLetters)) {
        const auto letter = static_cast<std::size_t>((character | ' ') - 'a');
        if (letter >= letters)
            break;
        number = number * letters + letter + 1;
    }
    return number;
}

} // namespace

QString cellName(std::size_t column, std::int64_t line) {
    QString name = QString::number(line);
    for (std::size_t rest = column + 1; rest > 0; rest = (rest - 1) / letters)
        name.prepend(QChar(static_cast<char16_t>('A' + (rest - 1) % letters)));
    return name;
}

SheetReader::SheetReader(const Workbook& workbook, const Sheet& sheet, std::stop_token stop)
    : XmlReader(Package(workbook.file), sheet.part), workbook_(workbook), stop_(std::move(stop)) {}

const SheetRow* SheetReader::next() {
    hasRow_ = false;
    while (!hasRow_ && parseOn(stop_)) {
    }
    return hasRow_ ? &row_ : nullptr;
}

void SheetReader::open(const XmlTag& tag) {
    if (inCell_) {
        hasFormula_ |= tag.name() == "f";
        text_.open(tag.name());
    } else if (inRow_ && tag.name() == "c") {
        startCell(tag);
    } else if (inRows_ && tag.name() == "row") {
        startRow(tag);
    } else if (tag.name() == "sheetData") {
        inRows_ = true;
    }
}

void SheetReader::close(std::string_view name) {
    if (inCell_ && name == "c")
        endCell();
    else if (inCell_)
        text_.close(name);
    else if (inRow_ && name == "row")
        endRow();
    else if (name == "sheetData")
        inRows_ = false;
}

void SheetReader::addText(std::string_view text) {
    text_.add(text);
    if (text_.isTooLong())
        throw rowTooLong();
}

void SheetReader::startRow(const XmlTag& tag) {
    const std::int64_t previous = row_.line;
    const auto number = numberIn<std::int32_t>(tag.attribute("r"));
    row_.line = number ? *number : previous + 1;
    if (row_.line <= previous || inRow_)
        throw damaged(QObject::tr("its rows are out of order"));
    row_.columns.clear();
    row_.texts.clear();
    row_.columnWithoutResult.reset();
    nextColumn_ = 0;
    inRow_ = true;
}

void SheetReader::startCell(const XmlTag& tag) {
    const std::size_t number = columnNumberIn(tag.attribute("r"));
    if (number != 0 && number <= nextColumn_)
        throw damaged(QObject::tr("the cells of a row are out of order"));
    nextColumn_ = std::max(number, nextColumn_ + 1);
    if (nextColumn_ > maxFields)
        refuseTooManyFields(nextColumn_, workbook_.file.place().at(row_.line));

    const std::string_view type = tag.attribute("t");
    type_ = type.empty() || type == "n" ? CellType::Number
            : type == "s"               ? CellType::SharedString
            : type == "b"               ? CellType::Boolean
            : type == "d"               ? CellType::IsoDate
                                        : CellType::Text;
    const std::size_t style = numberIn<std::size_t>(tag.attribute("s")).value_or(0);
    format_ = style < workbook_.formats.size() ? workbook_.formats[style] : CellFormat();
    hasFormula_ = false;
    text_.clear();
    inCell_ = true;
}

void SheetReader::endCell() {
    inCell_ = false;
    const std::string_view value = type_ == CellType::Text ? text_.finish() : trimmed(text_.finish());
    if (value.empty()) {
        if (hasFormula_ && type_ != CellType::Text && !row_.columnWithoutResult)
            row_.columnWithoutResult = nextColumn_ - 1;
        return;
    }
    appendValue(value, row_.texts.bytes);
    if (row_.texts.bytes.size() > maxRowBytes)
        throw rowTooLong();
    if (row_.texts.bytes.size() > row_.texts.offsets.back()) {
        row_.texts.endString();
        row_.columns.push_back(nextColumn_ - 1);
    }
}

void SheetReader::appendValue(std::string_view value, Bytes& out) const {
    if (type_ == CellType::SharedString) {
        const auto index = numberIn<std::size_t>(value);
        if (!index || !workbook_.strings->appendTo(out, *index, stop_))
            throw damaged(QObject::tr("the text of cell %1 is missing").arg(cellName(nextColumn_ - 1, row_.line)));
    } else if (type_ == CellType::Boolean) {
        out.append(std::string_view(value == "0" || value == "false" ? "FALSE" : "TRUE"));
    } else if (type_ == CellType::IsoDate) {
        appendIsoDate(out, value);
    } else if (const auto number = type_ == CellType::Number ? numberIn<double>(value) : std::nullopt;
               number && std::isfinite(*number)) {
        appendNumber(out, *number, format_, workbook_.dateSystem);
    } else {
        out.append(value);
    }
}

void SheetReader::endRow() {
    inRow_ = false;
    hasRow_ = row_.columnWithoutResult || !trimmed(viewOf(row_.texts.bytes)).empty();
    if (hasRow_)
        pause();
}

Failure SheetReader::damaged(const QString& detail) const {
    return damagedWorkbook(workbook_.file.place().at(std::max<std::int64_t>(row_.line, 0)), detail);
}

Failure SheetReader::rowTooLong() const {
    return {Failure::Kind::Data,
            {workbook_.file.place().at(row_.line), QObject::tr("The row is longer than the limit of 16 MiB.")}};
}

} // namespace interfile::xlsx
