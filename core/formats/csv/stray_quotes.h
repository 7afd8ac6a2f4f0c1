#pragma once

// In a file whose writer knew nothing of quoting, a text that starts with a quote and a later one that ends with one
// make a well-formed cell of all the rows between them.

#include "core/formats/csv/chunk_reader.h"

namespace interfile::csv {

/// The question about a row that spans lines, if each of them would be a whole row of fitting values without the
/// quotes. `place` has the row's first line.
std::optional<Message> strayQuotesQuestion(const ScannedRow& row, Syntax syntax, std::size_t fieldCount,
                                           const Place& place);

/// Whether `chunks` have a cell in quotes on one line, which shows that their writer knew of quoting. Throws Cancelled.
bool hasOrdinaryQuotedCell(ChunkReader& chunks, Syntax syntax, const std::stop_token& stop);

} // namespace interfile::csv
