#pragma once

#include "core/formats/sheet/file_start.h"
#include "core/formats/sheet/workbook.h"

namespace interfile::xls {

/// Any compound file, or the bare records that the first versions of Excel and simple programs write.
bool recognizes(const FileStart& start);

/// Reads no sheet. For another kind of compound file, the Failure says what it is.
Workbook readWorkbook(const InputFile& file, const QString& encoding, const Context& context);

} // namespace interfile::xls
