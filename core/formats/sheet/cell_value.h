#pragma once

#include "core/base/buffer.h"
#include "core/formats/sheet/cell_format.h"

namespace interfile {

/// Appends the text of a number cell that has `stored`: a number, date or time. Returns whether it is a number.
bool appendNumberCell(Bytes& out, std::string_view stored, const FormatCode& sections, DateSystem system);

/// Appends the text of a cell that holds a date or time in ISO 8601, in the same form.
void appendIsoDate(Bytes& out, std::string_view value, CellFormat format);

/// Appends the text of a cell that is known to hold a time, or a length of time, whatever its format says.
void appendTimeCell(Bytes& out, double days, CellFormat format);

/// Whether a cell's text is an error or a truth value, for which some programs store a number all the same.
bool isErrorOrTruth(std::string_view shown);

/// TRUE or FALSE, from a truth value as XML has it.
constexpr std::string_view truthText(std::string_view stored) {
    return stored == "0" || stored == "false" ? "FALSE" : "TRUE";
}

} // namespace interfile
