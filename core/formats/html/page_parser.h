#pragma once

#include "core/formats/html/page_table.h"

namespace interfile::html {

struct Page {
    /// Those with text of their own, in the order in which they start.
    std::vector<std::shared_ptr<FoundTable>> tables;
    /// Whether it opens a body and never closes it. Careless pages do that too.
    bool lacksItsEnd = false;
};

/// Text outside tables is passed over. Throws Failure or Cancelled.
Page parsePage(Markup& text, const InputFile& file, const Context& context);

} // namespace interfile::html
