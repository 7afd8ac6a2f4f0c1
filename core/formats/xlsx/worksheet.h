#pragma once

#include "core/formats/sheet/cell_format.h"
#include "core/formats/sheet/workbook.h"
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

/// A sheet that is parsed as it is read.
class Worksheet final : public Sheet {
public:
    /// `part` is its file in the package.
    Worksheet(std::shared_ptr<const Globals> globals, QString part)
        : globals_(std::move(globals)), part_(std::move(part)) {}

    std::unique_ptr<SheetReader> read(const std::stop_token& stop) const override;
    std::vector<MergedRange> mergedDown(const std::stop_token& stop) const override;

private:
    std::shared_ptr<const Globals> globals_;
    QString part_;
};

} // namespace interfile::xlsx
