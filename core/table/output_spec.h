#pragma once

#include "core/base/spelling.h"

#include <optional>

namespace interfile {

enum class OutputDialect {
    Standard, ///< UTF-8, commas and LF.
    Primary,  ///< The primary's separator, line end and encoding.
    Excel,    ///< A byte-order mark and CRLF, and no cell that a spreadsheet would run as a formula.
};

template <>
inline constexpr auto spellings<OutputDialect> = std::array{"standard", "primary", "excel"};

/// Where and how a table is written. The name's ending can choose the format.
struct OutputSpec {
    /// "-" for standard output.
    QString path = "-";
    /// If empty, it is the standard one, and a cell that a spreadsheet would run as a formula is a question.
    std::optional<OutputDialect> dialect;

    bool operator==(const OutputSpec&) const = default;
};

} // namespace interfile
