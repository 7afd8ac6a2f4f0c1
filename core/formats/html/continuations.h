#pragma once

#include "core/formats/html/page_table.h"

namespace interfile::html {

/// The tables that seem to be parts of one with the `largest`, itself too, in their order: those under the same header,
/// those with rows like its own and no header, and a header that stands apart. Throws Failure or Cancelled.
std::vector<const FoundTable*> partsWith(const FoundTable& largest,
                                         const std::vector<std::shared_ptr<FoundTable>>& tables,
                                         const std::stop_token& stop);

} // namespace interfile::html
