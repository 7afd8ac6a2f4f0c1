#pragma once

#include "core/formats/html/page_table.h"

namespace interfile::html {

/// The page's tables that have text of their own, in the order in which they start. Text outside tables is passed
/// over. Throws Failure or Cancelled.
std::vector<FoundTable> tablesOfPage(Markup& page, const InputFile& file, const Context& context);

} // namespace interfile::html
