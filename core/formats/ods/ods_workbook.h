#pragma once

#include "core/formats/sheet/file_start.h"
#include "core/formats/sheet/workbook.h"

namespace interfile::ods {

/// Any OpenDocument file. For one that is no spreadsheet, or is encrypted, the Failure of reading says so.
bool recognizes(const FileStart& start);
Workbook readWorkbook(const InputFile& file, const QString& encoding, const Context& context);

/// The same as one XML file (.fods).
bool recognizesFlat(const FileStart& start);
Workbook readFlatWorkbook(const InputFile& file, const QString& encoding, const Context& context);

} // namespace interfile::ods
