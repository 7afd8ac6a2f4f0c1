#pragma once

#include "core/io/context.h"
#include "core/report/job_summary.h"

namespace interfile {

/// The fields of a table that a run has kept, as a workbook needs them. A run that writes text need not settle the
/// types that its tables' first rows leave open, so where it `hasLateValues` this reads the kept rows for them. Throws
/// Failure or Cancelled.
Fields settledFieldsOf(const Table& kept, bool hasLateValues, const Context& context);

bool hasLateValues(std::span<const Summary> steps);

/// Makes text of each field whose format is in doubt, so that no date or number is guessed. Returns a note on each.
std::vector<Message> makeTextOfDoubts(Fields& fields);

/// The fields that a step makes before any are chosen, with text in place of each whose format is not certain.
Fields certainFieldsOf(const Summary& step);

} // namespace interfile
