#pragma once

#include "core/base/buffer.h"
#include "core/formats/xlsx/cell_format.h"

namespace interfile::xlsx {

/// Appends the text of a number cell that has `stored`: a number, date or time. Returns whether it is a number.
bool appendNumberCell(Bytes& out, std::string_view stored, const FormatCode& sections, DateSystem system);

/// Appends the text of a cell that holds a date or time in ISO 8601, in the same form.
void appendIsoDate(Bytes& out, std::string_view value, CellFormat format);

} // namespace interfile::xlsx
