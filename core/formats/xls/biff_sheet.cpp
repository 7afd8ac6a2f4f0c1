#include "core/formats/xls/biff_sheet.h"

#include "core/formats/sheet/row_draft.h"
#include "core/formats/xls/sheet_index.h"

#include <QObject>
#include <charconv>
#include <cmath>
#include <variant>

namespace interfile::xls {
namespace {

/// As a newer workbook stores it: the fewest digits that give the same number.
std::string storedText(double number) {
    constexpr double mostInFull = 1e15;
    std::array<char, 32> text{};
    const auto [end, error] =
        std::abs(number) < mostInFull
            ? std::to_chars(text.data(), text.data() + text.size(), number)
            : std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::scientific);
    return {text.data(), end};
}

std::string_view truthOf(std::uint8_t code) {
    return code == 0 ? "FALSE" : "TRUE";
}

class BiffParser final : public SheetParser {
public:
    BiffParser(const Globals& globals, std::int64_t position)
        : globals_(globals), position_(position), records_(globals.file, globals.stream), texts_(globals),
          sharedTexts_(globals.sharedTexts), draft_(globals.file.place()) {}

    const SheetRow* next(const std::stop_token& stop) override {
        if (!index_) {
            index_ = std::make_unique<SheetIndex>(globals_, position_, stop);
            unread_ = index_->runs;
        }
        while (!unread_.empty()) {
            throwIfStopped(stop);
            readRow(unread_.front().row);
            if (!draft_.row().isBlank())
                return &draft_.row();
        }
        globals_.file.verifyUnchanged();
        return nullptr;
    }

    double shareParsed() const override {
        return unread_.empty() ? 1 : 1 - static_cast<double>(unread_.size()) / static_cast<double>(index_->runs.size());
    }

    std::vector<MergedRange> takeMergedDown() override { return std::move(index_->merged); }

private:
    struct NoResult {};

    struct SharedText {
        std::size_t number = 0;
    };

    struct Cell {
        std::variant<NoResult, double, std::string_view, std::string, SharedText> value;
        std::size_t style = 0;
        Formula formula;
    };

    void readRow(std::uint16_t row) {
        constexpr int rowsOfSheet = 65'536;
        constexpr int rowsOfOldSheet = 16'384;
        const int line = row + 1;
        draft_.start(line, index_->hiddenRows.contains(row));
        cells_.clear();
        for (; !unread_.empty() && unread_.front().row == row; unread_ = unread_.subspan(1)) {
            for (records_.seek(unread_.front().start, unread_.front().end); !records_.isAtEnd();)
                readRecord(records_.next());
        }
        for (const auto& [column, cell] : cells_)
            addCell(column, cell);
        if (unread_.empty() && (line == rowsOfSheet || (line == rowsOfOldSheet && globals_.version < 8)))
            draft_.noteFullSheet();
    }

    void readRecord(RecordType type) {
        if (holdsCells(type)) {
            const CellHeader header = takeCellHeader(records_, type, globals_.version);
            awaitingText_ = nullptr;
            // Of two records for one cell, the later holds.
            Cell& cell = cells_[header.place.column] = {.style = header.style};
            if (isFormula(type))
                readFormula(cell, header.place);
            else
                readValue(cell, type);
            if (type == RecordType::MulRk)
                readMoreNumbers(header.place.column);
        } else if ((type == RecordType::String || type == RecordType::String2) && awaitingText_ != nullptr) {
            std::exchange(awaitingText_, nullptr)->value = takeText(type == RecordType::String2);
        }
    }

    void readValue(Cell& cell, RecordType type) {
        using enum RecordType;
        if (type == LabelSst) {
            cell.value = sharedText(records_.take<std::uint32_t>());
        } else if (type == Number || type == Number2) {
            cell.value = records_.take<double>();
        } else if (type == Rk || type == MulRk) {
            cell.value = unpackedNumber(records_.take<std::uint32_t>());
        } else if (type == Integer2) {
            cell.value = static_cast<double>(records_.take<std::uint16_t>());
        } else if (type == BoolErr || type == BoolErr2) {
            const auto code = records_.take<std::uint8_t>();
            cell.value = records_.take<std::uint8_t>() == 0 ? truthOf(code) : errorText(code);
        } else {
            cell.value = takeText(type == Label2);
        }
    }

    /// The record ends in the number of the last column.
    void readMoreNumbers(std::size_t column) {
        while (records_.rest().size() > sizeof(std::uint16_t)) {
            const auto style = records_.take<std::uint16_t>();
            cells_[++column] = {unpackedNumber(records_.take<std::uint32_t>()), style};
        }
    }

    void readFormula(Cell& cell, FormulaPlace place) {
        using enum StoredFormula::Result;
        const StoredFormula formula(records_, globals_.version);
        const auto first = sharedFormulaOf(formula.tokens);
        const auto shared = first ? index_->sharedFormulas.find(*first) : index_->sharedFormulas.end();
        cell.formula = formulaOf(shared == index_->sharedFormulas.end() ? formula.tokens : shared->second,
                                 globals_.version, place);
        if (index_->isPlaceholder(formula))
            return;
        if (formula.result == Text)
            awaitingText_ = &cell;
        else if (formula.result == Number)
            cell.value = formula.number;
        else
            cell.value = formula.result == Truth   ? truthOf(formula.code)
                         : formula.result == Error ? errorText(formula.code)
                                                   : std::string_view();
    }

    std::string takeText(bool isShort) {
        const std::size_t length = isShort ? records_.take<std::uint8_t>() : records_.take<std::uint16_t>();
        return texts_.take(records_, length, draft_.row().line);
    }

    SharedText sharedText(std::size_t number) const {
        if (number >= globals_.sharedTexts.size())
            throw draft_.damaged(QObject::tr("the text of a cell is missing"));
        return {number};
    }

    void addCell(std::size_t column, const Cell& cell) {
        if (!cell.formula.text.empty())
            draft_.noteFormula(column, cell.formula);
        if (const auto* number = std::get_if<double>(&cell.value))
            draft_.addNumber(column, storedText(*number), globals_.formatOfStyle(cell.style), globals_.dateSystem);
        else if (const auto* view = std::get_if<std::string_view>(&cell.value))
            draft_.addText(column, *view);
        else if (const auto* text = std::get_if<std::string>(&cell.value))
            draft_.addText(column, *text);
        else if (const auto* shared = std::get_if<SharedText>(&cell.value))
            addSharedText(column, *shared);
        else
            draft_.noteMissingResult(column);
    }

    void addSharedText(std::size_t column, SharedText text) {
        draft_.add(column, [&](Bytes& out) {
            sharedTexts_.appendTo(out, text.number);
            return false;
        });
    }

    const Globals& globals_;
    std::int64_t position_;
    /// Null before the first row.
    std::unique_ptr<SheetIndex> index_;
    Records records_;
    TextTaker texts_;
    SharedTexts::Reader sharedTexts_;
    RowDraft draft_;
    std::span<const SheetIndex::Run> unread_;
    /// Of the present row, by column.
    std::map<std::size_t, Cell> cells_;
    /// The formula whose result is in the next String.
    Cell* awaitingText_ = nullptr;
};

} // namespace

std::unique_ptr<SheetParser> sheetParser(const Globals& globals, std::int64_t position) {
    return std::make_unique<BiffParser>(globals, position);
}

} // namespace interfile::xls
