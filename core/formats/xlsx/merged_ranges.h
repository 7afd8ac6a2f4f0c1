#pragma once

#include "core/formats/xlsx/workbook.h"

#include <mutex>

namespace interfile::xlsx {

/// The cells of a sheet that are merged over several rows. A sheet lists them after its last row, so they are read only
/// when first asked for. Threads may share it.
class MergedRanges {
public:
    /// The value is that of the cell in `column` on `firstLine`.
    struct Range {
        std::int64_t firstLine = 0;
        std::int64_t lastLine = 0;
        std::size_t column = 0;
    };

    /// Both must outlive this.
    MergedRanges(const Workbook& workbook, const Sheet& sheet) : workbook_(workbook), sheet_(sheet) {}

    /// Throws Failure or Cancelled.
    std::span<const Range> startingOn(std::int64_t line, const std::stop_token& stop) const;

private:
    const Workbook& workbook_;
    const Sheet& sheet_;
    mutable std::mutex mutex_;
    /// By their first lines.
    mutable std::optional<std::vector<Range>> ranges_;
};

} // namespace interfile::xlsx
