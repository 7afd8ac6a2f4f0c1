#pragma once

#include "core/formats/grid/header_finder.h"

namespace interfile::csv {

/// A question if `rows` have one cell each, and yet look like several fields: of fixed width, or with a rarer
/// delimiter.
std::optional<Message> singleFieldQuestion(std::span<const TopRow> rows, const Place& table);

} // namespace interfile::csv
