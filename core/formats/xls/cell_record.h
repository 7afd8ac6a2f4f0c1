#pragma once

#include "core/formats/xls/formula_tokens.h"
#include "core/formats/xls/globals.h"

namespace interfile::xls {

/// Whether a record holds the values of cells. Each such record starts with its row and its first column.
bool holdsCells(RecordType type);

/// What starts a record of cells.
struct CellHeader {
    FormulaPlace place;
    std::size_t style = 0;
};

CellHeader takeCellHeader(Records& records, RecordType type, int version);

/// The rest of a formula's record.
struct StoredFormula {
    enum class Result { Number, Text, Truth, Error, EmptyText };

    StoredFormula(Records& records, int version);

    /// A Text follows in a record of its own.
    Result result = Result::Number;
    double number = 0;
    /// Of a truth value or an error.
    std::uint8_t code = 0;
    bool asksForRecalculation = false;
    /// Empty before version 5. It lasts until the next record.
    std::string_view tokens;

    bool isZero() const { return result == Result::Number && number == 0; }
};

constexpr bool isFormula(RecordType type) {
    return type == RecordType::Formula || type == RecordType::Formula3 || type == RecordType::Formula4;
}

/// The value of a number that is packed into four bytes.
double unpackedNumber(std::uint32_t packed);

/// `#DIV/0!` and so on.
std::string_view errorText(std::uint8_t code);

} // namespace interfile::xls
