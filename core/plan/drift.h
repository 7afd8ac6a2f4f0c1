#pragma once

#include "core/io/context.h"
#include "core/job/expected_field.h"
#include "core/table/table.h"

namespace interfile {

/// What a saved job remembers of a table as it was opened. For a job that was saved before, pass what it expected as
/// `earlier`: its settings use those names, so they stay, with their order. Throws a Failure if the table has drifted.
std::vector<ExpectedField> expectedFieldsOf(const TableInfo& table, const std::vector<ExpectedField>& earlier = {});

/// `openTable` for a job that may have been saved. It leaves a missing field for `asExpected` to find, though the job
/// declares it, and it gives up a chosen separator, with a note, if only another one shows the expected fields.
SharedTable openExpecting(const TableSpec& spec, const std::vector<ExpectedField>& expected, Side side,
                          const Context& context);

/// `table` with its fields bound by name to `expected`, in that order and spelling, and then its new ones, with a note.
/// Reads nothing. Throws a Failure, with fixes, for each missing field and changed format.
SharedTable asExpected(const SharedTable& table, const std::vector<ExpectedField>& expected);

} // namespace interfile
