#pragma once

#include "core/io/input_file.h"
#include "core/table/read_options.h"
#include "core/table/table.h"

namespace interfile::xlsx {

/// The table on one sheet of a workbook. Its lines are the sheet's row numbers. Throws Failure or Cancelled.
std::unique_ptr<const TableFile> openWorkbookFile(const InputFile& file, const ReadOptions& options,
                                                  const std::stop_token& stop);

/// Of the visible ones. Throws Failure or Cancelled.
QStringList sheetsWithCells(const InputFile& file, const std::stop_token& stop);

} // namespace interfile::xlsx
