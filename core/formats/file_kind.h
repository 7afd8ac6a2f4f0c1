#pragma once

#include "core/formats/format_list.h"

namespace interfile {

/// By the file's first bytes, since exports are often misnamed. Throws a Failure that says what the file is, and what
/// to do, if it is of a kind that Interfile does not read.
const FileFormat& formatOf(const InputFile& file, bool hasLayout = false);

/// For a file whose name has a loose ending: whether it is a workbook or a page with a table, other than a report that
/// Interfile wrote.
bool holdsTable(const InputFile& file);

} // namespace interfile
