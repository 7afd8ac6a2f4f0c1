#pragma once

#include "core/table/table.h"

namespace interfile {

/// Whether `cell` is blank, or a value of the format's type.
bool fitsFormat(std::string_view cell, const ValueFormat& format);

/// `table`, in which a row is bad if one of the fields at `positions` has a value that is not of its type.
/// With `passesMarks`, text without a digit is no such value.
SharedTable withCheckedValues(const SharedTable& table, const std::vector<std::size_t>& positions,
                              bool passesMarks = false);

} // namespace interfile
