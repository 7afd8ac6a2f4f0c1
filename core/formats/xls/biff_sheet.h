#pragma once

#include "core/base/lazy.h"
#include "core/formats/xls/sheet_index.h"

namespace interfile::xls {

/// A sheet that is indexed when it is first read, and then read row by row.
class BiffSheet final : public Sheet {
public:
    BiffSheet(std::shared_ptr<const Globals> globals, const Globals::SheetEntry& entry);

    std::unique_ptr<SheetReader> read(const std::stop_token& stop) const override;
    std::vector<MergedRange> mergedDown(const std::stop_token& stop) const override { return index(stop).merged; }

private:
    const SheetIndex& index(const std::stop_token& stop) const;

    std::shared_ptr<const Globals> globals_;
    std::int64_t position_;
    Lazy<SheetIndex> index_;
};

} // namespace interfile::xls
