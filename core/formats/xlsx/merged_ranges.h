#pragma once

#include "core/formats/sheet/workbook.h"
#include "core/formats/xml/markup.h"

namespace interfile::xlsx {

/// Those of a sheet's part that reach over several rows. Throws Failure or Cancelled.
std::vector<MergedRange> readMergedRanges(Markup& part, const std::stop_token& stop);

} // namespace interfile::xlsx
