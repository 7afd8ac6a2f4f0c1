#include "core/formats/xlsx/worksheet.h"

#include "core/formats/grid/header.h"
#include "core/formats/sheet/cell_value.h"
#include "core/formats/sheet/row_draft.h"
#include "core/formats/xlsx/cell_text.h"
#include "core/formats/xlsx/merged_ranges.h"
#include "core/formats/xml/xml_reader.h"

#include <QObject>

namespace interfile::xlsx {
namespace {

class WorksheetParser final : public XmlReader {
public:
    WorksheetParser(const Globals& globals, const QString& part, std::stop_token stop)
        : XmlReader(Package(globals.file).open(part)), globals_(globals), stop_(std::move(stop)),
          draft_(globals.file.place()) {}

    const SheetRow* nextRow() {
        hasRow_ = false;
        while (!hasRow_ && parseOn(stop_)) {
        }
        if (!hasRow_)
            globals_.strings->verify(stop_);
        return hasRow_ ? &draft_.row() : nullptr;
    }

private:
    enum class CellType { Number, SharedString, Boolean, IsoDate, Text };

    void open(const XmlTag& tag) override {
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

    void close(std::string_view name) override {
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

    void addText(std::string_view text) override {
        if (inFormula_ && formula_.text.size() <= longestFormula)
            formula_.text += text;
        text_.add(text);
        draft_.refuseIfTooLong(text_.size());
    }

    void startRow(const XmlTag& tag) {
        if (std::exchange(inRow_, true))
            throw draft_.damaged(QObject::tr("its rows are out of order"));
        const auto number = numberIn<std::int32_t>(tag.attribute("r"));
        draft_.start(number ? *number : draft_.row().line + 1, tag.isSet("hidden"));
        if (draft_.row().line == sheetRows)
            draft_.noteFullSheet();
        nextColumn_ = 0;
    }

    void startCell(const XmlTag& tag) {
        const std::size_t number = columnNumberIn(tag.attribute("r"));
        if (number != 0 && number <= nextColumn_)
            throw draft_.damaged(QObject::tr("the cells of a row are out of order"));
        nextColumn_ = std::max(number, nextColumn_ + 1);
        if (nextColumn_ > maxFields)
            refuseTooManyFields(nextColumn_, globals_.file.place().at(draft_.row().line));

        const std::string_view type = tag.attribute("t");
        type_ = type.empty() || type == "n" ? CellType::Number
                : type == "s"               ? CellType::SharedString
                : type == "b"               ? CellType::Boolean
                : type == "d"               ? CellType::IsoDate
                                            : CellType::Text;
        const std::size_t style = numberIn<std::size_t>(tag.attribute("s")).value_or(0);
        static const FormatCode general;
        format_ = style < globals_.formats.size() ? &globals_.formats[style] : &general;
        hasFormula_ = hasValue_ = false;
        text_.clear();
        inCell_ = true;
    }

    void endCell() {
        inCell_ = false;
        const std::size_t column = nextColumn_ - 1;
        const std::string_view value = type_ == CellType::Text ? text_.finish() : trimmed(text_.finish());
        if (hasFormula_)
            draft_.noteFormula(column, formula_);
        if (hasFormula_ && lacksResult(value))
            draft_.noteMissingResult(column);
        if (!value.empty())
            draft_.add(column, [&](Bytes& out) { return appendValue(value, out); });
    }

    bool lacksResult(std::string_view value) const {
        if (value.empty())
            return type_ != CellType::Text || !hasValue_;
        return globals_.asksForRecalculation && type_ == CellType::Number && numberIn<double>(value) == 0.0;
    }

    /// Returns whether it is a number.
    bool appendValue(std::string_view value, Bytes& out) const {
        if (type_ == CellType::Number)
            return appendNumberCell(out, value, *format_, globals_.dateSystem);
        if (type_ == CellType::SharedString) {
            const auto index = numberIn<std::size_t>(value);
            if (!index || !globals_.strings->appendTo(out, *index, stop_))
                throw draft_.damaged(
                    QObject::tr("the text of cell %1 is missing").arg(cellName(nextColumn_ - 1, draft_.row().line)));
        } else if (type_ == CellType::Boolean) {
            out.append(truthText(value));
        } else if (type_ == CellType::IsoDate) {
            appendIsoDate(out, value, format_->otherwise());
        } else {
            out.append(value);
        }
        return false;
    }

    void endRow() {
        inRow_ = false;
        hasRow_ = !draft_.row().isBlank();
        if (hasRow_)
            pause();
    }

    const Globals& globals_;
    std::stop_token stop_;
    RowDraft draft_;
    bool inRows_ = false;
    bool inRow_ = false;
    bool hasRow_ = false;

    /// Of the cell that is being read.
    std::size_t nextColumn_ = 0;
    bool inCell_ = false;
    CellType type_ = CellType::Number;
    const FormatCode* format_ = nullptr;
    bool hasFormula_ = false;
    bool inFormula_ = false;
    Formula formula_;
    bool hasValue_ = false;
    CellText text_;
};

class WorksheetReader final : public SheetReader {
public:
    WorksheetReader(const Globals& globals, const QString& part, const std::stop_token& stop)
        : parser_(globals, part, stop) {}

    const SheetRow* next() override { return parser_.nextRow(); }
    double shareRead() const override { return parser_.shareParsed(); }

private:
    WorksheetParser parser_;
};

} // namespace

std::unique_ptr<SheetReader> Worksheet::read(const std::stop_token& stop) const {
    return std::make_unique<WorksheetReader>(*globals_, part_, stop);
}

std::vector<MergedRange> Worksheet::mergedDown(const std::stop_token& stop) const {
    return readMergedRanges(*Package(globals_->file).open(part_), stop);
}

} // namespace interfile::xlsx
