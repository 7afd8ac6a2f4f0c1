#pragma once

#include "core/formats/sheet/file_start.h"
#include "core/formats/sheet/workbook.h"

namespace interfile::xml2003 {

/// The XML Spreadsheet of Excel 2003.
bool recognizes(const FileStart& start);
Workbook readWorkbook(const InputFile& file, const QString& encoding, const Context& context);

} // namespace interfile::xml2003
