#pragma once

#include "core/io/context.h"
#include "core/view/view.h"

namespace interfile {

/// The rows and fields that `view` shows of `table`, in its order and under its names, as a table of their own. Each
/// reading filters and sorts anew, within `resources`, and fails at a bad row and where `arrangementOf` would.
SharedTable tableOfView(const SharedTable& table, const View& view, const Resources& resources);

} // namespace interfile
