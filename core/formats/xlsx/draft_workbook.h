#pragma once

#include "core/formats/xlsx/draft_sheet.h"

namespace interfile::xlsx {

/// A workbook that is written one sheet after the other, in constant memory. Every call throws Failure or Cancelled.
class DraftWorkbook {
public:
    /// `sink` must outlive this. Just so many sheets must be started.
    DraftWorkbook(ByteSink& sink, std::size_t sheets, const Context& context);

    /// Ends the sheet before it. The result lasts until the next call.
    DraftSheet& startSheet(const SheetLayout& layout);
    void finish();

private:
    void endSheet();
    void addPart(std::string_view name, const QString& xml);

    PackageWriter package_;
    CellStyles styles_;
    std::vector<SheetLayout> layouts_;
    std::optional<DraftSheet> sheet_;
};

} // namespace interfile::xlsx
