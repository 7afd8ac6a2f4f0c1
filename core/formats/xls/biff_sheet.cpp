#include "core/formats/xls/biff_sheet.h"

#include "core/formats/sheet/row_draft.h"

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

class BiffReader final : public SheetReader {
public:
    BiffReader(const Globals& globals, const SheetIndex& index, std::stop_token stop)
        : globals_(globals), index_(index), stop_(std::move(stop)), records_(globals.file, globals.stream),
          texts_(globals), draft_(globals.file.place()), unread_(index.runs) {}

    const SheetRow* next() override {
        while (!unread_.empty()) {
            throwIfStopped(stop_);
            readRow(unread_.front().row);
            if (!draft_.row().isBlank())
                return &draft_.row();
        }
        globals_.file.verifyUnchanged();
        return nullptr;
    }

    double shareRead() const override {
        return unread_.empty() ? 1 : 1 - static_cast<double>(unread_.size()) / static_cast<double>(index_.runs.size());
    }

private:
    struct NoResult {};

    struct Cell {
        std::variant<NoResult, double, std::string_view, std::string> value;
        std::size_t style = 0;
        Formula formula;
    };

    void readRow(std::uint16_t row) {
        constexpr int rowsOfSheet = 65'536;
        constexpr int rowsOfOldSheet = 16'384;
        const int line = row + 1;
        draft_.start(line, index_.hiddenRows.contains(row));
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
        const auto shared = first ? index_.sharedFormulas.find(*first) : index_.sharedFormulas.end();
        cell.formula =
            formulaOf(shared == index_.sharedFormulas.end() ? formula.tokens : shared->second, globals_.version, place);
        if (index_.isPlaceholder(formula))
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

    std::string_view sharedText(std::size_t number) const {
        const std::vector<std::size_t>& starts = globals_.sharedTextStarts;
        if (number + 1 >= starts.size())
            throw draft_.damaged(QObject::tr("the text of a cell is missing"));
        return viewOf(globals_.sharedTexts).substr(starts[number], starts[number + 1] - starts[number]);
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
        else
            draft_.noteMissingResult(column);
    }

    const Globals& globals_;
    const SheetIndex& index_;
    std::stop_token stop_;
    Records records_;
    TextTaker texts_;
    RowDraft draft_;
    std::span<const SheetIndex::Run> unread_;
    /// Of the present row, by column.
    std::map<std::size_t, Cell> cells_;
    /// The formula whose result is in the next String.
    Cell* awaitingText_ = nullptr;
};

} // namespace

BiffSheet::BiffSheet(std::shared_ptr<const Globals> globals, const Globals::SheetEntry& entry)
    : globals_(std::move(globals)), position_(entry.position) {
    name = entry.name;
    isVisible = entry.isVisible;
}

std::unique_ptr<SheetReader> BiffSheet::read(const std::stop_token& stop) const {
    return std::make_unique<BiffReader>(*globals_, index(stop), stop);
}

const SheetIndex& BiffSheet::index(const std::stop_token& stop) const {
    return index_.get([&] { return SheetIndex(*globals_, position_, stop); });
}

} // namespace interfile::xls
