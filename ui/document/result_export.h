#pragma once

#include "core/io/context.h"
#include "ui/document/run_result.h"

namespace interfile {

/// Writes the result again to `target`, in the format that its name chooses. In a workbook the cells get the types of
/// the result's fields. Returns what the user should know of the copy. Throws Failure or Cancelled.
std::vector<Message> exportResult(const RunResult& result, const OutputSpec& target, IfExists ifExists,
                                  const Context& context);

} // namespace interfile
