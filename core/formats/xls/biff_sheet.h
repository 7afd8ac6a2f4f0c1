#pragma once

#include "core/formats/sheet/streamed_sheet.h"
#include "core/formats/xls/globals.h"

namespace interfile::xls {

/// Indexes the sheet whose first record is at `position`, and then reads it row by row. `globals` must outlive it.
std::unique_ptr<SheetParser> sheetParser(const Globals& globals, std::int64_t position);

} // namespace interfile::xls
