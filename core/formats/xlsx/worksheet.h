#pragma once

#include "core/formats/sheet/cell_format.h"
#include "core/formats/sheet/streamed_sheet.h"
#include "core/formats/xlsx/shared_strings.h"

namespace interfile::xlsx {

/// What a workbook's sheets have in common. Threads may share it.
struct Globals {
    InputFile file;
    DateSystem dateSystem = DateSystem::From1900;
    /// As do programs that write formulas and cannot work them out. Some store a 0 for each result.
    bool asksForRecalculation = false;
    /// By the number of a cell's style.
    std::vector<FormatCode> formats;
    std::unique_ptr<SharedStrings> strings;
};

/// `part` is the sheet's file in the package. `globals` must outlive the parser. Throws Failure.
std::unique_ptr<SheetParser> sheetParser(const Globals& globals, const QString& part);

} // namespace interfile::xlsx
