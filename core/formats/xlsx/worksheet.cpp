#include "core/formats/xlsx/worksheet.h"

#include "core/formats/grid/size_limits.h"
#include "core/formats/sheet/cell_value.h"
#include "core/formats/sheet/row_draft.h"
#include "core/formats/xlsx/cell_text.h"
#include "core/formats/xml/xml_reader.h"

#include <QObject>

namespace interfile::xlsx {
namespace {

class WorksheetXml final : public XmlReader {
public:
    WorksheetXml(const Globals& globals, const QString& part)
        : XmlReader(Package(globals.file).open(part)), globals_(globals), strings_(*globals.strings),
          draft_(globals.file.place()) {}

    const SheetRow* nextRow(const std::stop_token& stop) {
        while (!hasRow_) {
            if (awaitedString_)
                addAwaitedString(stop);
            if (!parseOn(stop)) {
                strings_.verify(stop);
                return nullptr;
            }
        }
        hasRow_ = false;
        return &draft_.row();
    }

    std::vector<MergedRange> takeMergedDown() { return std::move(mergedDown_); }

private:
    enum class CellType { Number, SharedString, Boolean, IsoDate, Text };

    [[gnu::flatten]] void open(const XmlTag& tag) override {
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
        } else if (tag.name() == "mergeCell") {
            noteMerge(CellRange::named(tag.attribute("ref")));
        }
    }

    [[gnu::flatten]] void close(std::string_view name) override {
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

    void noteMerge(const std::optional<CellRange>& range) {
        if (range && range->lastLine.value > range->firstLine.value) {
            mergedDown_.push_back(
                {range->firstLine.value, range->lastLine.value, static_cast<std::size_t>(range->firstColumn.value)});
        }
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
        if (value.empty())
            return;
        if (type_ != CellType::SharedString) {
            draft_.add(column, [&](Bytes& out) { return appendValue(value, out); });
        } else if (const auto number = numberIn<std::size_t>(value); !number) {
            throw missingString();
        } else if (!addString(*number)) {
            awaitedString_ = number;
            pause();
        }
    }

    bool addString(std::size_t number) {
        bool isThere = false;
        draft_.add(nextColumn_ - 1, [&](Bytes& out) {
            isThere = strings_.appendTo(out, number);
            return false;
        });
        return isThere;
    }

    /// Parsing the strings may be cancelled, which the sheet can survive only while it is paused.
    void addAwaitedString(const std::stop_token& stop) {
        strings_.reach(*awaitedString_, stop);
        if (!addString(*std::exchange(awaitedString_, std::nullopt)))
            throw missingString();
    }

    Failure missingString() const {
        return draft_.damaged(
            QObject::tr("the text of cell %1 is missing").arg(cellName(nextColumn_ - 1, draft_.row().line)));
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
        if (type_ == CellType::IsoDate)
            appendIsoDate(out, value, format_->otherwise());
        else
            out.append(type_ == CellType::Boolean ? truthText(value) : value);
        return false;
    }

    void endRow() {
        inRow_ = false;
        hasRow_ = !draft_.row().isBlank();
        if (hasRow_)
            pause();
    }

    const Globals& globals_;
    SharedStrings::Reader strings_;
    RowDraft draft_;
    std::vector<MergedRange> mergedDown_;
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
    /// Its shared string, while that has not been parsed.
    std::optional<std::size_t> awaitedString_;
};

class WorksheetParser final : public SheetParser {
public:
    WorksheetParser(const Globals& globals, const QString& part) : xml_(globals, part) {}

    const SheetRow* next(const std::stop_token& stop) override { return xml_.nextRow(stop); }
    double shareParsed() const override { return xml_.shareParsed(); }
    std::vector<MergedRange> takeMergedDown() override { return xml_.takeMergedDown(); }

private:
    WorksheetXml xml_;
};

} // namespace

std::unique_ptr<SheetParser> sheetParser(const Globals& globals, const QString& part) {
    return std::make_unique<WorksheetParser>(globals, part);
}

} // namespace interfile::xlsx
