#pragma once

#include "core/formats/csv/scanner.h"
#include "core/table/read_options.h"

namespace interfile::csv {

/// The delimiter that a first line of the form `sep=;` names.
std::optional<char> declaredDelimiter(std::string_view firstLine);

/// The syntax of the file that starts with `head`, which lies in a Buffer. Unless `delimiter` is known, it is the one
/// of comma, semicolon, tab and pipe that gives the most rows the same number of cells.
Syntax syntaxOf(std::string_view head, std::optional<char> delimiter, const ReadOptions& options);

} // namespace interfile::csv
