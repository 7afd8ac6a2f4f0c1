#pragma once

// Rows of a sheet, one after the other in a block of bytes, for this process alone to read back.

#include "core/base/limits.h"
#include "core/formats/sheet/sheet_row.h"

namespace interfile {

/// A block is full at this size.
inline constexpr std::size_t rowBlockBytes = 64 * kibibyte;
/// What a cell takes beside its text.
inline constexpr std::size_t bytesOfBlockCell = 8;

/// The row stands on `count` lines, from its own.
void appendToBlock(Bytes& block, const SheetRow& row, std::int64_t count = 1);

/// Removes the first row from `block`, which lies in a Buffer, and returns its count of lines.
std::int64_t takeFromBlock(std::string_view& block, SheetRow& row);

} // namespace interfile
