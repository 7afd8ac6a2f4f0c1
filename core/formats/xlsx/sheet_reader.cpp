#include "core/formats/xlsx/sheet_reader.h"

#include "core/formats/grid/header.h"
#include "core/formats/xlsx/cell_value.h"
#include "core/table/row_text.h"

#include <QObject>

namespace interfile::xlsx {

void SheetRow::assign(const SheetRow& other) {
    line = other.line;
    columns = other.columns;
    texts.clear();
    texts.addAll(other.texts);
    areNumbers = other.areNumbers;
    sum = other.sum;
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
    if (inCell_ && tag.name() == "f") {
        hasFormula_ = inFormula_ = true;
        formula_.text.clear();
        formula_.sharedAs = numberIn<std::uint32_t>(tag.attribute("si"));
    } else if (inCell_) {
        hasValue_ = true;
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
    inFormula_ = false;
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
    constexpr std::size_t longestFormula = 8192;
    if (inFormula_ && formula_.text.size() <= longestFormula)
        formula_.text += text;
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
    row_.areNumbers.clear();
    row_.sum.reset();
    row_.isHidden = tag.isSet("hidden");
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
    static const FormatCode general;
    format_ = style < workbook_.formats.size() ? &workbook_.formats[style] : &general;
    hasFormula_ = hasValue_ = false;
    text_.clear();
    inCell_ = true;
}

void SheetReader::endCell() {
    inCell_ = false;
    const std::string_view value = type_ == CellType::Text ? text_.finish() : trimmed(text_.finish());
    if (hasFormula_) {
        examineFormula();
        if (!row_.columnWithoutResult && lacksResult(value))
            row_.columnWithoutResult = nextColumn_ - 1;
    }
    if (value.empty())
        return;
    const bool isNumber = appendValue(value, row_.texts.bytes);
    if (row_.texts.bytes.size() > maxRowBytes)
        throw rowTooLong();
    if (row_.texts.bytes.size() > row_.texts.offsets.back()) {
        row_.texts.endString();
        row_.columns.push_back(nextColumn_ - 1);
        row_.areNumbers.push_back(isNumber);
    }
}

bool SheetReader::lacksResult(std::string_view value) const {
    if (value.empty())
        return type_ != CellType::Text || !hasValue_;
    return workbook_.asksForRecalculation && type_ == CellType::Number && numberIn<double>(value) == 0.0;
}

void SheetReader::examineFormula() {
    const auto sum = sums_.see(formula_, static_cast<std::int64_t>(nextColumn_) - 1, row_.line);
    if (sum && (!row_.sum || (row_.sum->growsFrom > 0 && sum->growsFrom == 0)))
        row_.sum = sum;
}

bool SheetReader::appendValue(std::string_view value, Bytes& out) const {
    if (type_ == CellType::Number)
        return appendNumberCell(out, value, *format_, workbook_.dateSystem);
    if (type_ == CellType::SharedString) {
        const auto index = numberIn<std::size_t>(value);
        if (!index || !workbook_.strings->appendTo(out, *index, stop_))
            throw damaged(QObject::tr("the text of cell %1 is missing").arg(cellName(nextColumn_ - 1, row_.line)));
    } else if (type_ == CellType::Boolean) {
        out.append(std::string_view(value == "0" || value == "false" ? "FALSE" : "TRUE"));
    } else if (type_ == CellType::IsoDate) {
        appendIsoDate(out, value, format_->otherwise());
    } else {
        out.append(value);
    }
    return false;
}

void SheetReader::endRow() {
    inRow_ = false;
    hasRow_ = row_.columnWithoutResult || !isBlank(viewOf(row_.texts.bytes));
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
