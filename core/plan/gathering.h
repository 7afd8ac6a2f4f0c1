#pragma once

#include "core/io/context.h"
#include "core/job/step.h"
#include "core/table/table.h"

namespace interfile {

/// Opens each of the step's files, each file of its folders, and each sheet that `*` stands for, as a part of one
/// table. `open` may be called from several threads. Throws Cancelled, or one Failure for all that cannot be opened.
SharedTable gatherTables(const Step& step, const Context& context,
                         const std::function<SharedTable(const TableSpec&)>& open);

/// Takes the options that the step has for one file alone. `names` are those by which the step may know the file.
void takeFileOptions(const Step& step, const QStringList& names, ReadOptions& reading,
                     std::vector<Conversion>& conversions);

} // namespace interfile
