#pragma once

#include "core/formats/grid/top_row.h"

namespace interfile::csv {

/// A question if `rows` have one cell each, and yet look like several fields: of fixed width, or with a rarer
/// delimiter.
std::optional<Message> singleFieldQuestion(TopRows rows, const Place& table);

} // namespace interfile::csv
