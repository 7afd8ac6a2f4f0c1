#pragma once

#include "core/formats/sheet/workbook.h"

namespace interfile {

/// The table on one sheet of a file's workbook. Its lines are the sheet's row numbers. Throws Failure or Cancelled.
std::unique_ptr<const TableFile> openWorkbookFile(const InputFile& file, const Workbook& workbook,
                                                  const ReadOptions& options, const std::stop_token& stop);

/// Of the visible ones. Throws Failure or Cancelled.
QStringList sheetsWithCells(const Workbook& workbook, const std::stop_token& stop);

} // namespace interfile
