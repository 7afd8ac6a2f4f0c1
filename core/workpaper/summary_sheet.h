#pragma once

#include "core/formats/xlsx/draft_workbook.h"
#include "core/report/report_content.h"

namespace interfile::workpaper {

/// A table of the run, as the summary lists it.
struct ContentsLine {
    QString title;
    bool hasSheet = false;
    std::int64_t rows = 0;
    QString meaning;
};

/// A look that cells of the result have, and what it means.
struct LegendLine {
    xlsx::CellLook look;
    QString sample;
    QString meaning;
};

/// Starts the sheet `Summary`, and lays the report out on it, with the contents and the legend below the verdict.
void writeSummarySheet(xlsx::DraftWorkbook& draft, const report::Content& report,
                       std::span<const ContentsLine> contents, std::span<const LegendLine> legend);

} // namespace interfile::workpaper
