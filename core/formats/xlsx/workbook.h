#pragma once

#include "core/formats/xlsx/cell_format.h"
#include "core/formats/xlsx/shared_strings.h"

namespace interfile::xlsx {

struct Sheet {
    QString name;
    /// Its file in the package.
    QString part;
    bool isVisible = true;
};

/// What a workbook's sheets have in common. Threads may share it.
struct Workbook {
    InputFile file;
    /// Those that hold cells, and not charts: at least one.
    std::vector<Sheet> sheets;
    DateSystem dateSystem = DateSystem::From1900;
    /// As do programs that write formulas and cannot work them out. Some store a 0 for each result.
    bool asksForRecalculation = false;
    /// By the number of a cell's style.
    std::vector<FormatCode> formats;
    std::unique_ptr<SharedStrings> strings;
};

/// Reads no sheet. Throws Cancelled, or a Failure, which for another kind of zip file says what it is.
Workbook readWorkbook(const InputFile& file, const std::stop_token& stop);

} // namespace interfile::xlsx
