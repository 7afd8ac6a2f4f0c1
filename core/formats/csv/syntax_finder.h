#pragma once

#include "core/formats/csv/scanner.h"
#include "core/formats/grid/top_row.h"

namespace interfile::csv {

/// The delimiter that a first line of the form `sep=;` names.
std::optional<char> declaredDelimiter(std::string_view firstLine);

/// Of comma, semicolon, tab and pipe, the one that gives the most rows of `head` the same number of cells. `head` is
/// the start of a file, in a Buffer.
char findDelimiter(std::string_view head);

/// Whether a space follows every delimiter in `head`, header included. Narrower rows, such as titles, do not count.
bool isPadded(std::string_view head, char delimiter);

/// A note if `rows` have one cell each, and yet look like several fields: of fixed width, or with a rarer delimiter.
std::optional<Message> singleFieldNote(std::span<const TopRow> rows, const Place& table);

} // namespace interfile::csv
