#pragma once

#include "core/formats/sheet/column_sums.h"

namespace interfile::xls {

/// Where a formula stands, from 0.
struct FormulaPlace {
    std::uint16_t row = 0;
    std::uint16_t column = 0;

    auto operator<=>(const FormulaPlace&) const = default;
};

/// The first cell of the shared formula that the tokens refer to, if that is what they do.
std::optional<FormulaPlace> sharedFormulaOf(std::string_view tokens);

/// A formula is stored as tokens in postfix order. This gives its text if it has only what a ColumnSum may have, and
/// otherwise none. `version` is 5 or 8.
Formula formulaOf(std::string_view tokens, int version, FormulaPlace place);

} // namespace interfile::xls
