#pragma once

#include "core/formats/sheet/file_start.h"
#include "core/formats/sheet/workbook.h"

namespace interfile::xlsx {

/// Any zip archive.
bool recognizes(const FileStart& start);

/// Reads no sheet. For another kind of zip archive, the Failure says what it is.
Workbook readWorkbook(const InputFile& file, const QString& encoding, const Context& context);

} // namespace interfile::xlsx
