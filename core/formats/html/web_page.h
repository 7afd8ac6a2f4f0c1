#pragma once

#include "core/formats/sheet/file_start.h"
#include "core/formats/sheet/workbook.h"

namespace interfile::html {

/// A whole page, or the fragment of one that programs hand to Excel. Delimited text with tags in its cells is neither.
bool recognizes(const FileStart& start);
/// Unless all of a page is in its start, and shows none.
bool mayHaveTable(const FileStart& start);

/// Its tables are the sheets, named by their order. The largest comes first.
Workbook readWorkbook(const InputFile& file, const QString& encoding, const Context& context);

} // namespace interfile::html
