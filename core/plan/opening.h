#pragma once

#include "core/io/context.h"
#include "core/job/step.h"
#include "core/table/table.h"

namespace interfile {

/// The results of the steps before one, by their index. Those that it does not read may be null.
using EarlierResults = std::span<const SharedTable>;

// Both throw Failure or Cancelled, and give tables that are not yet prepared. For a step that gathers many tables, the
// primary has them as its `parts`, and no rows until it is prepared.
SharedTable openSide(const Step& step, Side side, const Context& context, EarlierResults earlier = {});
PerSide<SharedTable> openTables(const Step& step, const Context& context, EarlierResults earlier = {});

/// `opened`, with `earlier` in the place of the results that it has. No file is opened again.
PerSide<SharedTable> withNewResults(PerSide<SharedTable> opened, EarlierResults earlier);

/// Every file that the step reads.
QStringList inputPathsOf(const Step& step, FileSystem& files);
/// Those of them that hold rows. What is made of them is no more readable than they are.
QStringList tableFilesOf(const Step& step, FileSystem& files);

} // namespace interfile
